/* What a Dark Gift and a Bonus Effect may give. */
#ifndef OUTS_CARDS_BOARD_GIFTS_H
#define OUTS_CARDS_BOARD_GIFTS_H

#include "cards/board/run.h"

typedef struct gift {
    const char *words; /* for a player */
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
extern const gift bonus_effects[BONUS_EFFECTS]; /* each is one keyword */

/* One of those of the `gifts` that suit the minion, by chance; NULL if none does, or the run waits.
 */
const gift *gifts_roll(board_run *run, const gift *gifts, uint32_t count, uint32_t slot);

#endif
