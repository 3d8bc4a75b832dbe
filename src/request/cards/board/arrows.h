/* What the picture of a lethal needs beyond the rest of the answer. */
#ifndef OUTS_REQUEST_CARDS_BOARD_ARROWS_H
#define OUTS_REQUEST_CARDS_BOARD_ARROWS_H

#include "request/cards/board/position.h"

/* Sets the answer's `position`, and `arrows`: the moves of its `plan` up to the first fork, each
 * with its `words`, and with `from` and `to` as places of that first position. */
bool answer_arrows(const board_position *position);

#endif
