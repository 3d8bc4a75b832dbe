/* A list that a request gives as {name: count}. */
#ifndef OUTS_FORMATS_DECKS_DECK_COUNTS_H
#define OUTS_FORMATS_DECKS_DECK_COUNTS_H

#include "formats/decks/deck_list.h"
#include "formats/field.h"

/* `at` is an object, or is absent. */
bool field_deck_counts(const field *at, deck_list *list);

#endif
