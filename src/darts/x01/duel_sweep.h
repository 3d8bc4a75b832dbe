/* Fills a duel's tables. For each pair of scores the two players' visits depend on each other and
 * on lower pairs, so tiles of pairs are solved a diagonal at a time.
 *
 * Opposing scores that threaten alike call for the same aims. So the aims are chosen only against a
 * few of them, and against the others they are just evaluated, which is one dot product a visit.
 * Aims that are nearly the best cost only in the second order. */
#ifndef OUTS_DARTS_DUEL_SWEEP_H
#define OUTS_DARTS_DUEL_SWEEP_H

#include "darts/x01/strategy.h"

/* A player's position is a score, or `highest` + 1 for the score on which they have yet to open. */
typedef struct duel_side {
    dart_strategy *alone;
    visit_terms terms;
    float finish[VISIT_MOST_POINTS + 1]; /* the best chance to, in one visit from each score */
    int highest;
    int unopened_score; /* 0 if they have opened */
    int positions;
    double *ends; /* the chance to lose after a visit: by the other's position, then their own */
} duel_side;

static inline double *ends_against(const duel_side *side, int other_position)
{
    return side->ends + other_position * side->positions;
}

static inline double clamp_chance(double chance)
{
    return chance < 0 ? 0 : chance > 1 ? 1 : chance;
}

/* Without `share_aims` it chooses the aims against every score, as a check. */
bool duel_sweep(const duel_side sides[2], bool share_aims, const watch *watcher, double began,
                failure *why);

#endif
