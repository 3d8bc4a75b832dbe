/* Rewrites a state as a simpler one with the same odds, so that more states meet in the memo.
 * docs/internals/counted-search.md says why each rule is sound. */
#ifndef OUTS_CARDS_COUNTED_PRUNING_SIMPLIFY_H
#define OUTS_CARDS_COUNTED_PRUNING_SIMPLIFY_H

#include "cards/counted/pruning/relaxation.h"

/* Replaces each card with the twin that stands for it in a search. */
void simplify_twins(const game *rules, turn_state *now);

/* What the relaxed game says of a state. */
typedef struct verdict {
    int32_t spare;    /* damage beyond what is needed */
    uint64_t singles; /* of the first 64 kinds, those that no winning line plays twice */
} verdict;

/* False if no win is possible. If the state is a simplified one that has since drawn a card and
 * kept it, `before_draw` is that one's verdict, which still holds; otherwise it is NULL. */
bool simplify(relaxation *relaxed, turn_state *now, const verdict *before_draw, verdict *found);

/* Gives up the cards in hand that fetch others. */
void simplify_to_finish(const game *rules, turn_state *now);

/* If the hand alone may be enough to win, turns the deck into placeholders, which can't raise the
 * odds, and returns true. */
bool simplify_to_hand(relaxation *relaxed, const turn_state *now, turn_state *bare);

#endif
