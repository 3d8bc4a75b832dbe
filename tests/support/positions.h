/* Positions for tests and benchmarks: typed ones from JSON, and random JSON. */
#ifndef OUTS_TESTS_POSITIONS_H
#define OUTS_TESTS_POSITIONS_H

#include <jansson.h>

#include "cards/counted/position.h"
#include "support/random.h"

/* Reads a well-formed request that needs no catalogue. Aborts on any other. */
void position_of_json(position *made, json_t *request);

typedef enum position_style {
    STYLE_ANY,    /* every effect and every key */
    STYLE_STOCK,  /* a larger hand of simple cards: where pruning does most */
    STYLE_FREE,   /* no choice matters, or very nearly */
    STYLE_DIGGING /* cantrips, tutors and lands, mostly with `find` */
} position_style;

/* A small position, with at most `most_deck` cards in its shuffled deck. */
json_t *random_position(dice *roll, position_style style, uint32_t most_deck);

/* A turn of cantrips, tutors and mana, of so many different cards, with a hand to find. */
json_t *random_dig(dice *roll, uint32_t kinds);

/* Whether luck decides the position, once its health, if it has one, has been moved to that end.
 * The plain search is the judge, so that a fault of the tuned one can't hide its own cases. */
bool let_luck_decide(dice *roll, json_t *request);

#endif
