#include "cards/board/pruning/state_key.h"

#include <string.h>

enum {
    SIDE_BYTES = offsetof(board_side, row),
    MOST_PILE_COPIES = 15,
    USUAL_RECORD_BYTES = 32,
    FIRST_PILE_NAME = MOST_ENTITIES
};

_Static_assert((ENTITY_KEY_BYTES - offsetof(entity, keywords)) % 4 == 0 && ENTITY_WORDS <= 32 &&
                   SIDE_WORDS <= 64,
               "a mask has a bit for each word");
_Static_assert(FIRST_PILE_NAME + KEY_MOST_PILES < NO_SLOT, "a name fits in a byte");

static uint8_t *put(uint8_t *end, const void *bytes, size_t count)
{
    memcpy(end, bytes, count);
    return end + count;
}

/* How the 32-bit words at `place` and after it differ, in the bits that count. */
static inline uint64_t pair_changes(const void *changed, const void *model, const void *counted,
                                    uint32_t place, uint32_t words)
{
    uint64_t parts[3] = {0};
    size_t bytes = place + 1 < words ? 8 : 4;
    memcpy(&parts[0], (const char *)changed + 4 * place, bytes);
    memcpy(&parts[1], (const char *)model + 4 * place, bytes);
    memcpy(&parts[2], (const char *)counted + 4 * place, bytes);
    return (parts[0] ^ parts[1]) & parts[2];
}

/* Which 32-bit words differ from the model's, and then how. Few of them do. */
__attribute__((always_inline)) static inline uint8_t *
put_changes(uint8_t *restrict end, const void *changed, const void *model, const void *counted,
            uint32_t words)
{
    uint8_t *mask_at = end;
    uint64_t mask = 0;
    end += (words + 7) / 8;
#pragma GCC unroll 32
    for (uint32_t i = 0; i < words; i += 2) {
        uint64_t pair = pair_changes(changed, model, counted, i, words);
        if (pair != 0) {
            uint32_t halves[] = {(uint32_t)pair, (uint32_t)(pair >> 32)};
            for (uint32_t half = 0; half < 2; half++) {
                memcpy(end, &halves[half], sizeof *halves);
                end += halves[half] ? sizeof *halves : 0;
                mask |= (uint64_t)(halves[half] != 0) << (i + half);
            }
        }
    }
    memcpy(mask_at, &mask, (words + 7) / 8);
    return end;
}

static bool differ(const entity *one, const entity *other, const entity *counted)
{
    uint64_t any = 0;
#pragma GCC unroll 32
    for (uint32_t i = 0; i < ENTITY_WORDS; i += 2) {
        any |= pair_changes(&one->keywords, &other->keywords, &counted->keywords, i, ENTITY_WORDS);
    }
    return any || one->card != other->card;
}

static entity_set history_of(const board_state *state)
{
    return set_either(state->zones[IN_GRAVEYARD],
                      set_either(state->zones[IN_PLAYED], state->zones[IN_DISCARDED]));
}

static entity entity_mask_for(sight seen)
{
    entity mask;
    memset(&mask, 0xFF, sizeof mask);
    mask.marks &= seen & SEES_MARKS ? UINT32_MAX : ~(uint32_t)(MARK_CREATED | MARK_THIS_TURN);
    return mask;
}

static void set_masks(key_writer *out, sight seen)
{
    out->seen = seen;
    out->entity_mask = entity_mask_for(seen);
    memset(&out->side_mask, 0, sizeof out->side_mask);
    memset(&out->side_mask, 0xFF, SIDE_BYTES);
    for (uint32_t i = 0; i < BOARD_COUNTER_COUNT; i++) {
        out->side_mask.counters[i] = seen & SEES_COUNTER(i) ? -1 : 0;
    }
    out->side_mask.overload = seen & SEES_OVERLOAD ? -1 : 0;
}

void key_writer_init(key_writer *made, const board_state *start)
{
    made->start = start;
    made->pile_count = 0;
    for (int history = 0; history <= 1; history++) {
        FOR_EACH_SLOT(slot, history ? history_of(start) : start->zones[IN_DECK])
        {
            if (made->pile_count < KEY_MOST_PILES) {
                made->piles[made->pile_count++] = (uint8_t)slot;
            }
        }
    }
    for (uint32_t i = 0; i < KEY_MODELS; i++) {
        made->models[i].card = NULL;
    }
    made->history_mask = made->pile_mask = entity_mask_for(SEES_EVERYTHING);
    made->pile_mask.copies = 0;
    set_masks(made, 0);
}

