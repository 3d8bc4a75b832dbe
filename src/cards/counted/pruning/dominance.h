/* Plays that need not be tried, because another is at least as good.
 * docs/internals/counted-search.md has the argument for each rule, and the reason for each of its
 * conditions. */
#ifndef OUTS_CARDS_COUNTED_PRUNING_DOMINANCE_H
#define OUTS_CARDS_COUNTED_PRUNING_DOMINANCE_H

#include "cards/counted/game.h"

/* A play's `number`, if it is worth making only when no card will be fetched after it. */
enum { DOMINANCE_FINISHER = 1 };

/* Thins the plays on offer, marks the finishers, and returns how many are left. */
uint32_t dominance_thin(const game *rules, const turn_state *now, bool digs, branch *ways,
                        uint32_t count);

#endif
