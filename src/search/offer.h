/* An offer shows a few different options, and the player takes the best. Chance picks them one by
 * one, each by its weight among those not yet shown.
 *
 * The sets on offer need not be listed. Strike the options out from the best down: the chance that
 * all those shown are among the rest falls at each step, by the chance that the option just struck
 * out is the best on offer. With equal weights and three shown, that is C(N-i, 2) / C(N, 3) for the
 * i-th best of N. */
#ifndef OUTS_SEARCH_OFFER_H
#define OUTS_SEARCH_OFFER_H

#include "core/exact.h"

enum { OFFER_MOST_WEIGHTS = 64 };

/* Start it as {.shown = n}, and add every option before striking any out. */
typedef struct offer {
    uint32_t shown;
    uint32_t option_count, total_weight; /* with those struck out */
    uint32_t group_count;
    struct offer_group {
        uint32_t weight, left;
    } groups[OFFER_MOST_WEIGHTS];
} offer;

/* False if there are too many different weights. */
bool offer_add(offer *options, uint32_t weight);
void offer_strike_out(offer *options, uint32_t weight);

/* The chance that no option on offer has been struck out. */
void offer_chance_of_rest(offer *options, mpq_t chance);

#endif
