/* Makes a position ready to play. */
#ifndef OUTS_CARDS_COUNTED_COMPILE_BUILD_H
#define OUTS_CARDS_COUNTED_COMPILE_BUILD_H

#include "cards/counted/game.h"

/* Clear it even after a failure. It borrows `turn`, and must not move. */
bool game_build(game *made, const position *turn, failure *why);
void game_clear(game *gone);

#endif
