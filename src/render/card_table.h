/* Answers to cards.deck and cards.search, as a table of cards. */
#ifndef OUTS_RENDER_CARD_TABLE_H
#define OUTS_RENDER_CARD_TABLE_H

#include <jansson.h>

#include "core/text.h"

void card_deck_text(const json_t *answer, text *out);
void card_search_text(const json_t *answer, text *out);

#endif
