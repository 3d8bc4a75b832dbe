/* From a card's ability tree to a card of the counted model. The rule throughout is that a card
 * never does better in the model than in the game. docs/reference/real-cards.md says what comes of
 * each kind of text. */
#ifndef OUTS_CATALOG_LOWER_LOWER_H
#define OUTS_CATALOG_LOWER_LOWER_H

#include "cards/board/card.h"
#include "cards/counted/card.h"
#include "catalog/lower/verdict.h"

/* Where the lowering looks up the cards that a tree names. */
typedef struct card_finder {
    void *context;
    /* NULL for a card whose abilities are not known. */
    const board_card *(*find)(void *context, const char *reference);
    /* Adds the name under which a position would hold that card. */
    void (*write_name)(void *context, const char *reference, text *out);
} card_finder;

typedef struct card_to_lower {
    const printed_card *printed;
    const ability_node *tree;
    int32_t cost; /* these two may be larger than a printed card holds */
    int32_t attack;
    bool is_users; /* a word that is not understood may be a slip, so it is never passed over */
} card_to_lower;

/* Makes the card under `name`. The verdict's words live in `memory`. False if memory ran out, and
 * even then the caller clears `made`. */
bool lower_card(const card_to_lower *source, const char *name, const card_finder *finder,
                arena *memory, card *made, card_verdict *verdict);

#endif
