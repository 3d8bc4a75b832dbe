#include "darts/count/series.h"

#include <stdlib.h>

#include "core/cpu.h"

typedef uint64_t residue __attribute__((may_alias));
typedef uint64_t residues __attribute__((vector_size(32), aligned(8), may_alias));

enum { LANES = sizeof(residues) / sizeof(residue) };

bool series_init(series *terms, uint64_t first, uint64_t last, size_t bits, uint64_t modulus)
{
    *terms = (series){.first = first,
                      .count = (size_t)(last - first) + 1,
                      .limbs = cell_limbs_for(modulus > 0 ? 64 : bits),
                      .modulus = modulus};
    /* A vector may reach past the last residue. */
    terms->cells = calloc(terms->count + LANES, terms->limbs * sizeof(mp_limb_t));
    return terms->cells != NULL;
}

void series_clear(series *terms)
{
    free(terms->cells);
    terms->cells = NULL;
}

size_t series_bits(const series *terms)
{
    size_t most = 1;
    for (size_t i = 0; i < terms->count && terms->modulus == 0; i++) {
        mpz_t view;
        size_t bits =
            mpz_sizeinbase(cell_view(view, terms->cells + i * terms->limbs, terms->limbs), 2);
        most = bits > most ? bits : most;
    }
    return most;
}

static ALWAYS_INLINE void add_later_residues(residue *values, size_t count, uint32_t k,
                                             uint64_t modulus)
{
    for (size_t i = 0; i < count; i += LANES) {
        residues sum = *(residues *)(values + i) + *(residues *)(values + i + k) - modulus;
        *(residues *)(values + i) = sum + (-(sum >> 63) & modulus);
    }
}

TARGET_AVX2 static void add_later_residues_avx2(residue *values, size_t count, uint32_t k,
                                                uint64_t modulus)
{
    add_later_residues(values, count, k, modulus);
}

/* The product's coefficient of x^(n + k) goes where that of x^n was, so the work runs upwards and
 * in place. */
void series_multiply(series *terms, uint32_t k)
{
    terms->first += k;
    terms->count -= k;
    if (terms->modulus > 0 && cpu_has_avx2()) {
        add_later_residues_avx2((residue *)terms->cells, terms->count, k, terms->modulus);
    } else if (terms->modulus > 0) {
        add_later_residues((residue *)terms->cells, terms->count, k, terms->modulus);
    } else {
        for (size_t i = 0; i < terms->count; i += k) {
            mp_limb_t *run = terms->cells + i * terms->limbs;
            cells_add(run, run + k * terms->limbs, terms->count - i < k ? terms->count - i : k,
                      terms->limbs);
        }
    }
}

void series_divide(series *terms, uint32_t k)
{
    size_t count = terms->count;
    uint64_t modulus = terms->modulus;
    if (modulus > 0) {
        residue *values = (residue *)terms->cells;
        for (size_t i = k; i < count; i++) {
            uint64_t sum = values[i] + values[i - k];
            values[i] = sum >= modulus ? sum - modulus : sum;
        }
        return;
    }
    for (size_t i = k; i < count; i += k) {
        mp_limb_t *run = terms->cells + i * terms->limbs;
        cells_add(run, run - k * terms->limbs, count - i < k ? count - i : k, terms->limbs);
    }
}
