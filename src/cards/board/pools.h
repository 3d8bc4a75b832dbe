/* The cards that a random card, or a Discover, may be. */
#ifndef OUTS_CARDS_BOARD_POOLS_H
#define OUTS_CARDS_BOARD_POOLS_H

#include "cards/board/run.h"

/* The format's cards that fit the filters of a `pool` node, less the card that asks. One that is
 * `discovered` keeps to your class and the neutral cards, unless its filters speak of classes. The
 * row lasts as long as the game. */
card_row pools_find(board_run *run, const ability_node *pool, bool discovered);

/* The class whose cards the run's side Discovers; LABEL_NEUTRAL if nothing tells. */
uint32_t pools_class(const board_run *run, const printed_card *asker);

#endif
