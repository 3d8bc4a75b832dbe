/* --save, for every kind of position. */
#ifndef OUTS_CLI_POSITION_FILE_H
#define OUTS_CLI_POSITION_FILE_H

#include "command.h"

/* Writes `position`, with its version, where --save says. A failure is reported, and the answer
 * still stands. True if the file took standard output, which then has no room for the answer. */
bool position_save(invocation *call, json_t *position);

#endif
