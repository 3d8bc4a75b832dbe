/* The answers to cards.play and cards.lethal, as text and as a picture. */
#ifndef OUTS_RENDER_HEARTHSTONE_H
#define OUTS_RENDER_HEARTHSTONE_H

#include <jansson.h>

#include "core/text.h"

void play_text(const json_t *answer, text *out);
void lethal_text(const json_t *answer, text *out);

/* Needs the answer's `position` and `arrows`; see request/cards/board/arrows.h. */
void lethal_svg(const json_t *answer, text *out);

/* "Lethal", "No lethal found", "Chance of lethal: 1/3 = 33.33%, 1 in 3". */
void lethal_add_verdict(text *out, const json_t *answer, bool in_full);

/* A line of a plan and all below it, indented by `depth` steps. */
void lethal_add_plan(text *out, const json_t *line, size_t depth);

/* A card's keywords and its state, such as "taunt asleep". */
void play_add_traits(text *out, const json_t *card);

#endif
