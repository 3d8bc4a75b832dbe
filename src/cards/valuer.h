/* The odds of any state of one game, by whichever method suits that game. */
#ifndef OUTS_CARDS_VALUER_H
#define OUTS_CARDS_VALUER_H

#include "cards/free_turn.h"
#include "cards/search/search.h"

typedef struct valuer {
    const game *rules;
    const solve_options *options;
    const odds_range *headline; /* for progress */
    search *searching;          /* NULL where no choice matters */
    free_game closed;
    solve_stop closed_stop;
    double started;
    failure *why;
} valuer;

/* Clear it whatever happens. */
bool valuer_init(valuer *made, const game *rules, const solve_options *options,
                 const odds_range *headline, failure *why);
void valuer_clear(valuer *gone);

/* Tightens a goal's bounds, to exact odds unless the work stops. */
bool valuer_solve(valuer *values, const goal *solved);

/* Likewise for the first plays, which are goals, and for the best of them, the headline. */
bool valuer_solve_plays(valuer *values, const goal *root, const goal *plays, uint32_t count);

solve_stop valuer_stop(const valuer *values);

/* From 0 to 1. */
void odds_range_init(odds_range *odds);
void odds_range_copy(odds_range *to, const odds_range *from);
void odds_range_clear(odds_range *odds);

#endif
