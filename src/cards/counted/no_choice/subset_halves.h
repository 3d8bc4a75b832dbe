/* Few cards with large damages: lists the sums of each half of them in order and pairs the lists
 * in one sweep, at a cost that does not depend on the health. */
#ifndef OUTS_CARDS_COUNTED_NO_CHOICE_SUBSET_HALVES_H
#define OUTS_CARDS_COUNTED_NO_CHOICE_SUBSET_HALVES_H

#include "cards/counted/no_choice/subset_table.h"

enum { HALVES_MOST_CARDS = 44 };

job_size subset_halves_size(uint32_t card_count);

/* `short_of[size]` becomes the number of subsets of that size that deal less than `health`. */
bool subset_halves_count(const subset_card *cards, uint32_t card_count, uint32_t health,
                         uint64_t short_of[HALVES_MOST_CARDS + 1], failure *why);

#endif
