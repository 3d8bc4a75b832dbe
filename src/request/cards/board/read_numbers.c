/* A position gives the numbers that the game shows. The rules need them parted into what a card has
 * and what auras lend it, and auras depend on the numbers; so each kind is settled in turn. */
#include "request/cards/board/reader.h"

#include <stdlib.h>

static void settle_keywords(entity *one, const shown_numbers *shown)
{
    uint32_t printed = one->marks & MARK_SILENCED ? 0 : one->card->keywords;
    one->keywords &= shown->keywords_listed ? ~(one->aura_keywords & ~printed) : UINT32_MAX;
}

static void settle_health(board_state *state, entity *one, const shown_numbers *shown)
{
    int32_t most = entity_max_health(one);
    if (shown->max_health != NOT_GIVEN) {
        most = shown->max_health;
    } else if (shown->health > most || (shown->health != NOT_GIVEN && one->zone != IN_PLAY)) {
        most = shown->health;
    }
    one->max_health = board_stat(state, most - one->aura_health);
    one->damage = (int16_t)(shown->health == NOT_GIVEN ? 0 : most - shown->health);
}

static void settle_attack(board_state *state, entity *one, const shown_numbers *shown)
{
    if (shown->attack != NOT_GIVEN && shown->attack != entity_attack(one)) {
        /* A hero's own Attack lasts only for the turn. */
        int16_t *own = entity_type(one) == LABEL_HERO && one->zone == IN_PLAY ? &one->brief_attack
                                                                              : &one->attack;
        *own = board_stat(state, *own + shown->attack -
                                     (one->attack + one->brief_attack + one->aura_attack));
    }
}

static void settle_cost(board_state *state, entity *one, const shown_numbers *shown)
{
    if (shown->cost != NOT_GIVEN) {
        one->cost = board_stat(state, one->cost + shown->cost - entity_cost(one));
    }
}

typedef struct arrival {
    int32_t order;
    uint32_t default_place;
    uint32_t slot;
} arrival;

static int compare_arrivals(const void *first, const void *second)
{
    const arrival *one = first;
    const arrival *other = second;
    if (one->order != other->order) {
        return one->order < other->order ? -1 : 1;
    }
    return one->default_place < other->default_place ? -1 : 1;
}

/* Weapons and the like, your board, theirs, and then enchantments. */
static uint32_t default_place_of(const entity *one, uint32_t slot)
{
    bool in_row = entity_type(one) == LABEL_MINION || entity_type(one) == LABEL_LOCATION;
    if (one->zone == ATTACHED) {
        return 3 * MOST_ENTITIES + slot;
    }
    return in_row ? (1U + one->side) * MOST_ENTITIES + one->place : slot;
}

static void settle_order(position_reader *in)
{
    board_state *state = in->state;
    arrival all[MOST_ENTITIES];
    uint32_t count = 0;
    FOR_EACH_SLOT(slot, set_either(state->zones[IN_PLAY], state->zones[ATTACHED]))
    {
        const entity *one = &state->entities[slot];
        int32_t order = set_has(&in->described, slot) ? in->shown[slot].order : NOT_GIVEN;
        bool early = entity_type(one) == LABEL_HERO || entity_type(one) == LABEL_POWER ||
                     entity_type(one) == LABEL_WEAPON;
        all[count++] = (arrival){order != NOT_GIVEN ? order
                                 : early            ? -1
                                                    : INT32_MAX,
                                 default_place_of(one, slot), slot};
    }
    qsort(all, count, sizeof *all, compare_arrivals);
    for (uint32_t i = 0; i < count; i++) {
        state->entities[all[i].slot].order = state->next_order++;
    }
}

void reader_settle_numbers(position_reader *in)
{
    /* Enough for an aura that reads what another one lends, and for a price with a floor. */
    enum { ROUNDS = 4 };
    board_state *state = in->state;
    const board_game *game = &in->position->game;
    entity_set described = set_both(in->described, state->used);
    settle_order(in);
    for (uint32_t round = 0; round < ROUNDS; round++) {
        board_refresh(game, state);
        FOR_EACH_SLOT(slot, described)
        {
            settle_health(state, &state->entities[slot], &in->shown[slot]);
        }
        board_refresh(game, state);
        FOR_EACH_SLOT(slot, described)
        {
            entity *one = &state->entities[slot];
            settle_keywords(one, &in->shown[slot]);
            settle_attack(state, one, &in->shown[slot]);
            if (round > 0 && (one->zone != IN_PLAY || entity_type(one) == LABEL_POWER)) {
                settle_cost(state, one, &in->shown[slot]);
            }
        }
    }
    board_refresh(game, state);
    FOR_EACH_SLOT(slot, described)
    {
        entity *one = &state->entities[slot];
        if (one->card == &plain_minion && one->base_health == 0) {
            one->base_attack = one->attack;
            one->base_health = (int16_t)(one->max_health > 0 ? one->max_health : 1);
        }
    }
}