static const entity *model_of(key_writer *out, const board_card *card)
{
    entity *model = &out->models[(card->number ^ card->number >> 4) % KEY_MODELS];
    if (model->card != card) {
        *model = entity_of_card(card, YOU);
        model->zone = IN_HAND;
    }
    return model;
}

bool entities_are_alike(const board_state *state, uint32_t one, uint32_t other, sight seen)
{
    if (state->entities[one].card != state->entities[other].card) {
        return false;
    }
    entity mask = entity_mask_for(seen);
    return !differ(&state->entities[one], &state->entities[other], &mask) &&
           set_is_empty(board_enchantments_on(state, one)) &&
           set_is_empty(board_enchantments_on(state, other));
}

/* Takes those that it writes out of `left`. */
static void put_piles(key_writer *out, entity_set *left)
{
    memset(out->end, 0, (out->pile_count + 1) / 2);
    for (uint32_t i = 0; i < out->pile_count; i++) {
        uint32_t slot = out->piles[i];
        if (!set_has(left, slot)) {
            continue;
        }
        const entity *first = &out->start->entities[slot];
        const entity *pile = &out->state->entities[slot];
        uint32_t copies = pile->copies;
        if (copies > 0 && copies <= MOST_PILE_COPIES && pile->order == first->order &&
            !differ(pile, first, &out->pile_mask)) {
            out->end[i / 2] |= (uint8_t)(copies << (i % 2 * 4));
            out->names[slot] = (uint8_t)(FIRST_PILE_NAME + i);
            set_remove(left, slot);
        }
    }
    out->end += (out->pile_count + 1) / 2;
}

/* Entities are sorted by this first, so the key's order tells what is seen of their own. */
static uint32_t position_of(const key_writer *out, uint32_t slot)
{
    const entity *one = &out->state->entities[slot];
    uint32_t type = entity_type(one);
    if (entity_in_history(one)) {
        return (uint32_t)IN_GRAVEYARD << 17 | (out->seen & SEES_HISTORY_ORDER ? one->order : 0);
    }
    uint32_t place = 0;
    if (one->zone == IN_HAND && (out->seen & SEES_HAND_ORDER)) {
        place = (uint32_t)board_place_in_hand(out->state, slot);
    } else if (one->zone == IN_PLAY && (out->seen & SEES_PLACES) &&
               (type == LABEL_MINION || type == LABEL_LOCATION)) {
        place = one->place + 1U;
    }
    return (uint32_t)one->zone << 17 | (uint32_t)one->side << 16 | place;
}

static void put_entities(key_writer *out, entity_set entities)
{
    struct record {
        uint64_t rank;
        uint16_t start;
        uint8_t length, slot;
    } records[MOST_ENTITIES];
    uint8_t bytes[MOST_ENTITIES * (sizeof(entity) + 8)];
    uint8_t *end = bytes;
    uint32_t count = 0;
    FOR_EACH_SLOT(slot, entities)
    {
        const entity *one = &out->state->entities[slot];
        const entity *mask = entity_in_history(one) ? &out->history_mask : &out->entity_mask;
        uint32_t head = one->card->number;
        uint8_t *start = end;
        end = put_changes(put(end, &head, sizeof head), &one->keywords,
                          &model_of(out, one->card)->keywords, &mask->keywords, ENTITY_WORDS);
        uint32_t hash = head;
        for (const uint8_t *at = end - 4; at >= start + sizeof head; at -= 4) {
            uint32_t word;
            memcpy(&word, at, sizeof word);
            hash = (hash ^ word) * 0x9E3779B1U;
        }
        struct record added = {(uint64_t)position_of(out, slot) << 32 | hash,
                               (uint16_t)(start - bytes), (uint8_t)(end - start), (uint8_t)slot};
        uint32_t place = count++;
        for (; place > 0 && records[place - 1].rank > added.rank; place--) {
            records[place] = records[place - 1];
        }
        records[place] = added;
    }
    *out->end++ = (uint8_t)count;
    for (uint32_t i = 0; i < count; i++) {
        out->names[records[i].slot] = (uint8_t)i;
        /* Most are short, and a copy of a fixed size is much the quicker. */
        memcpy(out->end, bytes + records[i].start, USUAL_RECORD_BYTES);
        if (records[i].length > USUAL_RECORD_BYTES) {
            memcpy(out->end, bytes + records[i].start, records[i].length);
        }
        out->end += records[i].length;
    }
    for (uint32_t i = 0; i < count; i++) {
        const entity *one = &out->state->entities[records[i].slot];
        if (one->zone == ATTACHED) {
            *out->end++ = out->names[one->host];
        } else if (one->zone >= SET_ASIDE) {
            *out->end++ = one->zone == JUST_DIED ? one->place : one->host != NO_SLOT;
        }
    }
}

