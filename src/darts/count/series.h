/* A stretch of the coefficients of a power series, none negative: exact in packed cells, or as
 * residues in one word each. */
#ifndef OUTS_DARTS_COUNT_SERIES_H
#define OUTS_DARTS_COUNT_SERIES_H

#include "core/cells.h"

#define SERIES_MOST_MODULUS (UINT64_C(1) << 63)

typedef struct series {
    uint64_t first; /* the power of x in the first cell */
    size_t count;
    size_t limbs;
    uint64_t modulus; /* 0 if exact */
    mp_limb_t *cells;
} series;

/* All zero, with room for `bits` in each coefficient. False if memory ran out. */
bool series_init(series *terms, uint64_t first, uint64_t last, size_t bits, uint64_t modulus);
void series_clear(series *terms);

static inline mp_limb_t *series_cell(const series *terms, uint64_t power)
{
    return terms->cells + (size_t)(power - terms->first) * terms->limbs;
}

/* The bits of the largest coefficient. */
size_t series_bits(const series *terms);

/* Multiplies by 1 + x^k. The lowest k coefficients would need some that are not held, and go. */
void series_multiply(series *terms, uint32_t k);

/* Divides by 1 - x^k; the stretch must start at x^0. */
void series_divide(series *terms, uint32_t k);

#endif
