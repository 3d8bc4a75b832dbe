/* An opening by a walk over every deal, mulligan and draw of single cards, in fractions. It knows
 * nothing of groups, and so serves only for small decks. */
#ifndef OUTS_TESTS_PLAIN_EVERY_DEAL_H
#define OUTS_TESTS_PLAIN_EVERY_DEAL_H

#include <stdbool.h>
#include <stdint.h>

#include <gmp.h>

enum { PLAIN_OPENING_CARDS = 16, PLAIN_OPENING_PLACES = 4 };

/* Sets of cards are bits. */
typedef struct plain_place {
    uint32_t cards;
    int least;
    int most; /* -1 for a plain count */
} plain_place;

typedef struct plain_goal_hand {
    plain_place places[PLAIN_OPENING_PLACES];
    int count;
} plain_goal_hand;

typedef struct plain_opening {
    int size;
    plain_goal_hand hands[PLAIN_OPENING_PLACES];
    int hand_count;
    bool replaces; /* Hearthstone's mulligan, and not the London one */
    int dealt;
    int draws;
    int mulligans;
    int free_mulligans;
} plain_opening;

/* Before the deal, after `taken` mulligans. */
void every_deal_odds(const plain_opening *asked, int taken, mpq_t odds);

/* With the best choice for a hand. */
void every_deal_hand_odds(const plain_opening *asked, uint32_t hand, int taken, mpq_t odds);

/* On keeping the cards `kept` of a hand. */
void every_deal_keep_odds(const plain_opening *asked, uint32_t hand, uint32_t kept, mpq_t odds);

#endif
