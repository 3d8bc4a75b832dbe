/* The odds of a position: by the closed form where no choice matters, and otherwise by search. */
#ifndef OUTS_CARDS_SOLVE_H
#define OUTS_CARDS_SOLVE_H

#include "cards/plan.h"
#include "cards/position.h"
#include "core/watch.h"

enum { SEARCH_MOST_CARDS = 250, CURVE_MOST_HEALTH = 100000 };

typedef struct solve_options {
    bool curve, outs, plan;
    uint32_t plan_depth;      /* the most chance steps on one line of the plan */
    double plan_least_chance; /* a line less likely than this is cut */
    uint64_t max_states;      /* UINT64_MAX for no limit */
    double max_seconds;
    uint64_t max_megabytes;
    watch watcher; /* progress, cancelling and threads */
} solve_options;

#define SOLVE_DEFAULTS                                                                             \
    ((solve_options){.plan_depth = 3,                                                              \
                     .plan_least_chance = 0.001,                                                   \
                     .max_states = UINT64_MAX,                                                     \
                     .max_seconds = 60,                                                            \
                     .max_megabytes = 2048})

/* Proven bounds; the odds are exact where the two are equal. */
typedef struct odds_range {
    mpq_t lower, upper;
} odds_range;

typedef struct named_odds {
    const char *name; /* borrowed from the position, or static */
    bool trade;       /* a play that trades the card away */
    odds_range odds;
} named_odds;

typedef enum solve_stop {
    SOLVE_FINISHED,
    SOLVE_OUT_OF_STATES,
    SOLVE_OUT_OF_TIME,
    SOLVE_OUT_OF_MEMORY, /* max_megabytes */
    SOLVE_TOO_DEEP,      /* a line had more steps than a search follows */
    SOLVE_CANCELLED
} solve_stop;

typedef struct solution {
    solve_stop stop; /* with SOLVE_FINISHED, every range is exact */
    bool closed_form;
    uint64_t states;
    odds_range odds;
    named_odds *plays; /* best first, by lower bound; none where the answer has no `plays` */
    uint32_t play_count;
    named_odds *outs; /* best first */
    uint32_t out_count;
    odds_range *curve; /* against health 1, 2 ... */
    uint32_t curve_count;
    plan_step *plan; /* NULL unless asked for and finished */
} solution;

/* Checks the position against the rules and the limits, and solves it. Stopping early is no
 * failure: see `stop`. Clear `solved` whatever this returns, and before the position. */
bool cards_solve(const position *turn, const solve_options *options, solution *solved,
                 failure *why);
void solution_clear(solution *solved);

#endif
