/* A Hearthstone position from flags, a saved file or a log. */
#ifndef OUTS_CLI_BOARD_FLAGS_H
#define OUTS_CLI_BOARD_FLAGS_H

#include "command.h"

extern const flag board_flags[];

/* Completes the request's position, and loads the catalogue. Of a saved request for another
 * question than `ask`, only the position is taken. */
bool board_flags_load(invocation *call, const char *ask);

/* Saves the position if that was asked for, prints the answer, and releases it. */
outs_status board_flags_finish(invocation *call, json_t *answer);

#endif
