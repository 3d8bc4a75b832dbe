/* What a Dark Gift and a Bonus Effect may give. */
#ifndef OUTS_CARDS_BOARD_GIFTS_H
#define OUTS_CARDS_BOARD_GIFTS_H

#include <stdbool.h>
#include <stdint.h>

typedef struct gift {
    int8_t attack;
    int8_t health;
    int8_t cost;
    int8_t least_attack; /* of a minion that can get it */
    uint32_t keywords;   /* a minion that has one of them can't */
    const char *enchantment;
    bool goes_on_top;
} gift;

enum { DARK_GIFTS = 10, BONUS_EFFECTS = 8 };

extern const gift dark_gifts[DARK_GIFTS];
extern const uint32_t bonus_effects[BONUS_EFFECTS]; /* keywords */

#endif
