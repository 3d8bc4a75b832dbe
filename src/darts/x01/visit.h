/* The best play within a visit, given the cost of ending it on each score. A lone player's costs
 * are visits or darts still to throw; a duellist's are chances to lose. A finish costs nothing.
 *
 * With darts in hand, the visit's first score matters only through the cost of a bust. The best
 * cost is a concave function of that one number: the lower envelope of a line for each way to
 * play. A few of its tangents, found on demand, serve every first score. */
#ifndef OUTS_DARTS_VISIT_H
#define OUTS_DARTS_VISIT_H

#include "darts/aims/aim_search.h"
#include "darts/state.h"

/* What stays the same for a player from one visit to the next. */
typedef struct visit_terms {
    const aim_grid *grid;
    dart_rules rules;
    double refund;    /* for each dart that a finish leaves unthrown */
    double tolerance; /* of one choice of aim */
} visit_terms;

/* A way to play on. It is the best if a bust costs `bust_cost`. */
typedef struct visit_line {
    double bust_cost;
    double cost;
    float bust_chance;
    aim_node aim;
} visit_line;

typedef struct visit_solver visit_solver;

/* `ends` has a cost for each score to `highest`. It is read in place, and only at or below the
 * scores asked about. NULL if memory ran out. */
visit_solver *visit_solver_new(const visit_terms *terms, const double *ends, int highest);
void visit_solver_free(visit_solver *solver);

/* Frees the envelopes, which only visits that can bust need. */
void visit_solver_trim(visit_solver *solver);

static inline bool visit_can_bust(int score, int darts)
{
    return score <= darts * BED_MOST_POINTS + 2; /* leaving 2 is a bust when a treble must finish */
}

/* For one or two darts in hand, when the ends up to `score` are known. */
visit_line visit_best(visit_solver *solver, int score, int darts, double bust_cost);

/* The best play from a visit's first score while no dart has moved it, at a guess of the cost of
 * ending the visit there. That cost depends on the result, so the caller solves for it. */
typedef struct visit_trial {
    int score;
    bool opened;
    double guess;
    aim_memory *earlier;          /* NULL, or by darts in hand: from a trial much like this one */
    visit_line with[VISIT_DARTS]; /* one, two and three darts in hand */
    double still_chance[VISIT_DARTS]; /* that none of those darts scores */
} visit_trial;

/* Fills in the rest from `score`, `opened` and `guess`. */
void visit_try(visit_solver *solver, visit_trial *trial);

/* The chance that the visit ends where it began: the slope of its cost against the guess. */
double visit_unmoved_chance(const visit_trial *trial);

/* About the most by which the play could be wrong, for each unit of error in the guess. */
double visit_sensitivity(const visit_trial *trial);

/* Moves the trial to the true cost, and keeps its lines for higher scores. */
void visit_settle(visit_solver *solver, visit_trial *trial, double true_cost);

#endif
