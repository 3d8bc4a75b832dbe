#include "cards/board/state.h"

#include <string.h>

_Static_assert(sizeof(board_side) == offsetof(board_side, power) + 1, "a side has no padding");
_Static_assert(sizeof(board_frame) == offsetof(board_frame, from_right) + 1,
               "a frame has no padding");

void board_state_init(board_state *state)
{
    memset(state, 0, offsetof(board_state, entities));
    for (uint32_t side = YOU; side <= ENEMY; side++) {
        board_add_card(state, &plain_hero, side, IN_PLAY);
        state->sides[side] = (board_side){.max_mana = 10,
                                          .fatigue = 1,
                                          .hero_class = LABEL_NEUTRAL,
                                          .weapon = NO_SLOT,
                                          .power = NO_SLOT};
    }
    state->sides[ENEMY].deck_size = BOARD_ENDLESS_DECK;
    state->next_order = 1;
}

static size_t bytes_before_frames(const board_state *state)
{
    return offsetof(board_state, entities) + state->slot_count * sizeof(entity);
}

size_t board_packed_size(const board_state *state)
{
    return bytes_before_frames(state) + state->frame_count * sizeof(board_frame);
}

void board_pack(const board_state *state, void *packed)
{
    size_t first = bytes_before_frames(state);
    memcpy(packed, state, first);
    memcpy((char *)packed + first, state->frames, state->frame_count * sizeof(board_frame));
}

void board_unpack(const void *packed, board_state *state)
{
    size_t first = bytes_before_frames(packed);
    memcpy(state, packed, first);
    memcpy(state->frames, (const char *)packed + first, state->frame_count * sizeof(board_frame));
}

void board_state_copy(board_state *to, const board_state *from)
{
    memcpy(to, from, bytes_before_frames(from));
    if (from->frame_count > 0) {
        memcpy(to->frames, from->frames, from->frame_count * sizeof(board_frame));
    }
}

static bool is_character(const entity *one)
{
    return one->zone == IN_PLAY && !(one->keywords & KEYWORD_DORMANT) &&
           (entity_type(one) == LABEL_MINION || entity_type(one) == LABEL_HERO);
}

void board_index(board_state *state, uint32_t slot)
{
    if (slot == SCRATCH_SLOT) {
        return;
    }
    const entity *one = &state->entities[slot];
    bool acts = !entity_in_history(one);
    set_put(&state->enemies, slot, one->side == ENEMY);
    set_put(&state->characters, slot, is_character(one));
    set_put(&state->listeners, slot, acts && one->card->triggers);
    set_put(&state->lenders, slot, acts && one->card->auras);
    state->events |= acts ? one->card->events : 0;
}

static uint32_t free_slot(const board_state *state)
{
    for (uint32_t i = 0; i < SET_WORDS; i++) {
        if (~state->used.words[i]) {
            return 64 * i + (uint32_t)__builtin_ctzll(~state->used.words[i]);
        }
    }
    return SCRATCH_SLOT;
}

static inline uint32_t admit(board_state *state, uint32_t slot)
{
    if (slot >= SCRATCH_SLOT) {
        state->result = RESULT_CUT_OFF;
        return SCRATCH_SLOT;
    }
    state->slot_count = (uint16_t)(slot < state->slot_count ? state->slot_count : slot + 1);
    set_add(&state->used, slot);
    set_add(&state->zones[state->entities[slot].zone], slot);
    board_index(state, slot);
    return slot;
}

uint32_t board_add(board_state *state, entity made)
{
    uint32_t slot = free_slot(state);
    state->entities[slot] = made;
    return admit(state, slot);
}

uint32_t board_add_card(board_state *state, const board_card *card, uint32_t side, board_zone zone)
{
    uint32_t slot = free_slot(state);
    entity_init(&state->entities[slot], card, side);
    state->entities[slot].zone = (uint8_t)zone;
    return admit(state, slot);
}

static void leave_list(uint8_t *slots, uint8_t *count, uint32_t slot)
{
    uint32_t kept = 0;
    for (uint32_t i = 0; i < *count; i++) {
        slots[kept] = slots[i];
        kept += slots[i] != slot;
    }
    if (kept < *count) {
        slots[kept] = 0;
        *count = (uint8_t)kept;
    }
}

static void leave_play(board_state *state, uint32_t slot)
{
    board_side *side = &state->sides[state->entities[slot].side];
    side->weapon = side->weapon == slot ? NO_SLOT : side->weapon;
    side->power = side->power == slot ? NO_SLOT : side->power;
    leave_list(side->row, &side->row_count, slot);
    for (uint32_t place = 0; place < side->row_count; place++) {
        state->entities[side->row[place]].place = (uint8_t)place;
    }
}

