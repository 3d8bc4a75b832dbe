/* What the two mulligan rules share. */
#ifndef OUTS_CARDS_OPENING_MULLIGANS_H
#define OUTS_CARDS_OPENING_MULLIGANS_H

#include "cards/opening/draws.h"
#include "cards/opening/opening.h"

typedef struct opening_count {
    const opening *asked;
    draw_table draws;
    opening_result *result;
    mpz_t *best; /* for each turn, the count of one deal's best choice */
    mpz_t *sums; /* and of all deals so far */
    failure *why;
} opening_count;

/* Each fills `count->result`. */
bool london_solve(opening_count *count);
bool partial_solve(opening_count *count);

/* Adds a choice for the hand that was dealt, in its place in the ranking. `keep` is NULL for a new
 * hand. */
void opening_add_choice(opening_count *count, const uint32_t *keep, const mpz_t hits,
                        const mpz_t out_of);

/* False, as a limit, if the caller cancelled. It looks once in many deals. */
bool opening_goes_on(opening_count *count, size_t deals);

#endif
