/* A reading is a card in the effect notation with its status, as card_text_read gives it. */
#ifndef OUTS_CATALOG_READING_H
#define OUTS_CATALOG_READING_H

#include "cards/card.h"
#include "formats/field.h"

typedef enum card_status { STATUS_FULL, STATUS_PARTIAL, STATUS_UNMODELLED } card_status;

/* In the order of card_status, ending with NULL. */
extern const char *const CARD_STATUS_NAMES[];

card_status reading_status(const json_t *reading);

/* A new reading of a user's card, from its effects or its `text`; NULL on failure. */
json_t *reading_of_user_card(const field *at);

/* A new reading of a card of which nothing is known; NULL if memory ran out. */
json_t *reading_of_unknown_card(void);

/* A new reading of one of the cards that another reading `defines`; NULL if memory ran out. */
json_t *reading_of_token(json_t *defines, const char *name);

/* A new, unmodelled reading with the type of `reading`, and its cost and tags if they are within
 * the limits; NULL if memory ran out. */
json_t *reading_without_effects(const json_t *reading, const char *reason);

/* A refusal names `place`. Clear `made` even after a failure. */
bool reading_make_card(const json_t *reading, const char *name, const field *place, card *made);

#endif