void board_set_zone(board_state *state, uint32_t slot, board_zone zone)
{
    if (slot >= SCRATCH_SLOT) {
        return;
    }
    entity *one = &state->entities[slot];
    if (one->zone == IN_PLAY) {
        leave_play(state, slot);
    } else if (one->zone == IN_HAND) {
        leave_list(state->hand, &state->hand_count, slot);
    }
    set_remove(&state->zones[one->zone], slot);
    set_add(&state->zones[zone], slot);
    one->zone = (uint8_t)zone;
    one->depth = 0;
    set_put(&state->characters, slot, is_character(one));
}

void board_forget(board_state *state, uint32_t slot)
{
    set_remove(&state->zones[state->entities[slot].zone], slot);
    set_remove(&state->used, slot);
    set_remove(&state->enemies, slot);
    set_remove(&state->listeners, slot);
    set_remove(&state->lenders, slot);
    set_remove(&state->borrowers, slot);
    set_remove(&state->loose, slot);
    while (!set_has(&state->used, state->slot_count - 1U)) {
        state->slot_count--;
    }
}

void board_join_pile(board_state *state, uint32_t slot)
{
    entity *pile = &state->entities[slot];
    bool joins = pile->depth == 0 && (pile->zone == IN_DECK || entity_in_history(pile)) &&
                 set_is_empty(board_enchantments_on(state, slot));
    FOR_EACH_SLOT(other, joins ? state->zones[pile->zone] : (entity_set){{0}})
    {
        entity *twin = &state->entities[other];
        if (twin->card != pile->card || other == slot || pile->copies == 0 ||
            twin->copies + pile->copies > UINT8_MAX) {
            continue;
        }
        entity alike = *pile;
        alike.copies = twin->copies;
        if (memcmp(&alike, twin, ENTITY_KEY_BYTES) == 0 &&
            set_is_empty(board_enchantments_on(state, other))) {
            twin->copies += pile->copies;
            twin->order = twin->order > pile->order ? twin->order : pile->order;
            pile->copies = 0;
        }
    }
    if (pile->copies == 0) {
        board_forget(state, slot);
    }
}

void board_tidy(board_state *state)
{
    FOR_EACH_SLOT(slot, set_either(state->zones[SET_ASIDE], state->zones[JUST_DIED]))
    {
        board_forget(state, slot);
    }
    FOR_EACH_SLOT(slot, state->loose)
    {
        board_join_pile(state, slot);
    }
    state->loose = (entity_set){{0}};
    FOR_EACH_SLOT(slot, state->zones[ATTACHED])
    {
        if (!set_has(&state->used, state->entities[slot].host)) {
            board_forget(state, slot);
        }
    }
    state->steps = 0;
}

int32_t board_count(const board_state *state, entity_set cards)
{
    int32_t count = 0;
    FOR_EACH_SLOT(slot, cards)
    {
        count += state->entities[slot].copies;
    }
    return count;
}

int32_t board_place_in_hand(const board_state *state, uint32_t slot)
{
    const uint8_t *found = memchr(state->hand, (int)slot, state->hand_count);
    return found ? (int32_t)(found - state->hand) : -1;
}

static uint32_t rank_of(const board_state *state, uint32_t slot)
{
    const entity *one = &state->entities[slot];
    return one->zone == IN_HAND ? (1U << 16) + (uint32_t)board_place_in_hand(state, slot)
                                : one->order;
}

uint32_t board_in_order(const board_state *state, entity_set set, uint8_t slots[MOST_ENTITIES])
{
    uint32_t ranks[MOST_ENTITIES];
    uint32_t count = 0;
    FOR_EACH_SLOT(slot, set)
    {
        uint32_t rank = rank_of(state, slot);
        uint32_t place = count++;
        for (; place > 0 && ranks[place - 1] > rank; place--) {
            ranks[place] = ranks[place - 1];
            slots[place] = slots[place - 1];
        }
        ranks[place] = rank;
        slots[place] = (uint8_t)slot;
    }
    return count;
}

int32_t board_spell_damage(const board_state *state, uint32_t side)
{
    int32_t total = state->sides[side].rules[RULE_SPELL_DAMAGE];
    FOR_EACH_SLOT(slot, board_side_of(state, side, state->zones[IN_PLAY]))
    {
        const entity *one = &state->entities[slot];
        total += one->keywords & KEYWORD_DORMANT ? 0 : one->spell_damage;
    }
    return total;
}

int32_t board_hand_size(const board_state *state, uint32_t side)
{
    return side == YOU ? state->hand_count : state->sides[ENEMY].hand_size;
}

int32_t board_deck_size(const board_state *state, uint32_t side)
{
    return side == YOU ? board_count(state, state->zones[IN_DECK]) : state->sides[ENEMY].deck_size;
}

entity_set board_secrets(const board_state *state, uint32_t side)
{
    entity_set found = {{0}};
    FOR_EACH_SLOT(slot,
                  board_side_of(state, side, set_without(state->zones[IN_PLAY], state->characters)))
    {
        set_put(&found, slot, entity_type(&state->entities[slot]) == LABEL_SPELL);
    }
    return found;
}
