/* The names and tags of a request's cards, for the keys that refer to cards it already has. */
#ifndef OUTS_REQUEST_CARDS_CARD_INDEX_H
#define OUTS_REQUEST_CARDS_CARD_INDEX_H

#include "request/cards/zones.h"

/* Each word's value is the place of a card that matches it. */
typedef struct card_index {
    card_asking *cards;
    name_index words;
    bool with_tags;
    size_t unmatched;
} card_index;

/* Clear it even after a failure. */
bool card_index_init(card_index *index, card_asking *cards, bool with_tags);
void card_index_clear(card_index *index);

/* The entries for the word that `typed` is; or, if `begun` allows, for the one that it starts. */
name_range card_index_match(const card_index *index, const char *typed, bool begun);

/* For the list reader. It borrows `index`. */
name_oracle card_index_oracle(card_index *index);

/* A word that nearly matches is a slip if it was typed; a program may well ask for a card that
 * this deck lacks. */
typedef enum unmatched_rule {
    UNMATCHED_WARNS,
    UNMATCHED_SLIP_FAILS,
    UNMATCHED_FAILS
} unmatched_rule;

bool card_index_report(card_index *index, const field *at, const char *typed, unmatched_rule rule);

#endif
