/* A goal of one hand, whose places each have a group of their own, needs no walk over the draws.
 * Counts only grow, so it is first met by the card that fills its last place, if no range has been
 * overrun by then; and the groups can be counted apart, as factors of one polynomial. */
#ifndef OUTS_CARDS_OPENING_SEPARATE_H
#define OUTS_CARDS_OPENING_SEPARATE_H

#include "cards/opening/groups.h"

enum { SEPARATE_MOST_DRAWS = 32 };

/* Whether the goal is of that form, and the counts for so many draws fit in 64 bits. */
bool goal_is_separate(const hand_goal *goal, uint32_t library, uint32_t draws);

/* For a hand that neither meets the goal nor has overrun it. `firsts[n]` becomes the number of ways
 * to pick a set of n cards and the last of them, so that the goal is first met by that one. */
void separate_count(const hand_goal *goal, const uint32_t *held, const uint32_t *aside,
                    uint32_t library, uint32_t draws, uint64_t *firsts);

#endif
