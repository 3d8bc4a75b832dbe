#include "cards/board/key.h"

#include <stdlib.h>
#include <string.h>

enum { NUMBERS_START = offsetof(entity, keywords) };

static void add_number(text *key, uint32_t number)
{
    text_add_bytes(key, (const char *)&number, sizeof number);
}

static void add_entity(text *key, const entity *one)
{
    add_number(key, one->card->number);
    text_add_bytes(key, (const char *)one + NUMBERS_START, ENTITY_KEY_BYTES - NUMBERS_START);
}

static void add_side(text *key, const board_side *side)
{
    text_add_bytes(key, (const char *)side, offsetof(board_side, row));
}

static void add_slots(text *key, const board_state *state)
{
    text_add_bytes(key, (const char *)state, offsetof(board_state, next_order));
    FOR_EACH_SLOT(slot, state->used)
    {
        const entity *one = &state->entities[slot];
        add_entity(key, one);
        add_number(key, slot << 16 | one->host << 8 | one->place);
        add_number(key, one->order);
    }
    for (uint32_t i = 0; i < state->frame_count; i++) {
        const board_frame *frame = &state->frames[i];
        add_number(key, frame->node->number);
        add_number(key, frame->card ? frame->card->number : 0);
        text_add_bytes(key, (const char *)&frame->them, sizeof frame->them);
        text_add_bytes(key, (const char *)&frame->that,
                       sizeof *frame - offsetof(board_frame, that));
    }
}

typedef struct pile {
    entity one;
    uint32_t slot;
} pile;

static int compare_piles(const void *first, const void *second)
{
    const entity *one = &((const pile *)first)->one;
    const entity *other = &((const pile *)second)->one;
    if (one->card != other->card) {
        return one->card->number < other->card->number ? -1 : 1;
    }
    return memcmp(&one->keywords, &other->keywords, ENTITY_KEY_BYTES - NUMBERS_START);
}

/* Appends the slots of `zone` to `slots`: in order of play, or else by what they hold. */
static uint32_t list_zone(const board_state *state, entity_set zone, bool by_order, uint8_t *slots)
{
    uint8_t listed[MOST_ENTITIES];
    uint32_t count = board_in_order(state, zone, listed);
    pile piles[MOST_ENTITIES];
    for (uint32_t i = 0; i < count; i++) {
        piles[i] = (pile){state->entities[listed[i]], listed[i]};
    }
    if (!by_order) {
        qsort(piles, count, sizeof *piles, compare_piles);
    }
    for (uint32_t i = 0; i < count; i++) {
        slots[i] = (uint8_t)piles[i].slot;
    }
    return count;
}

static bool history_order_is_seen(const board_state *state)
{
    uint32_t traits = 0;
    FOR_EACH_SLOT(slot, state->used)
    {
        traits |= state->entities[slot].card->tree->traits;
    }
    return traits & TRAIT_READS_HISTORY_ORDER;
}

void board_add_whole_key(const board_state *state, text *key)
{
    add_number(key, state->frame_count);
    if (state->frame_count > 0) {
        add_slots(key, state);
        return;
    }
    add_side(key, &state->sides[YOU]);
    add_side(key, &state->sides[ENEMY]);
    add_number(key, state->active << 8 | state->result);
    const entity_set *zones = state->zones;
    uint8_t slots[MOST_ENTITIES];
    uint32_t count = list_zone(state, set_either(zones[IN_PLAY], zones[ATTACHED]), true, slots);
    count += list_zone(state, zones[IN_HAND], true, slots + count);
    for (uint32_t zone = IN_DECK; zone <= IN_DISCARDED; zone++) {
        if (zone != ATTACHED) {
            count += list_zone(state, zones[zone], zone != IN_DECK && history_order_is_seen(state),
                               slots + count);
        }
    }
    for (uint32_t i = 0; i < count; i++) {
        const entity *one = &state->entities[slots[i]];
        const uint8_t *host = one->zone == ATTACHED ? memchr(slots, one->host, count) : NULL;
        add_entity(key, one);
        add_number(key, host ? (uint32_t)(host - slots) : one->zone == IN_PLAY ? one->place : 0);
    }
}
