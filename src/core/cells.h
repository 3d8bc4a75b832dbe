/* Large counts packed side by side, each in the same number of limbs. A cell is wide enough for
 * any count that it will hold, so no carry leaves it and one long addition adds a whole row. */
#ifndef OUTS_CORE_CELLS_H
#define OUTS_CORE_CELLS_H

#include "core/exact.h"

/* Whole 64-bit words, so that sizes are the same where limbs have 32 bits. */
static inline size_t cell_limbs_for(size_t bits)
{
    return (bits + 63) / 64 * (8 / sizeof(mp_limb_t));
}

static inline size_t cell_words(size_t limbs)
{
    return limbs * sizeof(mp_limb_t) / 8;
}

/* The limbs of a cell that holds up to `pool` choose `chosen`. */
static inline size_t cell_limbs_for_choices(uint32_t pool, uint32_t chosen)
{
    mpz_t most;
    mpz_init(most);
    mpz_bin_uiui(most, pool, chosen);
    size_t limbs = cell_limbs_for(mpz_sizeinbase(most, 2));
    mpz_clear(most);
    return limbs;
}

/* The two runs must not overlap. */
static inline void cells_add(mp_limb_t *target, const mp_limb_t *source, size_t count, size_t limbs)
{
    if (count > 0) {
        mpn_add_n(target, target, source, (mp_size_t)(count * limbs));
    }
}

/* A cell as a number to read, with `view` as its handle; nothing is allocated. */
static inline mpz_srcptr cell_view(mpz_t view, const mp_limb_t *cell, size_t limbs)
{
    return mpz_roinit_n(view, cell, (mp_size_t)limbs);
}

#endif
