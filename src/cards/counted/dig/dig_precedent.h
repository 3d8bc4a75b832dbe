/* What settling finds for one deck holds for any deck with fewer helpers. So the induction settles
 * a state with its helpers rounded up, and keeps the result as a precedent for all that round
 * alike.
 */
#ifndef OUTS_CARDS_COUNTED_DIG_PRECEDENT_H
#define OUTS_CARDS_COUNTED_DIG_PRECEDENT_H

#include "cards/counted/dig/dig_goal.h"

enum { DIG_PRECEDENT_BITS = 13 };

typedef struct dig_precedent {
    pile hand, deck;
    uint32_t numbers; /* the state's others; 0 if there is no precedent yet */
    uint8_t mana, at, repeats, owed;
    pile settled_hand;
    pile kept;   /* the untagged kinds that don't become blanks */
    pile tagged; /* the settled deck's tagged cards */
    node_kind waits;
} dig_precedent;

/* One thread's latest. Start it as {0}. */
typedef struct dig_precedents {
    dig_precedent latest[1 << DIG_PRECEDENT_BITS];
} dig_precedents;

/* For a state of the turn. The state of an end is left unsettled. */
node_kind dig_settle_by_precedent(dig_goal *goal, dig_state *now);

#endif
