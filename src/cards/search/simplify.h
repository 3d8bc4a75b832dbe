/* Rewrites a state as a simpler one with the same odds, so that more states meet in the memo.
 * docs/card-search.md says why each rule is sound. */
#ifndef OUTS_CARDS_SEARCH_SIMPLIFY_H
#define OUTS_CARDS_SEARCH_SIMPLIFY_H

#include "cards/search/hope.h"

/* Replaces each card with the twin that stands for it in a search. */
void simplify_twins(const game *rules, turn_state *now);

/* False if no win is possible. `*spare` becomes the damage that the hopeful game has to spare. */
bool simplify(hope *hoping, turn_state *now, int32_t *spare);

/* If the hand alone may be enough to win, turns the deck into husks, which can't raise the odds,
 * and returns true. */
bool simplify_to_hand(hope *hoping, const turn_state *now, turn_state *bare);

#endif
