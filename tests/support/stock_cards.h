/* Simple cards that the pruning rules act on, and those that must turn each rule off. */
#ifndef OUTS_TESTS_STOCK_CARDS_H
#define OUTS_TESTS_STOCK_CARDS_H

#include <jansson.h>

#include "support/random.h"

/* Cards 0 and 1 of a position draw and deal; the others are anything in stock. */
json_t *stock_card(dice *roll, int place);

/* Likewise from cards that look, search and make mana. The first two places can only be held. */
json_t *digging_card(dice *roll, int place);

#endif
