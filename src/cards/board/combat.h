/* Attacks. */
#ifndef OUTS_CARDS_BOARD_COMBAT_H
#define OUTS_CARDS_BOARD_COMBAT_H

#include "cards/board/run.h"

/* A frame with this node makes `self` attack `target`. */
extern const ability_node attack_step;

/* An attack that a card orders. It ignores Taunt and sleep, and uses up no attack. */
void combat_force(board_run *run, uint32_t attacker, uint32_t defender);

/* Gives the attack that is about to land a new defender. */
void combat_redirect(board_run *run, uint32_t defender);

#endif
