/* Legs between players who follow the advice, thrown and scored by dart_thrower.h. */
#ifndef OUTS_TESTS_SIMULATED_MATCH_H
#define OUTS_TESTS_SIMULATED_MATCH_H

#include "plain/dart_thrower.h"

typedef enum match_detail { WRITE_BEDS, WRITE_TOTALS, WRITE_POSITIONS } match_detail;

typedef struct player_tally {
    int legs;
    int points;
    int darts;
    int early_points; /* in the first three visits of a leg */
    int early_darts;
} player_tally;

typedef struct match_plan {
    const json_t *rules; /* as a request gives them, or NULL */
    const json_t *skills[2];
    int start;
    int legs;
    match_detail detail;
    player_tally tallies[2]; /* a result */
} match_plan;

/* A request's `match`, between Home and Away, who take turns to begin. */
json_t *simulate_match(match_plan *plan, dice *roll);

#endif
