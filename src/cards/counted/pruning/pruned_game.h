/* A counted turn as the search plays it: by the rules, with states simplified and plays thinned. */
#ifndef OUTS_CARDS_COUNTED_PRUNING_PRUNED_GAME_H
#define OUTS_CARDS_COUNTED_PRUNING_PRUNED_GAME_H

#include "cards/counted/game.h"

/* It borrows `rules`. */
search_game pruned_game(const game *rules);

#endif
