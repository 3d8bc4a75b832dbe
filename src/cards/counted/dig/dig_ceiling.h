/* An upper bound that costs one look-up, for decks in which the cards run out before the mana does.
 * It comes from a game in which every card is free, each helper that is seen earns as many more
 * cards to see as it would show, and any piece or search that is seen fills a place in the hand. */
#ifndef OUTS_CARDS_COUNTED_DIG_CEILING_H
#define OUTS_CARDS_COUNTED_DIG_CEILING_H

#include "cards/counted/dig/dig_game.h"

/* Cards to see. A sift's later cards are likelier to be good, so they are counted apart. */
typedef struct credit {
    int32_t plain, sifted;
} credit;

/* {0} bounds nothing. */
typedef struct dig_ceiling {
    uint32_t *odds; /* out of DIG_SURE */
    uint64_t bytes;
    int32_t most_outs, most_cards;
    credit ahead[DIG_MOST_NUMBER + 1]; /* of each op and those after it */
} dig_ceiling;

/* Leaves it empty if the bound doesn't hold, would say little or doesn't fit. False if memory ran
 * out. */
bool dig_ceiling_fill(dig_ceiling *made, const dig_game *dig, uint64_t most_bytes);
void dig_ceiling_clear(dig_ceiling *gone);

/* For a state of the hopeful sketch. */
uint32_t dig_ceiling_of(const dig_ceiling *ceiling, const dig_game *dig, const dig_state *now,
                        int32_t shortfall);

#endif
