/* Auras, and the prices of cards in hand. Both are worked out afresh from the rest of the state. */
#ifndef OUTS_CARDS_BOARD_AURAS_H
#define OUTS_CARDS_BOARD_AURAS_H

#include "cards/board/run.h"

void auras_update(board_run *run);

static inline void auras_update_if_changed(board_run *run)
{
    if (run->changed) {
        auras_update(run);
    }
}

#endif
