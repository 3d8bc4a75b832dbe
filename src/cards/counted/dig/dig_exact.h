/* The exact odds of a simple dig, along only the choices that its bounds can't rule out. */
#ifndef OUTS_CARDS_COUNTED_DIG_EXACT_H
#define OUTS_CARDS_COUNTED_DIG_EXACT_H

#include "cards/counted/dig/dig_bounds.h"
#include "core/exact.h"

/* All odds are numerators over one denominator, which gains a factor whenever a division needs it.
 * A numerator is brought up to date only when it is next read. */
typedef struct dig_numerator {
    mpz_t value;
    uint32_t over; /* the place of its denominator */
} dig_numerator;

typedef struct dig_exact {
    memo places; /* of each state's numerator */
    dig_numerator *numbers;
    uint32_t count, capacity;
    uint32_t whole; /* the place of the denominator */
    uint64_t most_bytes;
    bool out_of_memory;
    mpz_t scratch;
} dig_exact;

/* False if memory ran out; clear it either way. */
bool dig_exact_init(dig_exact *made);
void dig_exact_clear(dig_exact *gone);

uint64_t dig_exact_bytes(const dig_exact *sums);

/* False if the walker ended first, or it would take more than `most_bytes`. */
bool dig_exact_odds(dig_exact *sums, dig_walker *walker, const dig_branch *of, mpq_t odds);

#endif
