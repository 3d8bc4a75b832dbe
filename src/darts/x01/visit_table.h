/* Every state of one visit, solved: what a strategy keeps for each first score, and what a duel
 * works out for the visit in hand. Reading it changes nothing. */
#ifndef OUTS_DARTS_VISIT_TABLE_H
#define OUTS_DARTS_VISIT_TABLE_H

#include "darts/x01/visit.h"

/* Three darts in hand; two, after 0 to 60 points; one, after 0 to 120; three states unopened. */
enum { VISIT_STATES = 1 + (BED_MOST_POINTS + 1) + (2 * BED_MOST_POINTS + 1) + VISIT_DARTS };

typedef struct visit_entry {
    double cost;
    float finish; /* the chance to finish in this visit */
    aim_node aim;
} visit_entry;

typedef struct visit_table {
    const visit_terms *terms;
    const double *ends;
    double unopened_end;
    int start;
    visit_entry entries[VISIT_STATES];
} visit_table;

static inline int visit_state_place(dart_state state)
{
    static const int firsts[VISIT_DARTS] = {BED_MOST_POINTS + 2, 1, 0};
    return state.opened ? firsts[state.darts_left - 1] + state.visit_start - state.score
                        : VISIT_STATES - state.darts_left;
}

static inline const visit_entry *visit_table_entry(const visit_table *table, dart_state state)
{
    return &table->entries[visit_state_place(state)];
}

/* From a settled trial, once `terms` and `ends` are set. The opened trial comes first. */
void visit_table_fill(visit_table *table, visit_solver *solver, const visit_trial *trial);

/* Likewise where every end's cost is known beforehand. `unopened_end` is NULL if the states before
 * an opening are not wanted. */
void visit_table_solve(visit_table *table, visit_solver *solver, int start,
                       const double *unopened_end);

/* The cost of the best play after a dart lands in `bed`. */
double visit_table_cost_after(const visit_table *table, dart_state state, dart_bed bed);

#endif
