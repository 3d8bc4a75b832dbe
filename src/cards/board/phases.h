/* A move is a row of phases. Nothing dies within a phase: when it and all that it set off have
 * finished, the dying leave together, and their Deathrattles make a phase of their own. */
#ifndef OUTS_CARDS_BOARD_PHASES_H
#define OUTS_CARDS_BOARD_PHASES_H

#include "cards/board/run.h"

/* False ends the move early. A phase asks no chance; what it schedules may. */
typedef bool phase(board_run *run);

/* Goes on with the row, which ends with NULL, from the running frame's step. A forced frame is
 * inside another's phase, so nothing dies between its own. */
void phases_run(board_run *run, phase *const *phases);

/* A frame with this node removes the dying, again and again until there are none. */
extern const ability_node deaths_step;

#endif
