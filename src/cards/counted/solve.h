/* The odds of a position: by the closed form where no choice matters, and otherwise by search. */
#ifndef OUTS_CARDS_COUNTED_SOLVE_H
#define OUTS_CARDS_COUNTED_SOLVE_H

#include "cards/counted/plan.h"
#include "cards/counted/position.h"
#include "search/search.h"

enum { SEARCH_MOST_CARDS = 250, CURVE_MOST_HEALTH = 100000 };

typedef struct solve_options {
    bool curve, outs, plan;
    uint32_t plan_depth;      /* the most chance steps on one line of the plan */
    double plan_least_chance; /* a line less likely than this is cut */
    search_budget budget;
    bool induces; /* solves even a short simple dig by induction, so that tests can check that */
} solve_options;

#define SOLVE_DEFAULTS                                                                             \
    ((solve_options){.plan_depth = 3, .plan_least_chance = 0.001, .budget = SEARCH_USUAL_BUDGET})

typedef struct named_odds {
    const char *name; /* borrowed from the position, or static */
    bool trade;       /* a play that trades the card away */
    odds_range odds;
} named_odds;

typedef struct solution {
    search_stop stop; /* with SEARCH_FINISHED, every range is exact */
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
