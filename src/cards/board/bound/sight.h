/* The parts of a position that a card can see. What no card in reach sees makes no difference to
 * the odds, so the search leaves it out of its keys. */
#ifndef OUTS_CARDS_BOARD_BOUND_SIGHT_H
#define OUTS_CARDS_BOARD_BOUND_SIGHT_H

#include "cards/board/card.h"
#include "cards/board/counters.h"

/* A set of those below. */
typedef uint64_t sight;

enum {
    SEES_PLACES = 1 << 0,
    SEES_HAND_ORDER = 1 << 1,
    SEES_PLAY_ORDER = 1 << 2, /* even of minions that have no trigger */
    SEES_HISTORY = 1 << 3,
    SEES_HISTORY_ORDER = 1 << 4,
    SEES_MARKS = 1 << 5,
    SEES_OVERLOAD = 1 << 6,
    SEES_DECK = 1 << 7,
    SEES_UNPLAYED_CARDS = 1 << 8, /* tells a card in the hand or the deck from a blank */
    SEES_COMBO = 1 << 9,
    SIGHT_FIRST_COUNTER = 10
};

#define SEES_COUNTER(counter) ((sight)1 << (SIGHT_FIRST_COUNTER + (counter)))
#define SEES_ALL_COUNTERS (~(SEES_COUNTER(0) - 1))
#define SEES_EVERYTHING (~(sight)0)

_Static_assert(SIGHT_FIRST_COUNTER + BOARD_COUNTER_COUNT <= 64, "each counter has a bit");

/* Without the cards that it makes. */
sight sight_of_node(const ability_node *node);

/* Whether an aura treats each card by itself, and so needn't tell a dead one from a blank. */
bool sight_is_by_card(const ability_node *selector, const ability_node *lent);

/* Without its filters and its action. */
sight sight_of_trigger(const card_trigger *trigger, bool is_passed_on);

sight sight_of_keywords(uint32_t keywords);

#endif
