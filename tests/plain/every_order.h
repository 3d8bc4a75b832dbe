/* Plain methods for turns with no choices. */
#ifndef OUTS_TESTS_PLAIN_EVERY_ORDER_H
#define OUTS_TESTS_PLAIN_EVERY_ORDER_H

#include "cards/counted/no_choice.h"

/* Plays out every order of the deck. */
void plain_every_order(const free_turn *turn, mpq_t odds);

/* HDU 5816 with one mpz for each (size, sum), and ballot paths counted step by step. */
void plain_hdu5816(uint32_t health, uint32_t draw_cards, const uint32_t *damages,
                   uint32_t damage_cards, mpq_t odds);

#endif
