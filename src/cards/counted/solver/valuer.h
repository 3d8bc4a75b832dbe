/* The odds of any state of one game, by whichever method suits that game. */
#ifndef OUTS_CARDS_COUNTED_SOLVER_VALUER_H
#define OUTS_CARDS_COUNTED_SOLVER_VALUER_H

#include "cards/counted/dig/digger.h"
#include "cards/counted/solver/free_turn.h"

/* A state, where the rules left it, and the bounds to tighten on its odds. */
typedef search_goal goal;

static inline goal goal_at(const turn_state *from, flow waits, odds_range *odds)
{
    return (goal){from, (node_kind)waits, odds, NULL};
}

typedef enum value_method {
    METHOD_SEARCH,
    METHOD_DIG,
    METHOD_CLOSED_FORM,
    METHOD_COUNT
} value_method;

typedef struct valuer {
    const game *rules;
    const solve_options *options;
    const odds_range *headline; /* for progress */
    value_method method;        /* a count or a dig that proves too large gives way to the search */
    searcher *searching;        /* NULL until there is a search */
    digger *digging;            /* NULL unless that is the method */
    uint64_t dug_states;        /* of a dig that gave way */
    free_game closed;
    no_choice_budget allowed;
    search_stop count_stop; /* of either method that is no search */
    failure *why;
} valuer;

/* Clear it whatever happens. */
bool valuer_init(valuer *made, const game *rules, const solve_options *options,
                 const odds_range *headline, failure *why);
void valuer_clear(valuer *gone);

/* Tightens a goal's bounds, to exact odds unless the work stops. */
bool valuer_solve(valuer *values, const goal *solved);

/* Likewise within one of a turn's `shares`. Only a method that searches takes turns. */
bool valuer_take_turn(valuer *values, search_turn *turn, uint32_t shares, const goal *solved);
bool valuer_searches(const valuer *values);

/* Likewise for the first plays, which are goals, and for the best of them, the headline. */
bool valuer_solve_plays(valuer *values, search_turn *turn, const goal *root, const goal *plays,
                        uint32_t count);

/* Likewise by the closed form, and unless `curve` is NULL, against each lower health too. */
bool valuer_solve_closed(valuer *values, const turn_state *from, odds_range *odds,
                         odds_range *curve);

search_stop valuer_stop(const valuer *values);
uint64_t valuer_states(const valuer *values);

#endif
