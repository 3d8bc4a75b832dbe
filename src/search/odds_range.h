/* Proven bounds on a chance, which is exact where the two are equal. */
#ifndef OUTS_SEARCH_ODDS_RANGE_H
#define OUTS_SEARCH_ODDS_RANGE_H

#include "core/exact.h"

typedef struct odds_range {
    mpq_t lower, upper;
} odds_range;

/* From 0 to 1. */
static inline void odds_range_init(odds_range *odds)
{
    mpq_init(odds->lower);
    mpq_init(odds->upper);
    mpq_set_ui(odds->upper, 1, 1);
}

static inline void odds_range_copy(odds_range *to, const odds_range *from)
{
    mpq_set(to->lower, from->lower);
    mpq_set(to->upper, from->upper);
}

/* Each takes a proven bound, if that is the tighter one. */

static inline void odds_range_raise(odds_range *odds, mpq_srcptr lower)
{
    if (mpq_cmp(lower, odds->lower) > 0) {
        mpq_set(odds->lower, lower);
    }
}

static inline void odds_range_lower(odds_range *odds, mpq_srcptr upper)
{
    if (mpq_cmp(upper, odds->upper) < 0) {
        mpq_set(odds->upper, upper);
    }
}

static inline void odds_range_clear(odds_range *odds)
{
    mpq_clear(odds->lower);
    mpq_clear(odds->upper);
}

static inline bool odds_range_is_exact(const odds_range *odds)
{
    return mpq_equal(odds->lower, odds->upper);
}

#endif
