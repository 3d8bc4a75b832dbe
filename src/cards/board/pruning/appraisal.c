#include "cards/board/pruning/appraisal.h"

enum { PASSES_FOR_A_GUESS = 2 };

/* A reach that takes more steps is too wide to rule anything out. */
enum { STEPS_FOR_A_STATE = 300, STEPS_FOR_MOVES = 1000 };

static void start(appraisal *made, const board_state *state)
{
    made->needed = board_enemy_left(state);
    made->dead = (entity_set){{0}};
    made->most = NO_BOUND;
    made->seen = SEES_EVERYTHING;
}

static void give_up(appraisal *made)
{
    made->reach.gave_up = true;
    made->bound.most = NO_BOUND;
}

/* Returns whether any of the dead cards was in reach. */
static bool find_dead_cards(appraisal *made, bool by_guess)
{
    const turn_reach *reach = &made->reach;
    const entity_set *zones = reach->state->zones;
    entity_set alive = {{0}};
    entity_set in_reach = {{0}};
    if (reach->state->frame_count > 0 || (!by_guess && made->bound.most == NO_BOUND)) {
        return false;
    }
    for (uint32_t i = 0; i < reach->count; i++) {
        const reach_item *item = &reach->items[i];
        if (item->kind == ITEM_PLAY && reach->prospects[item->slot].now) {
            int32_t most = by_guess
                               ? made->bound.from_hand - damage_bound_waste(&made->bound, reach, i)
                               : damage_bound_with(&made->bound, reach, i);
            set_add(&in_reach, item->slot);
            set_add(&alive, most >= made->needed ? item->slot : NO_SLOT);
        }
    }
    made->dead = set_without(set_either(zones[IN_HAND], zones[IN_DECK]), alive);
    return !set_is_empty(set_both(made->dead, in_reach));
}

/* The reach only grows, so it gives up once the bound is `useless`. */
static void find_bound(appraisal *made, turn_notes *notes, const board_state *state, int32_t steps,
                       int32_t useless)
{
    turn_reach *reach = &made->reach;
    reach_start(reach, notes, state, REACH_UNTIL_A_POOL, made->dead, steps);
    for (bool widens = true; widens;) {
        widens = reach_widen(reach);
        if (reach->gave_up) {
            made->most = made->bound.most = NO_BOUND;
        } else if (!widens || reach_passes(reach) >= PASSES_FOR_A_GUESS ||
                   (reach->seen & SEES_DECK)) {
            damage_bound_find(&made->bound, reach);
            made->most = made->bound.most;
            if (widens && made->most >= useless) {
                give_up(made);
                return;
            }
        }
    }
}

static void find_guess(appraisal *made, turn_notes *notes, const board_state *state)
{
    turn_reach *reach = &made->reach;
    reach_start(reach, notes, state, REACH_HAND, (entity_set){{0}}, STEPS_FOR_A_STATE);
    while (reach_widen(reach) && reach_passes(reach) < PASSES_FOR_A_GUESS) {
    }
    reach->gave_up = true;
    damage_bound_find(&made->bound, reach);
}

bool appraise_state(appraisal *made, turn_notes *notes, const board_state *state)
{
    start(made, state);
    find_bound(made, notes, state, STEPS_FOR_A_STATE, made->needed);
    if (made->bound.most < made->needed) {
        return false;
    }
    /* With no bound, the cards of the deck would only blur the guess that a state is ordered by. */
    if (made->reach.gave_up && (made->most == NO_BOUND || (made->reach.seen & SEES_DECK))) {
        find_guess(made, notes, state);
    }
    find_dead_cards(made, false);
    made->seen = reach_sight(&made->reach);
    return true;
}

bool appraise_moves(appraisal *made, turn_notes *notes, const board_state *state)
{
    start(made, state);
    find_bound(made, notes, state, STEPS_FOR_MOVES, made->needed + USELESS_SLACK);
    /* The bound counts a card's help without its price, so it falls when that card is dead. */
    if (made->bound.most >= made->needed && find_dead_cards(made, false)) {
        find_bound(made, notes, state, STEPS_FOR_MOVES, made->needed + USELESS_SLACK);
    }
    made->seen = reach_sight(&made->reach);
    return made->bound.most >= made->needed;
}

bool appraise_hand(appraisal *made, turn_notes *notes, const board_state *state)
{
    turn_reach *reach = &made->reach;
    start(made, state);
    reach_start(reach, notes, state, REACH_HAND, made->dead, STEPS_FOR_A_STATE);
    for (bool widens = true; widens && !reach->gave_up;) {
        widens = reach_widen(reach);
        if (!widens || reach_passes(reach) >= PASSES_FOR_A_GUESS) {
            damage_bound_find(&made->bound, reach);
            if (widens && made->bound.from_hand >= made->needed) {
                give_up(made);
            }
        }
    }
    if (made->bound.from_hand < made->needed) {
        return false;
    }
    find_dead_cards(made, true);
    made->seen = reach->seen;
    return true;
}

void appraise_order(appraisal *made, turn_notes *notes, const board_state *state)
{
    start(made, state);
    find_guess(made, notes, state);
}