static void put_names(key_writer *out, const uint8_t *slots, uint32_t count)
{
    *out->end++ = (uint8_t)count;
    for (uint32_t i = 0; i < count; i++) {
        *out->end++ = out->names[slots[i]];
    }
}

/* Triggers, and rebirths, come in the order of play. So does the Deathrattle of an enchantment, by
 * its host's. */
static void put_play_order(key_writer *out)
{
    const board_state *state = out->state;
    entity_set ordered = set_either(set_either(state->zones[IN_PLAY], state->zones[ATTACHED]),
                                    set_either(state->zones[SET_ASIDE], state->zones[JUST_DIED]));
    if (!(out->seen & SEES_PLAY_ORDER)) {
        entity_set all = ordered;
        ordered = set_both(ordered, state->listeners);
        FOR_EACH_SLOT(slot, all)
        {
            const entity *one = &state->entities[slot];
            set_add(&ordered, entity_keywords(one) & KEYWORD_REBORN ? slot : NO_SLOT);
            set_add(&ordered,
                    one->zone == ATTACHED && set_has(&all, one->host) ? one->host : NO_SLOT);
        }
    }
    uint8_t slots[MOST_ENTITIES];
    put_names(out, slots, board_in_order(state, ordered, slots));
}

static void put_frames(key_writer *out, entity_set written)
{
    const board_state *state = out->state;
    *out->end++ = (uint8_t)state->frame_count;
    for (uint32_t i = 0; i < state->frame_count; i++) {
        board_frame frame = state->frames[i];
        uint32_t numbers[] = {frame.node->number, frame.card ? frame.card->number : 0};
        uint8_t *slots[] = {&frame.self, &frame.origin, &frame.target, &frame.it, &frame.source};
        for (size_t j = 0; j < COUNT_OF(slots); j++) {
            *slots[j] = out->names[*slots[j]];
        }
        out->end = put(put(out->end, numbers, sizeof numbers), &frame.that,
                       sizeof frame - offsetof(board_frame, that));
        uint32_t them[256 / 32] = {0};
        FOR_EACH_SLOT(slot, set_both(frame.them, written))
        {
            them[out->names[slot] / 32] |= 1U << (out->names[slot] % 32);
        }
        out->end =
            put_changes(out->end, them, (const uint32_t[COUNT_OF(them)]){0}, them, COUNT_OF(them));
    }
    *out->end++ = state->answer_count;
    out->end = put(out->end, state->answers, state->answer_count * sizeof *state->answers);
    /* An answer is a place in a list that goes by slots. */
    FOR_EACH_SLOT(slot, state->answer_count > 0 ? written : (entity_set){{0}})
    {
        *out->end++ = out->names[slot];
    }
}

uint32_t state_key_write(key_writer *out, const board_state *state, sight seen, uint8_t *key)
{
    if (seen != out->seen) {
        set_masks(out, seen);
    }
    out->state = state;
    out->end = put(key, &seen, sizeof seen);
    bool has_combo = (seen & SEES_COMBO) && state->sides[YOU].counters[COUNTER_PLAYED] > 0;
    *out->end++ = (uint8_t)(state->active << 1 | has_combo);
    memset(out->names, NO_SLOT, sizeof out->names);
    for (uint32_t side = YOU; side <= ENEMY; side++) {
        out->end = put_changes(out->end, &state->sides[side], &out->start->sides[side],
                               &out->side_mask, SIDE_WORDS);
    }
    entity_set written = state->used;
    written = seen & SEES_DECK ? written : set_without(written, state->zones[IN_DECK]);
    written = seen & SEES_HISTORY ? written : set_without(written, history_of(state));
    entity_set left = written;
    put_piles(out, &left);
    put_entities(out, left);
    put_play_order(out);
    if (state->frame_count > 0) {
        put_frames(out, written);
        *out->end++ = out->names[state->sides[YOU].weapon];
        *out->end++ = out->names[state->sides[ENEMY].weapon];
    }
    return (uint32_t)(out->end - key);
}
