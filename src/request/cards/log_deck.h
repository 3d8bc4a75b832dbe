/* Fills the blanks of a logged deck from the player's own list. */
#ifndef OUTS_REQUEST_CARDS_LOG_DECK_H
#define OUTS_REQUEST_CARDS_LOG_DECK_H

#include "request/question.h"

/* The rows that cards.deck gives for a deck code or a deck list. NULL on failure. */
json_t *log_deck_read_list(outs_engine *engine, const field *list);

/* The cards of `rows` that one of a game's `players` never drew, as {card: count}. NULL, with the
 * reason in `misfit`, if that player did not play this list. */
json_t *log_deck_undrawn(outs_engine *engine, const json_t *rows, const json_t *player,
                         failure *misfit);

/* Puts those cards in the place of as many blanks. False if memory ran out. */
bool log_deck_fill(json_t *position, json_t *undrawn);

json_int_t log_deck_blanks(const json_t *position);

#endif
