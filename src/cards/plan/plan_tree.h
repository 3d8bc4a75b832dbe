/* Growing and trimming a plan. Each call that allocates gives NULL or false if memory ran out. */
#ifndef OUTS_CARDS_PLAN_TREE_H
#define OUTS_CARDS_PLAN_TREE_H

#include "cards/plan.h"

plan_step *plan_new(void);

/* Gives a step, which has none yet, its next steps: each certain, and with odds of 0. */
bool plan_add_steps(plan_step *step, uint32_t count);
bool plan_end(plan_step *step, plan_kind ending);

/* Sorts the chances that follow a step, and joins the worst of them as PLAN_OTHERWISE if the same
 * line follows each. So are cards with no name joined. */
void plan_gather(plan_step *step);

#endif
