/* Turns in which no choice matters, and their odds by the closed form. */
#ifndef OUTS_CARDS_FREE_TURN_H
#define OUTS_CARDS_FREE_TURN_H

#include "cards/game/game.h"
#include "cards/no_choice.h"
#include "cards/solve.h"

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
 * the state's. */
bool free_game_odds(free_game *turn, const turn_state *now, mpq_t odds, odds_range *curve,
                    failure *why);

#endif
