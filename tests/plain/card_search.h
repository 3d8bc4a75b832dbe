/* Expectimax over the plain rules: fractions, a memo of whole states, and no pruning. */
#ifndef OUTS_TESTS_CARD_SEARCH_H
#define OUTS_TESTS_CARD_SEARCH_H

#include "plain/card_rules.h"

typedef struct plain_search {
    plain_table table;
    plain_state start;
    struct plain_entry **buckets;
    size_t bucket_count;
    uint64_t states;
    uint64_t most_states; /* past this it gives up, and its odds mean nothing */
} plain_search;

void plain_search_init(plain_search *made, const position *turn, uint64_t most_states);
void plain_search_clear(plain_search *gone);

static inline bool plain_search_gave_up(const plain_search *search)
{
    return search->states > search->most_states;
}

/* The odds after one move, and after the opening attack and `draws` draws. */
void plain_move_odds(plain_search *search, const plain_state *now, const plain_option *move,
                     mpq_t odds);
void plain_opening_odds(plain_search *search, const plain_state *start, uint32_t draws, mpq_t odds);

#endif
