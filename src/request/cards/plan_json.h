/* A plan as an answer carries it: a tree of lines, each running until chance forks. */
#ifndef OUTS_REQUEST_CARDS_PLAN_JSON_H
#define OUTS_REQUEST_CARDS_PLAN_JSON_H

#include "cards/counted/plan.h"
#include "request/question.h"

/* `win` is the word for a win, such as "lethal". */
json_t *plan_to_json(asking *ask, const plan_step *root, const char *win);

#endif
