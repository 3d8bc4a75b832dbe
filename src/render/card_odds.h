/* An answer to cards.odds, as text and as a picture. */
#ifndef OUTS_RENDER_CARD_ODDS_H
#define OUTS_RENDER_CARD_ODDS_H

#include <jansson.h>

#include "core/text.h"

void card_odds_text(const json_t *answer, text *out);

/* Draws the parts that the answer has, or the one that its `picture` names. */
void card_odds_svg(const json_t *answer, text *out);

#endif
