/* A range of whole numbers, in which -ENDLESS and ENDLESS stand for any amount. */
#ifndef OUTS_CARDS_BOARD_BOUND_INTERVAL_H
#define OUTS_CARDS_BOARD_BOUND_INTERVAL_H

#include "cards/board/bound/yield.h"

typedef struct interval {
    int32_t least, most;
} interval;

#define ANY_AMOUNT ((interval){-ENDLESS, ENDLESS})

static inline int32_t within(int32_t number)
{
    return larger_of(-ENDLESS, capped(number));
}

static inline interval exactly(int32_t number)
{
    return (interval){within(number), within(number)};
}

static inline interval up_to(int32_t most)
{
    return (interval){0, capped(most)};
}

static inline interval interval_sum(interval one, interval other)
{
    return (interval){
        smaller_of(one.least, other.least) == -ENDLESS ? -ENDLESS : within(one.least + other.least),
        larger_of(one.most, other.most) == ENDLESS ? ENDLESS : within(one.most + other.most)};
}

static inline interval interval_hull(interval one, interval other)
{
    return (interval){smaller_of(one.least, other.least), larger_of(one.most, other.most)};
}

#endif
