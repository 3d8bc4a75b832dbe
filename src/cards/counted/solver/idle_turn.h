/* Turns in which no card can be played to any effect, so that `find` is met by the draws alone.
 * Their odds are counted as an opening's are, by groups of cards and with no search. */
#ifndef OUTS_CARDS_COUNTED_SOLVER_IDLE_TURN_H
#define OUTS_CARDS_COUNTED_SOLVER_IDLE_TURN_H

#include "cards/counted/game.h"
#include "search/search.h"

bool turn_is_idle(const game *rules);

/* The odds of a state that waits. False if the count would be too large, or can't be finished. */
bool idle_turn_odds(const game *rules, const turn_state *now, const search_budget *budget,
                    mpq_t odds);

#endif
