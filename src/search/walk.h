/* One thread's walk of the game's tree, and what the threads share. A search is a series of rounds.
 * Within one, the memo's shape, the keys and the denominator stay fixed; a walk that needs one of
 * them changed ends the round, and the next round picks up from the memo. */
#ifndef OUTS_SEARCH_WALK_H
#define OUTS_SEARCH_WALK_H

#include "core/parallel.h"
#include "search/memo.h"
#include "search/numerator.h"
#include "search/packing.h"
#include "search/schedule.h"
#include "search/search.h"

enum { WALK_MOST_DEPTH = 1500, WALK_MOST_WORK = 40 };

/* An entry's value is one word of notes, then the lower and the upper bound. */
typedef struct entry_notes {
    uint8_t effort;  /* the most that it has been searched with to the end */
    uint8_t breadth; /* likewise in a narrow sweep */
    uint8_t work;    /* the logarithm of the states that it took */
    bool is_assessed;
    int32_t priority;
} entry_notes;

typedef struct walker {
    searcher *run;
    uint32_t number;
    void *thread; /* the game's */
    char *stack, *top, *end;
    uint32_t depth;
    uint32_t restrictions; /* above the node that it visits */
    int64_t claimed;       /* states that it may search before it asks for more */
    uint64_t states, steps;
    uint32_t children;       /* that it has made since it last looked at the watch */
    uint32_t missing_factor; /* of the denominator, or 0 */
    void *too_wide;          /* for the keys, if `overflowed` */
    bool overflowed;
    bool stack_ran_out;
    bool walked;   /* its thread started, in this round */
    bool finished; /* it got through every goal in this round */
    limb *results; /* two bounds for each goal */
} walker;

struct searcher {
    search_game game;
    search_budget limits;
    packing form; /* unless the game writes its keys */
    uint32_t width;
    limb whole[NUMERATOR_MOST_WIDTH + 2]; /* the denominator */
    bool whole_is_fixed;                  /* it can grow no more, so divisions round outwards */
    const search_goal *goals;
    uint32_t goal_count, first_goal;
    odds_range *best; /* of the goals, or NULL */
    limb *alphas;     /* one for each goal */
    bool only_recalls, is_in_overtime;
    round_plan round;
    uint32_t threads; /* in this round */
    uint32_t most_threads, ready_threads;
    walker *walkers[PARALLEL_MOST_THREADS];
    uint64_t memo_bytes, walker_bytes;
    uint64_t states;
    double started, reported;
    const odds_range *headline;
    search_stop stop;
    atomic_bool round_over;
    memo known;
    _Atomic int64_t budget; /* states left in this round */
};

/* The most stack that one node takes. */
size_t walk_node_bytes(const searcher *run, uint32_t width);

/* Works on the round's goals, and leaves their bounds in the walker's `results`. */
void walk_goals(walker *self);

/* For walker 0: reports progress, and ends the search if it is cancelled or out of time. */
void search_check_watch(searcher *run);

#endif
