/* Odds as whole shares of one denominator that a search keeps: `width` 32-bit limbs, lowest first.
 * The denominator leaves SHARE_SPARE_BITS free, so a weighted sum can't overflow. */
#ifndef OUTS_CARDS_SEARCH_SHARE_H
#define OUTS_CARDS_SEARCH_SHARE_H

#include <stdbool.h>
#include <stdint.h>

typedef uint32_t limb;

enum {
    SHARE_SPARE_BITS = 12,
    SHARE_MOST_WEIGHT = (1 << SHARE_SPARE_BITS) - 1,
    SHARE_MOST_WIDTH = 128
};

static inline void share_zero(limb *share, uint32_t width)
{
    for (uint32_t i = 0; i < width; i += 2) {
        share[i] = 0;
        share[i + 1] = 0;
    }
}

/* Widths are even, so that shares move as whole words. */
static inline void share_copy(limb *to, const limb *from, uint32_t width)
{
    uint32_t i = 0;
    do {
        __builtin_memcpy(to + i, from + i, 2 * sizeof *to);
    } while ((i += 2) < width);
}

static inline int share_compare(const limb *first, const limb *second, uint32_t width)
{
    for (uint32_t i = width; i > 0; i -= 2) {
        uint64_t left = (uint64_t)first[i - 1] << 32 | first[i - 2];
        uint64_t right = (uint64_t)second[i - 1] << 32 | second[i - 2];
        if (left != right) {
            return left < right ? -1 : 1;
        }
    }
    return 0;
}

static inline void share_raise(limb *share, const limb *least, uint32_t width)
{
    if (share_compare(share, least, width) < 0) {
        share_copy(share, least, width);
    }
}

static inline void share_lower(limb *share, const limb *most, uint32_t width)
{
    if (share_compare(share, most, width) > 0) {
        share_copy(share, most, width);
    }
}

/* Adds `times` the term, where `times` may be negative. Returns false if the sum falls below 0. */
static inline bool share_add(limb *sum, const limb *term, int32_t times, uint32_t width)
{
    int64_t carry = 0;
    for (uint32_t i = 0; i < width; i++) {
        carry += (int64_t)term[i] * times + sum[i];
        sum[i] = (limb)carry;
        carry >>= 32;
    }
    return carry >= 0;
}

static inline void share_multiply(limb *share, uint32_t factor, uint32_t width)
{
    uint64_t carry = 0;
    for (uint32_t i = 0; i < width; i++) {
        carry += (uint64_t)share[i] * factor;
        share[i] = (limb)carry;
        carry >>= 32;
    }
}

/* Rounds down, and returns the remainder. */
static inline uint32_t share_divide(limb *share, uint32_t divisor, uint32_t width)
{
    uint64_t rest = 0;
    for (uint32_t i = width; i > 0 && divisor > 1; i--) {
        rest = rest << 32 | share[i - 1];
        share[i - 1] = (limb)(rest / divisor);
        rest %= divisor;
    }
    return (uint32_t)rest;
}

static inline void share_divide_up(limb *share, uint32_t divisor, uint32_t width)
{
    bool carry = share_divide(share, divisor, width) > 0;
    for (uint32_t i = 0; carry && i < width; i++) {
        carry = ++share[i] == 0;
    }
}

#endif
