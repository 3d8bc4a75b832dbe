/* Odds as numerators over one denominator that a search keeps: `width` 32-bit limbs, lowest first.
 * The denominator leaves the game's `weight_bits` free, so a weighted sum can't overflow. */
#ifndef OUTS_SEARCH_NUMERATOR_H
#define OUTS_SEARCH_NUMERATOR_H

#include <stdbool.h>
#include <stdint.h>

#include "core/exact.h"

typedef uint32_t limb;

enum { NUMERATOR_MOST_WIDTH = 128 };

static inline void numerator_zero(limb *number, uint32_t width)
{
    for (uint32_t i = 0; i < width; i += 2) {
        number[i] = 0;
        number[i + 1] = 0;
    }
}

/* Widths are even, so that numerators move as whole words. */
static inline void numerator_copy(limb *to, const limb *from, uint32_t width)
{
    uint32_t i = 0;
    do {
        __builtin_memcpy(to + i, from + i, 2 * sizeof *to);
    } while ((i += 2) < width);
}

static inline int numerator_compare(const limb *first, const limb *second, uint32_t width)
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

static inline void numerator_raise(limb *number, const limb *least, uint32_t width)
{
    if (numerator_compare(number, least, width) < 0) {
        numerator_copy(number, least, width);
    }
}

static inline void numerator_lower(limb *number, const limb *most, uint32_t width)
{
    if (numerator_compare(number, most, width) > 0) {
        numerator_copy(number, most, width);
    }
}

/* Adds `times` the term, where `times` may be negative. Returns false if the sum falls below 0. */
static inline bool numerator_add(limb *sum, const limb *term, int32_t times, uint32_t width)
{
    int64_t carry = 0;
    for (uint32_t i = 0; i < width; i++) {
        carry += (int64_t)term[i] * times + sum[i];
        sum[i] = (limb)carry;
        carry >>= 32;
    }
    return carry >= 0;
}

static inline void numerator_multiply(limb *number, uint32_t factor, uint32_t width)
{
    uint64_t carry = 0;
    for (uint32_t i = 0; i < width; i++) {
        carry += (uint64_t)number[i] * factor;
        number[i] = (limb)carry;
        carry >>= 32;
    }
}

/* Rounds down, and returns the remainder. */
static inline uint32_t numerator_divide(limb *number, uint32_t divisor, uint32_t width)
{
    uint64_t rest = 0;
    for (uint32_t i = width; i > 0 && divisor > 1; i--) {
        rest = rest << 32 | number[i - 1];
        number[i - 1] = (limb)(rest / divisor);
        rest %= divisor;
    }
    return (uint32_t)rest;
}

static inline void numerator_divide_up(limb *number, uint32_t divisor, uint32_t width)
{
    bool carry = numerator_divide(number, divisor, width) > 0;
    for (uint32_t i = 0; carry && i < width; i++) {
        carry = ++number[i] == 0;
    }
}

static inline void numerator_to_integer(mpz_t to, const limb *from, uint32_t width)
{
    mpz_import(to, width, -1, sizeof(limb), 0, 0, from);
}

/* It must fit. */
static inline void numerator_from_integer(limb *to, const mpz_t from, uint32_t width)
{
    numerator_zero(to, width);
    mpz_export(to, NULL, -1, sizeof(limb), 0, 0, from);
}

#endif
