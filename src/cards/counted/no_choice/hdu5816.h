/* One case of HDU 5816, by the quickest method that fits it. */
#ifndef OUTS_CARDS_COUNTED_NO_CHOICE_HDU5816_H
#define OUTS_CARDS_COUNTED_NO_CHOICE_HDU5816_H

#include "cards/counted/no_choice.h"
#include "cards/counted/no_choice/small_deck.h"

typedef struct hdu5816_case {
    uint32_t health;
    uint32_t draw_cards;
    uint32_t damage_cards;
    const uint32_t *damages;
} hdu5816_case;

/* Adds the reduced fraction to `out`. `watcher` may be NULL. */
bool hdu5816_answer(small_decks *kept, const hdu5816_case *asked, const watch *watcher, text *out,
                    failure *why);

#endif
