/* --log, --game-number and --turn: a position from one turn of a log. */
#ifndef OUTS_CLI_LOG_FLAGS_H
#define OUTS_CLI_LOG_FLAGS_H

#include "command.h"

extern const flag log_flags[];

/* Gives the request whatever of the turn's position it lacks. A `you.list` that it has fills in the
 * logged deck, and is taken out. So call it after the position's flags are read and the catalogue
 * is loaded. Without --log it does nothing. */
bool log_flags_load(invocation *call);

#endif
