/* A card for cards.odds, from wherever it is defined, with the verdict on it. Each function that
 * makes one fills a reading that starts as {0}. The caller clears the card and the reading, even
 * after a failure. */
#ifndef OUTS_CATALOG_READING_H
#define OUTS_CATALOG_READING_H

#include "catalog/library.h"
#include "catalog/lower/lower.h"
#include "formats/field.h"

/* {0} is that of a card which does just what its effects say. */
typedef struct card_reading {
    card_verdict verdict;
    json_t *written; /* the card's JSON, if it came as effects; borrowed */
    arena memory;
    bool is_real; /* its effects stand for a card of the game */
} card_reading;

void reading_clear(card_reading *reading);

/* The library takes a moment to start, so it is opened only for a card that needs it. `open` gives
 * NULL if memory ran out. */
typedef struct library_opener {
    void *context;
    const card_library *(*open)(void *context);
} library_opener;

/* These four fail only if memory runs out. */
bool read_library_card(const card_library *library, uint32_t index, const char *name, card *made,
                       card_reading *reading, failure *why);
bool read_defined_card(const card_library *library, const defined_card *defined, const char *name,
                       card *made, card_reading *reading, failure *why);
bool read_unknown_card(const char *name, card *made, card_reading *reading, failure *why);

/* A card that the user wrote, whose `tree` is yet to be read from `words`. They may name the cards
 * of the object `others`, which may be NULL. */
bool read_card_text(const card_library *library, card_to_lower source, const char *words,
                    const json_t *others, card *made, card_reading *reading, failure *why);

/* An entry of data/cards.json. */
bool read_built_in_card(json_t *entry, const char *name, card *made, card_reading *reading,
                        failure *why);

/* One of a request's `cards`, from its effects or its `text`, which may name the others. */
bool read_user_card(const field *at, library_opener library, const char *name, card *made,
                    card_reading *reading);

#endif
