/* An upper bound that costs a few look-ups. It comes from a game with no mana, in which each helper
 * that is seen earns more cards to see, and any piece or search that is seen fills a place in the
 * hand. Mana is turned into cards to see at a fixed rate, and every rate gives a bound (a
 * Lagrangian relaxation). There is a table for each of the first few. */
#ifndef OUTS_CARDS_COUNTED_DIG_CEILING_H
#define OUTS_CARDS_COUNTED_DIG_CEILING_H

#include "cards/counted/dig/dig_game.h"

enum { DIG_RATES = 3 };

/* Cards to see. A sift's later cards are likelier to be good, so they are counted apart. */
typedef struct credit {
    int32_t plain, sifted;
} credit;

/* {0} bounds nothing. */
typedef struct dig_ceiling {
    uint32_t *odds[DIG_RATES]; /* out of DIG_SURE; NULL for a rate that would say little */
    uint64_t bytes;
    int32_t most_outs, most_cards, most_sifted;
    credit ahead[DIG_MOST_NUMBER + 1];          /* of each op and those after it */
    credit earnings[DIG_MOST_KINDS][DIG_RATES]; /* of each helper */
    pile rationed;                              /* the sources of mana that use up a counter */
} dig_ceiling;

/* Leaves it empty if the bound doesn't hold or doesn't fit. False if memory ran out. */
bool dig_ceiling_fill(dig_ceiling *made, const dig_game *dig, uint64_t most_bytes);
void dig_ceiling_clear(dig_ceiling *gone);

/* For a state of the hopeful sketch. */
uint32_t dig_ceiling_of(const dig_ceiling *ceiling, const dig_game *dig, const dig_state *now,
                        int32_t shortfall);

#endif
