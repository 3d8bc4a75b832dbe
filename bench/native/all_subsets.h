/* The contest's best published method for HDU 5816: sum all 2^M subsets. Built with -O2
 * -march=native, as a contestant could build it. */
#ifndef OUTS_BENCH_ALL_SUBSETS_H
#define OUTS_BENCH_ALL_SUBSETS_H

#include "core/text.h"

/* Adds the reduced fraction, for up to 20 cards. */
void all_subsets_odds(uint32_t health, uint32_t draw_cards, const uint32_t *damages,
                      uint32_t damage_cards, text *out);

#endif
