/* A log doesn't give all of a position, and the defaults for the rest may flatter it: a card that
 * remembers a number reads as fresh, and "if your deck has no minions" holds for a deck of blanks.
 */
#ifndef OUTS_REQUEST_CARDS_LOG_DOUBTS_H
#define OUTS_REQUEST_CARDS_LOG_DOUBTS_H

#include <jansson.h>

#include "catalog/library.h"

#define LOG_DOUBTS_WARNING                                                                         \
    "the odds may be too high, as the log doesn't show all that these depend on: %s"

/* Start it as {0}, and clear its `names`. */
typedef struct log_doubts {
    text names;  /* of the cards in doubt, with commas between; empty if there are none */
    bool theirs; /* one of them is the enemy's, so that no win can be shown to do without it */
} log_doubts;

/* A copy of the logged position in which your cards that are in doubt do nothing. NULL if memory
 * ran out. */
json_t *log_doubts_find(const card_library *cards, const json_t *position, log_doubts *doubts);

#endif
