/* A state as bytes, which are equal only for states that play alike. Between moves they don't
 * depend on which slots the entities happen to have. It holds all of a state, and is not quick. */
#ifndef OUTS_CARDS_BOARD_KEY_H
#define OUTS_CARDS_BOARD_KEY_H

#include "cards/board/state.h"
#include "core/text.h"

void board_add_whole_key(const board_state *state, text *key);

#endif
