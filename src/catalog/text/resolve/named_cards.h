/* Which card a text means by a name. Dozens of cards are called Treant, so the stats that the text
 * gives decide, and then how near the card's id is to its maker's. */
#ifndef OUTS_CATALOG_TEXT_RESOLVE_NAMED_CARDS_H
#define OUTS_CATALOG_TEXT_RESOLVE_NAMED_CARDS_H

#include "catalog/text/resolve/oracle.h"
#include "core/text.h"

typedef struct wanted_card {
    const char *name; /* as the text has it, perhaps a plural; empty if it gives none */
    int32_t attack;   /* -1 if the text gives no stats */
    int32_t health;
    uint32_t keywords;
    uint8_t type; /* LABEL_COUNT for any */
} wanted_card;

/* With stats, the name may be loose: "a 2/2 Demon" is any such token of the maker's. NULL if no
 * card fits, or `oracle` is NULL. */
const printed_card *named_card_find(const card_oracle *oracle, const printed_card *maker,
                                    const wanted_card *wanted);

/* A token of the maker's that the text does not name. `sort` is "next" for the same card's next
 * form (Corrupted, Infused, a Twinspell's second), "greater" for a Spellstone's, "mini" or
 * "gigantic" for such a form, and "minion" or "power" for its only token of that type. NULL if
 * there is none. */
const printed_card *named_card_own(const card_oracle *oracle, const printed_card *maker,
                                   const char *sort);

/* Whether their ids differ only in what marks a token or a reprint. */
bool named_card_is_kin(const printed_card *card, const printed_card *maker);

/* Adds "[Name ID]". */
void named_card_write(const printed_card *card, text *out);

#endif
