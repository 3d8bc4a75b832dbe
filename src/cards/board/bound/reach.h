/* All that may yet have a part in the turn: a list of items, each a text with a price, and the sum
 * of their tallies. An item is in reach if all the mana that the others can give would pay for it.
 * Each line of play uses each item at most `copies` times. */
#ifndef OUTS_CARDS_BOARD_BOUND_REACH_H
#define OUTS_CARDS_BOARD_BOUND_REACH_H

#include "cards/board/bound/summary.h"

typedef enum item_source {
    ITEM_IN_FORCE,  /* abilities, and the use of a location: they cost nothing */
    ITEM_IN_HAND,   /* and the hero power */
    ITEM_HAND_MOVE, /* a trade or a forging */
    ITEM_IN_DECK,
    ITEM_CREATED,
    ITEM_RECRUITED /* a minion that another card may put into play */
} item_source;

typedef struct reach_item {
    const tally *text; /* or NULL */
    const card_summary *summary;
    int16_t cost;      /* before the discounts of other cards */
    int16_t price;     /* after them */
    int16_t available; /* copies, if there were mana for all */
    int16_t counted;   /* in the sums, with each doubling */
    int16_t reuses;    /* and as many more, for a card that may be used again */
    int16_t copies;
    int16_t more_attack; /* than its card has */
    uint8_t own_attack;  /* the yield_part that its own Attack counts as */
    uint8_t source;
    uint8_t slot; /* or NO_SLOT */
} reach_item;

enum { REACH_MOST_ITEMS = 160 };

typedef struct turn_reach {
    const board_state *state;
    summary_cache *summaries;
    entity_set left_out;
    int32_t dearest; /* the highest cost of any item */
    uint32_t flags;  /* with MAY_DO_ANYTHING if nothing is known, but not for an item that must be
                        paid for */
    uint32_t events; /* a bit for each of `each` that is in use */
    yield given;     /* the events that need no item, such as the deaths of minions in play */
    yield once;
    yield each[YIELD_EVENTS];
    yield total;          /* `once`, and `each` as often as its event may happen */
    bool may_do_anything; /* through any item in reach */
    uint32_t count;
    reach_item items[REACH_MOST_ITEMS];
} turn_reach;

/* The cards `left_out` are taken never to be played. If it
 * `gives_up`, it stops at the first card in hand that may do anything, which leaves no bound at
 * all. */
void reach_find(turn_reach *reach, summary_cache *summaries, const board_state *state,
                entity_set left_out, bool gives_up);

/* What the cards in reach can see. */
sight reach_sight(const turn_reach *reach);

/* How many times over each copy of an item may have its effect. */
int32_t reach_doubling(const turn_reach *reach, const reach_item *item);

/* How often a character of yours may yet attack the enemy hero. */
int32_t reach_swings(const turn_reach *reach, uint32_t slot);

#endif
