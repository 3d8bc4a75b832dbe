#ifndef OUTS_CATALOG_TEXT_RESOLVE_ORACLE_H
#define OUTS_CATALOG_TEXT_RESOLVE_ORACLE_H

#include "cards/ability/printed_card.h"

/* Where the grammar looks for the cards that a text names, tokens among them. Each function puts
 * at most `most` cards in `found`, always in the same order, and returns how many it put. The
 * grammar chooses among them by their stats and by the card that makes them. */
typedef struct card_oracle {
    void *context;
    /* The cards with just this name, in any letter case. */
    uint32_t (*named)(void *context, const char *name, const printed_card **found, uint32_t most);
    /* The cards whose id starts so: "EX1_116" finds EX1_116 and EX1_116t. */
    uint32_t (*with_id_prefix)(void *context, const char *prefix, const printed_card **found,
                               uint32_t most);
    /* The minions and weapons with that Attack, and that Health or Durability. It may be slow. */
    uint32_t (*with_stats)(void *context, int32_t attack, int32_t health,
                           const printed_card **found, uint32_t most);
} card_oracle;

#endif
