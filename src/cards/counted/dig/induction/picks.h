/* A look or a short sift, taken as one step: the mean, over the sets of cards that it may show, of
 * the best pick from each. */
#ifndef OUTS_CARDS_COUNTED_DIG_INDUCTION_PICKS_H
#define OUTS_CARDS_COUNTED_DIG_INDUCTION_PICKS_H

#include "cards/counted/dig/induction/induction.h"

/* Whether such a step starts in this settled state. */
bool picks_start_at(const dig_game *dig, const dig_state *now);

/* Adds its odds to a sum of 0. False if the walker ended first. */
bool picks_solve(inducer *self, const dig_branch *at, limb *odds);

/* An upper bound on the odds of a look, out of DIG_SURE, which takes each pick at its best. It
 * needs one state for each kind, and not one for each set. */
uint32_t picks_bound(inducer *self, const dig_branch *at);

#endif
