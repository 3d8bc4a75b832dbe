/* The keys that every question with a search shares: its budgets, and odds that may be bounds. */
#ifndef OUTS_REQUEST_CARDS_SEARCH_JSON_H
#define OUTS_REQUEST_CARDS_SEARCH_JSON_H

#include "request/question.h"
#include "search/search.h"

#define BUDGET_KEYS "max_states", "max_seconds", "max_megabytes", "threads"
#define PLAN_KEYS "plan", "plan_depth", "plan_chance"

/* Each leaves alone what the request does not give. */
bool budget_from_json(asking *ask, search_budget *budget);
bool plan_limits_from_json(asking *ask, uint32_t *depth, double *least_chance);

/* A fraction if `exact`, and otherwise a list of the two bounds. */
json_t *odds_range_to_json(const odds_range *range, bool exact);

/* Sets `curve`, or else `curve_bounds`. */
void answer_curve(asking *ask, const odds_range *by_health, uint32_t count, bool exact);

/* Sets `exact`, with `odds` and `probability` or with `lower`, `upper` and `stopped`. */
void answer_searched_odds(asking *ask, const odds_range *odds, search_stop stop);

#endif
