/* A card from its JSON, checked in full. */
#ifndef OUTS_FORMATS_CARD_JSON_H
#define OUTS_FORMATS_CARD_JSON_H

#include "cards/counted/card.h"
#include "formats/field.h"

/* Reads the object at `at`, such as cards.Shiv. `text` is a known key but is refused here: turn
 * it into effects first. Clear `made` even after a failure. */
bool card_from_json(const field *at, const char *name, card *made);

/* New JSON that reads as the same card, but for whether it is playable. NULL if memory ran out. */
json_t *card_to_json(const card *written);

/* Makes `blank`, `draw N` or `deal N`, and sets `*known` to whether `name` is one of those. */
bool card_always_defined(const char *name, card *made, bool *known, failure *why);

#endif
