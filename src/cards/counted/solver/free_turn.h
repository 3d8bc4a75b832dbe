/* Turns in which no choice matters, and their odds by the closed form. */
#ifndef OUTS_CARDS_COUNTED_SOLVER_FREE_TURN_H
#define OUTS_CARDS_COUNTED_SOLVER_FREE_TURN_H

#include "cards/counted/game.h"
#include "cards/counted/no_choice.h"
#include "cards/counted/solve.h"

typedef struct free_game {
    const game *rules;
    const watch *watcher;
    free_card *played; /* what playing each kind does */
    free_card *deck;
} free_game;

/* Sets `*is_free` to whether playing all that comes is best. Clear it whatever happens. */
bool free_game_init(free_game *made, const game *rules, const watch *watcher, bool *is_free,
                    failure *why);
void free_game_clear(free_game *gone);

/* The odds of a state that waits. Unless `curve` is NULL, also those against each health from 1 to
 * the state's. A failure leaves the bounds as they were. */
bool free_game_odds(free_game *turn, const turn_state *now, no_choice_budget *budget,
                    odds_range *odds, odds_range *curve, failure *why);

#endif
