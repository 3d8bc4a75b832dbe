/* Changing a card where it is: enchantments, Silence and transforms. */
#ifndef OUTS_CARDS_BOARD_ENCHANT_H
#define OUTS_CARDS_BOARD_ENCHANT_H

#include "cards/board/run.h"

void enchant(board_run *run, uint32_t slot, const modifier *change);

/* Attack, cost and keywords end with the turn; Health stays, as nothing sees it go. */
void enchant_briefly(board_run *run, uint32_t slot, const modifier *change);

/* Puts the abilities of `enchantment` on `host`, and returns its slot. Its memory is `that`. */
uint32_t enchant_with(board_run *run, uint32_t host, const board_card *enchantment);

void enchant_silence(board_run *run, uint32_t slot);

/* Makes it the card as printed again, as when it goes back to a hand or a deck. */
void enchant_reset(board_run *run, uint32_t slot);

/* `slot` stays where it is, and becomes what `model`, which is set aside, was. */
void enchant_transform(board_run *run, uint32_t slot, uint32_t model);

#endif
