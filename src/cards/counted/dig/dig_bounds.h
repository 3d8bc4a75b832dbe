/* Proven bounds on the odds of a simple dig, in fixed point with outward rounding. They cost far
 * less than exact odds, and show which choices the exact odds need not follow. */
#ifndef OUTS_CARDS_COUNTED_DIG_BOUNDS_H
#define OUTS_CARDS_COUNTED_DIG_BOUNDS_H

#include "cards/counted/dig/dig_ceiling.h"
#include "cards/counted/dig/dig_rules.h"
#include "search/memo.h"

enum { DIG_FULL_EFFORT = UINT8_MAX };

/* An effort of n follows what can move the odds by 2^-n. It is DIG_FULL_EFFORT once no more would
 * help. */
typedef struct dig_bounds {
    uint32_t lower, upper;
    uint8_t effort;
} dig_bounds;

typedef struct dig_branch {
    dig_node node;
    dig_bounds bounds;
    uint64_t hash;
    _Atomic uint64_t *entry; /* its value in the memo, if it is known to have one */
} dig_branch;

/* One thread's. */
typedef struct dig_walker {
    memo *known; /* one for each focus, shared */
    const dig_ceiling *ceiling;
    dig_focus focus;
    uint32_t number;
    /* Counts one state. False once the walk must end; so it must when a memo is full. */
    bool (*may_go_on)(struct dig_walker *self);
    void *context;
    bool ended;
    bool is_long; /* then it spends a sketch's effort only on the bound that the sketch is for */
    int32_t sketch_lead; /* how much more effort the sketches get than the turn */
    int64_t claimed;
    uint64_t states;
    dig_branch *top; /* of its stack, which has room for the longest line */
    dig_node listed[DIG_MOST_KINDS + 1];
    dig_goal goal;
} dig_walker;

/* Puts the children of a node on the stack, and returns their number. They get their bounds from
 * the walker's memo, unless they are about to be looked for in `other` instead. */
uint32_t dig_push_children(dig_walker *self, const dig_node *parent, const memo *other);

/* Whether a choice may be better than `alpha`. One that a sketch has cut off is not in the memo. */
bool dig_may_beat(dig_walker *self, const dig_branch *choice, uint32_t alpha);

/* An upper bound on the odds of a settled state that is no end, from a walk of its hopeful sketch
 * with this effort. The walk stops once the bound is down to `alpha`. */
uint32_t dig_hope(dig_walker *self, const dig_node *of, uint32_t alpha, int32_t effort);

/* Settles a state, and tightens its bounds with this effort, which may be 0. */
dig_branch dig_walk(dig_walker *self, dig_state from, int32_t effort);

#endif
