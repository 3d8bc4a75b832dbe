/* The tags that a deck's cards get: the request's `tags`, the list's own categories, and `land` and
 * a colour's letter for Magic's basic lands. */
#ifndef OUTS_REQUEST_CARDS_TAGS_H
#define OUTS_REQUEST_CARDS_TAGS_H

#include "request/cards/zones.h"

/* Whether a tag that the request gives is the whole of that tag, or adds to the list's. */
typedef enum tag_rule { TAGS_REPLACE, TAGS_ADD } tag_rule;

bool tags_read(card_asking *cards, tag_rule rule);

/* Says which cards a goal's `tag` counts, if it is one that only basic lands get by themselves. */
void tags_warn_of_lands(card_asking *cards, const char *tag);

#endif
