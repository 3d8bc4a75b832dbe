/* One card as cards.deck and cards.search show it. */
#ifndef OUTS_REQUEST_CARDS_CARD_ROW_H
#define OUTS_REQUEST_CARDS_CARD_ROW_H

#include "catalog/card_pool.h"
#include "request/question.h"

json_t *card_row(asking *ask, const catalog *cards, const card_provenance *source,
                 const card *rules);

/* Adds what the board knows of the card: `board_status` and, if it is one of Hearthstone's, its
 * numbers and its abilities. */
void card_row_add_board(asking *ask, json_t *row, const card_provenance *source, const char *name);

#endif
