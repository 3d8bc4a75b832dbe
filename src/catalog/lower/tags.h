/* The tags that a real card has in the counted model. */
#ifndef OUTS_CATALOG_LOWER_TAGS_H
#define OUTS_CATALOG_LOWER_TAGS_H

#include "cards/counted/card.h"
#include "catalog/lower/lower.h"

/* Only such an Attack is a tag, as "attack 1". */
enum { MOST_TAGGED_ATTACK = 1 };

/* NULL for one that is no tag. */
const char *label_tag(uint32_t label);
const char *keyword_tag(uint32_t keyword_bit);

/* A minion whose cost and stats are chosen with the deck is printed with none. */
bool facts_are_hidden(const card_to_lower *source);

bool add_printed_tags(const card_to_lower *source, card *tagged, failure *why);

#endif
