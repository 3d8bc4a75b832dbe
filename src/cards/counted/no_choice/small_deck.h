/* HDU 5816 within the contest's limits, in machine words and with no allocation. */
#ifndef OUTS_CARDS_COUNTED_NO_CHOICE_SMALL_DECK_H
#define OUTS_CARDS_COUNTED_NO_CHOICE_SMALL_DECK_H

#include <stdbool.h>
#include <stdint.h>

enum {
    SMALL_MOST_CARDS = 20,
    SMALL_MOST_HEALTH = INT16_MAX / SMALL_MOST_CARDS, /* every sum fits 16 bits */
    SMALL_MOST_STOPPERS = SMALL_MOST_CARDS / 2        /* in a run that leaves a card in the deck */
};

/* What is kept from case to case. Start it as {0}. */
typedef struct small_decks {
    /* [draw cards][damage cards][damage cards in the run]; [0] is 1 once they are worked out */
    uint32_t weights[SMALL_MOST_CARDS + 1][SMALL_MOST_CARDS + 1][SMALL_MOST_STOPPERS + 1];
    bool narrow_vectors; /* as on a processor without AVX2 */
} small_decks;

typedef struct small_fraction {
    uint32_t numerator;
    uint32_t denominator;
} small_fraction;

/* The reduced chance to win. The health and the number of cards are within the limits above. */
small_fraction small_deck_odds(small_decks *kept, uint32_t health, uint32_t draw_cards,
                               const uint32_t *damages, uint32_t damage_cards);

#endif
