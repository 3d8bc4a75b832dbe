/* The answer of cards.opening, as text and as a curve. */
#ifndef OUTS_RENDER_OPENING_H
#define OUTS_RENDER_OPENING_H

#include <jansson.h>

#include "core/text.h"

void opening_text(const json_t *answer, text *out);
void opening_svg(const json_t *answer, text *out);

/* "Magic, 60 cards, going first, up to 2 mulligans". */
void opening_add_setting(text *out, const json_t *answer);

#endif
