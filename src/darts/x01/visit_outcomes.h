/* How a visit ends, when each dart's aim is given. */
#ifndef OUTS_DARTS_VISIT_OUTCOMES_H
#define OUTS_DARTS_VISIT_OUTCOMES_H

#include "darts/x01/visit_table.h"

typedef struct visit_outcomes {
    double
        scored[VISIT_MOST_POINTS + 1]; /* by the visit's points, short of a finish; a bust is 0 */
    double unopened;
    double finished[VISIT_DARTS]; /* by the darts left unthrown */
} visit_outcomes;

/* Played by its table, from any state. */
void visit_table_outcomes(const visit_table *table, dart_state from, visit_outcomes *outcomes);

/* Played as a settled trial has it. */
void visit_trial_outcomes(const visit_terms *terms, visit_solver *solver, const visit_trial *trial,
                          const double *ends, visit_outcomes *outcomes);

#endif
