/* One card as cards.deck and cards.search show it. */
#ifndef OUTS_REQUEST_CARDS_CARD_ROW_H
#define OUTS_REQUEST_CARDS_CARD_ROW_H

#include "catalog/card_pool.h"
#include "request/question.h"

json_t *card_row(asking *ask, const catalog *cards, const card_source *source, const card *rules);

#endif
