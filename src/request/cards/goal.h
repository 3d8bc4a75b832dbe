/* `find`: the hands that win, in the names and tags of the cards that a request already has. */
#ifndef OUTS_REQUEST_CARDS_GOAL_H
#define OUTS_REQUEST_CARDS_GOAL_H

#include "request/cards/zones.h"

/* For one turn: fills the position's `finds`. */
bool goal_read_for_turn(card_asking *cards);

/* For an opening: a list of {tag: count or [least, most]}, spelt as the cards are. Every word must
 * match a card. NULL on failure. */
json_t *goal_read_for_opening(card_asking *cards);

#endif
