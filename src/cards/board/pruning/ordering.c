#include "cards/board/pruning/ordering.h"

/* In points of damage. */
enum {
    AMPLE_SPARE = 5, /* a larger guess comes of loops counted at their best, and says no more */
    WORTH_OF_A_FORK = 1,
    MOST_WORTH_OF_CARDS = 3,
    MOST_WORTH_OF_MANA = 12
};

/* The mana that the hand's best damage leaves over. */
static int32_t idle_mana(const damage_bound *bound)
{
    int32_t used = 0;
    while (bound->best_from_hand[used] < bound->best_from_hand[bound->mana]) {
        used++;
    }
    return bound->mana - used;
}

/* A hand that may win by itself comes first, and among equals the one that is nearest to it. Short
 * of a win, a new card and a mana to play it with are each worth a point of damage. So is a fork,
 * since the rest can be played after it. */
static int32_t priority_of(const appraisal *known, bool forks, int32_t new_cards)
{
    int32_t spare = known->bound.from_hand - known->needed;
    if (spare >= 0) {
        int32_t nearness = TIE_BREAKS - 1 - smaller_of(larger_of(known->needed, 0), TIE_BREAKS - 2);
        return TIE_BREAKS * (FAR + smaller_of(spare, AMPLE_SPARE)) +
               (forks ? nearness / 2 : nearness);
    }
    int32_t hope = smaller_of(known->most - known->needed, USELESS_SLACK) / 2 +
                   smaller_of(idle_mana(&known->bound), MOST_WORTH_OF_MANA) +
                   smaller_of(new_cards, MOST_WORTH_OF_CARDS) + (forks ? WORTH_OF_A_FORK : 0);
    return TIE_BREAKS * larger_of(spare + hope, -FAR);
}

int32_t priority_of_state(const appraisal *known)
{
    bool is_waiting = known->reach.state->frame_count > 0;
    return priority_of(known, is_waiting, is_waiting);
}

/* One outcome, with blanks for the cards that it brings, shows where the damage and the mana go. */
int32_t priority_of_fork(const board_game *game, board_state *waiting, turn_notes *notes,
                         appraisal *known, board_wait *wait)
{
    entity_set held = waiting->zones[IN_HAND];
    while (board_advance(game, waiting, wait)) {
        board_answer(waiting, 0);
    }
    if (waiting->result != RESULT_OPEN) {
        return waiting->result == RESULT_WIN ? PRIORITY_HAND_MAY_WIN : -TIE_BREAKS * AMPLE_SPARE;
    }
    entity_set arrivals = set_without(waiting->zones[IN_HAND], held);
    int32_t new_cards = board_count(waiting, arrivals);
    make_blanks(waiting, arrivals);
    appraise_order(known, notes, waiting);
    return priority_of(known, true, new_cards);
}

int32_t priority_of_aftermath(const board_wait *wait)
{
    return TIE_BREAKS * (FAR + AMPLE_SPARE + 2) - smaller_of((int32_t)wait->count, TIE_BREAKS);
}
