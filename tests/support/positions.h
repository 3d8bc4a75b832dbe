/* Positions for tests and benchmarks: typed ones from JSON, and random JSON. */
#ifndef OUTS_TESTS_POSITIONS_H
#define OUTS_TESTS_POSITIONS_H

#include <jansson.h>

#include "cards/position.h"
#include "support/random.h"

/* Reads a well-formed request that needs no catalogue. Aborts on any other. */
void position_of_json(position *made, json_t *request);

typedef enum position_style {
    STYLE_ANY,   /* every effect and every key */
    STYLE_STOCK, /* a larger hand of simple cards: where pruning does most */
    STYLE_FREE   /* no choice matters, or very nearly */
} position_style;

/* A small position, with at most `most_deck` cards in its shuffled deck. */
json_t *random_position(dice *roll, position_style style, uint32_t most_deck);

/* Gives it a health that luck decides, if a short search finds one. False if it has a health and
 * none is found. */
bool pick_close_health(dice *roll, json_t *request);

#endif
