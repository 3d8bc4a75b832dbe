/* Builds the plan, by asking for the odds of each step that it might take. */
#ifndef OUTS_CARDS_COUNTED_SOLVER_PLANNER_H
#define OUTS_CARDS_COUNTED_SOLVER_PLANNER_H

#include "cards/counted/solver/valuer.h"

/* `from` has exact odds. Leaves `*plan` NULL if the work stops first. */
bool plan_build(valuer *values, const goal *from, plan_step **plan);

#endif
