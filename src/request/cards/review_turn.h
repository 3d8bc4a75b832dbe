/* One turn of a review: its odds, and whether a sure win was missed. */
#ifndef OUTS_REQUEST_CARDS_REVIEW_TURN_H
#define OUTS_REQUEST_CARDS_REVIEW_TURN_H

#include "request/question.h"

typedef struct turn_facts {
    bool deck_listed; /* the deck is from the player's list */
    bool won;
    bool went_on; /* the game had another turn */
} turn_facts;

/* Adds the review's keys to `turn`. `budget` holds the keys that each search gets. A position that
 * is refused gives the turn an `error`; the call fails only if memory runs out. */
bool review_turn(asking *ask, json_t *budget, turn_facts facts, json_t *turn);

#endif
