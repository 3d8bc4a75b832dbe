/* A card that is never played is as good as a blank, if it touches nothing but itself. */
#ifndef OUTS_CARDS_BOARD_PRUNING_HARMLESS_H
#define OUTS_CARDS_BOARD_PRUNING_HARMLESS_H

#include "cards/board/bound/notes.h"

/* `where` is WHILE_IN_HAND for a card that is made there, with WHILE_IN_DECK for any other. */
bool card_is_harmless(turn_notes *notes, const board_card *card, uint32_t where);

#endif
