/* Counts the orders of the coming draws in which a hand meets the goal at some moment. A range can
 * be met and then overrun, so the count follows the draws one by one. It remembers each hand, and
 * draws as a blank any card of a group that the hand has enough of. */
#ifndef OUTS_CARDS_OPENING_DRAWS_H
#define OUTS_CARDS_OPENING_DRAWS_H

#include "cards/opening/groups.h"
#include "core/exact.h"
#include "core/watch.h"

typedef struct draw_setting {
    uint32_t library;    /* the shuffled cards, which are as many for every hand asked about */
    uint32_t first;      /* the counts are for this many draws, one more, and so on to `last` */
    uint32_t last;       /* at most `library` */
    uint32_t most_aside; /* cards that are in neither the hand nor the library */
    size_t most_bytes;
    const watch *watcher;
} draw_setting;

typedef struct draw_memo_slot draw_memo_slot;
typedef struct next_card next_card;

/* A row holds a count for each number of draws, in `width` limbs. None can exceed `orders`, so
 * none carries into the next, and one multiplication serves the whole row. */
typedef struct draw_table {
    const hand_goal *goal;
    draw_setting setting;
    mpz_t orders; /* of the `last` draws: the denominator of every count */
    size_t width;
    size_t row_limbs;
    uint32_t saturation[GOAL_MOST_GROUPS];
    uint32_t aside_values[GOAL_MOST_GROUPS];
    uint64_t stride[GOAL_MOST_GROUPS];
    uint32_t held[GOAL_MOST_GROUPS];
    uint32_t aside[GOAL_MOST_GROUPS];
    next_card *next_cards; /* one for each group, at each draw */
    mp_limb_t *rows;
    size_t row_count;
    size_t row_capacity;
    draw_memo_slot *slots;
    size_t slot_count;
    size_t slots_used;
    bool is_separate; /* see separate.h */
    mpz_t factor, scratch;
    failure *why;
} draw_table;

/* Clear it even after a failure. A goal with too many different hands is a limit. */
bool draws_init(draw_table *table, const hand_goal *goal, draw_setting setting, failure *why);
void draws_clear(draw_table *table);

/* The row of a hand, valid until the next call; NULL on failure. `aside` may be NULL. */
const mp_limb_t *draws_count(draw_table *table, const uint32_t *held, const uint32_t *aside);

/* The row's count for `first + step` draws, as a read-only number in `view`. */
static inline mpz_srcptr draws_at(const draw_table *table, const mp_limb_t *row, uint32_t step,
                                  mpz_t view)
{
    return mpz_roinit_n(view, row + step * table->width, (mp_size_t)table->width);
}

#endif
