/* A node on a walker's stack, and the calls between the walk (walk.c) and the rules that give a
 * node its bounds from those of its children (backup.c). */
#ifndef OUTS_SEARCH_NODE_H
#define OUTS_SEARCH_NODE_H

#include "search/walk.h"

/* A browser's stack must hold the longest line, so this keeps a function's locals out of the frames
 * that every node of a line has. */
#define OFF_THE_LINE __attribute__((noinline))

typedef struct node {
    search_node game;
    uint64_t *entry; /* as in the memo; an end has no key */
    entry_notes *notes;
    limb *lower, *upper;
    uint64_t hash;
} node;

/* The stack is given back when the visit that took it ends. */
static inline void *walker_take(walker *self, size_t bytes)
{
    self->top += bytes;
    return self->top - bytes;
}

static inline limb *walker_take_numerator(walker *self)
{
    limb *taken = walker_take(self, self->run->width * sizeof(limb));
    numerator_zero(taken, self->run->width);
    return taken;
}

static inline void walker_end_round(walker *self)
{
    atomic_store_explicit(&self->run->round_over, true, memory_order_relaxed);
}

static inline int32_t whole_log(uint32_t number)
{
    return 31 - __builtin_clz(number | 1);
}

/* What a fork takes from a hopeful sweep's effort: the nearest logarithm of its branches. */
static inline int32_t node_bits(const node *at)
{
    return whole_log(at->game.branches + at->game.branches / 2);
}

/* Whether its odds are not yet known, and may be above `alpha`. */
static inline bool node_may_matter(const searcher *run, const node *at, const limb *alpha)
{
    return numerator_compare(at->upper, at->lower, run->width) > 0 &&
           numerator_compare(at->upper, alpha, run->width) > 0;
}

/* Whether a visit could teach its caller anything. */
static inline bool node_is_open(const searcher *run, const node *at, const limb *alpha,
                                int32_t effort)
{
    bool by_breadth = run->round.kind == ROUND_NARROW && at->notes->effort < FULL_EFFORT;
    return (by_breadth ? at->notes->breadth : at->notes->effort) < effort &&
           (run->round.kind != ROUND_HOPEFUL || node_bits(at) < effort) &&
           node_may_matter(run, at, alpha);
}

/* Tightens a node's bounds until they meet, or the upper one is down to `alpha`: then the caller
 * has something as good, and the exact odds don't matter. */
void node_visit(walker *self, node *at, const limb *alpha, int32_t effort);

enum { BACKUP_MOST_NUMERATORS = 4 }; /* that it takes from the stack */

/* Visits the children, which come in the order to try them, and bounds the node by them. */
void node_back_up(walker *self, node *at, node **children, uint32_t count, const limb *alpha,
                  int32_t effort);

#endif
