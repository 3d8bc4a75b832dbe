/* The cards that a request names, in any of the shapes that it may name them in. */
#ifndef OUTS_REQUEST_CARDS_ZONES_H
#define OUTS_REQUEST_CARDS_ZONES_H

#include "catalog/card_pool.h"
#include "request/cards/engine_catalog.h"
#include "request/question.h"

/* A question about cards, while it is answered. */
typedef struct card_asking {
    asking *ask;
    card_pool pool;
    json_t *warnings;
    json_t *categories; /* the list's own, as [place, tag], until tags_read gives them out */
    bool lands_by_name; /* `land` rests on the names of the basic lands */
} card_asking;

library_opener engine_library_opener(outs_engine *engine);

/* Clear it even after a failure. */
bool card_asking_init(card_asking *cards, asking *ask);
void card_asking_clear(card_asking *cards);

/* Adds a warning, unless there are many already. */
void card_warn(card_asking *cards, const char *format, ...) PRINTF_LIKE(2, 3);

/* Start it as {0}, and clear it even after a failure. */
typedef struct card_zone {
    deck_list list;
    uint32_t *places; /* in the pool, for each entry */
} card_zone;

void zone_clear(card_zone *cards);

/* Besides typed text, a zone is {name: count} or, where order matters, a list of names. */
typedef enum zone_shape { ZONE_COUNTS, ZONE_ROW } zone_shape;

/* The names alone, not yet looked up. */
bool zone_read_names(card_asking *cards, const field *at, zone_shape shape, name_oracle names,
                     deck_list *list);

/* Any zone but the deck. */
bool zone_read(card_asking *cards, const field *at, zone_shape shape, card_zone *read);

/* What the question does with the deck, which decides whether a name may stand for itself. */
typedef enum deck_use {
    USE_HEARTHSTONE,
    USE_HEARTHSTONE_OR_OWN, /* a name that is no card's stands for itself */
    USE_OTHER_GAME,
    USE_DAMAGE,
    USE_FIND,
    USE_SHOW
} deck_use;

/* The deck, which must be read first, in the request's `list_format` if it names one. Without
 * `all_sections`, the entries outside its main section have the place POSITION_NO_CARD. */
bool zone_read_deck(card_asking *cards, const field *at, deck_use use, bool all_sections,
                    card_zone *read);

/* Warns of the pool's cards that are known only by an id or a name. */
void card_warn_of_unknown(card_asking *cards);

#endif
