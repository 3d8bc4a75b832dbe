/* Moves and chance in a player's words. */
#ifndef OUTS_CARDS_BOARD_WORDING_H
#define OUTS_CARDS_BOARD_WORDING_H

#include "cards/board/rules.h"
#include "core/text.h"

/* "first" for 0, and so on to "tenth". */
const char *wording_ordinal(uint32_t place);

/* "the enemy hero", "Chillwind Yeti", "your second Wisp". With `own_side` it leaves out "your". */
void wording_add_entity(text *out, const board_state *state, uint32_t slot, bool own_side);

/* "Attack the enemy hero with Chillwind Yeti (4)", with no full stop. The move must be legal. */
void wording_add_move(text *out, const board_game *game, const board_state *state, board_move move);

/* "You draw Fireball", "Take Fireball", for the state that waits. */
void wording_add_branch(text *out, const board_state *state, const board_wait *wait,
                        uint32_t branch);

/* The card whose name those words end with; NULL for a character or a number. */
const printed_card *wording_card_of_branch(const board_state *state, const board_wait *wait,
                                           uint32_t branch);

#endif
