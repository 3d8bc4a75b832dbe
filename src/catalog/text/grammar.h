/* From a Hearthstone card's English text to its ability tree. docs/internals/card-text.md describes
 * the method. */
#ifndef OUTS_CATALOG_TEXT_GRAMMAR_H
#define OUTS_CATALOG_TEXT_GRAMMAR_H

#include "cards/ability/tree.h"
#include "catalog/text/resolve/oracle.h"

/* The rules, indexed for speed. It never changes, so threads may share one. */
typedef struct grammar grammar;

/* Takes about a millisecond, so make one when the first text is read, and keep it. It lives in
 * `memory`. NULL if memory ran out. */
const grammar *grammar_make(arena *memory);

/* The card's tree, a SORT_ABILITY in `memory`. No text makes it fail: what is not understood
 * becomes `unknown("phrase")`. It is NULL only if memory ran out. `card_text` may be NULL, and so
 * may `oracle`, in which case no card is known by name. */
ability_node *grammar_read(const grammar *rules, arena *memory, const printed_card *card,
                           const char *card_text, const card_oracle *oracle);

#endif
