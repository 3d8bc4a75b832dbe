/* `tags` and `find`: names that refer to the cards that a position already has. */
#ifndef OUTS_REQUEST_CARDS_GOAL_H
#define OUTS_REQUEST_CARDS_GOAL_H

#include "request/cards/zones.h"

bool goal_read_tags(card_asking *cards);
bool goal_read_find(card_asking *cards);

#endif
