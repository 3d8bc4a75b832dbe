/* The position that a cards.odds request describes, and what its answer must say about it. */
#ifndef OUTS_REQUEST_CARDS_POSITION_JSON_H
#define OUTS_REQUEST_CARDS_POSITION_JSON_H

#include "request/cards/zones.h"

typedef struct asked_position {
    card_asking cards;  /* the position is `cards.pool.turn` */
    bool power_unknown; /* a code's hero has a power, but which is not known */
} asked_position;

/* `cards` must have been initialised. */
bool position_from_json(asked_position *asked);

void position_warn_of_unread_counters(card_asking *cards);

/* Sets `unmodelled`, `partial`, `at_least`, `no_bound` and `warnings`. */
void position_answer_caveats(asked_position *asked);

#endif
