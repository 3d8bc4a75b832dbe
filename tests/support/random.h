/* Seeded random numbers (SplitMix64), the same on every machine. Start as {seed}. */
#ifndef OUTS_TESTS_RANDOM_H
#define OUTS_TESTS_RANDOM_H

#include <stdint.h>

typedef struct dice {
    uint64_t state;
} dice;

static inline uint64_t dice_next(dice *roll)
{
    uint64_t mixed = roll->state += UINT64_C(0x9E3779B97F4A7C15);
    mixed = (mixed ^ mixed >> 30) * UINT64_C(0xBF58476D1CE4E5B9);
    mixed = (mixed ^ mixed >> 27) * UINT64_C(0x94D049BB133111EB);
    return mixed ^ mixed >> 31;
}

/* From `least` to `most`, both included. */
static inline uint32_t dice_between(dice *roll, uint32_t least, uint32_t most)
{
    return least + (uint32_t)(dice_next(roll) % ((uint64_t)most - least + 1));
}

/* Above 0 and below 1. */
static inline double dice_share(dice *roll)
{
    return ((double)(dice_next(roll) >> 12) + 0.5) * 0x1p-52;
}

#endif
