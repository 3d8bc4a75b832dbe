/* A command's flags and operands, from argv. */
#ifndef OUTS_CLI_ARGUMENTS_H
#define OUTS_CLI_ARGUMENTS_H

#include "command.h"

enum { MOST_FLAGS = 96 };

/* Lists a command's flags, with --encoding if it takes files and --help last, and returns how many
 * there are. */
size_t arguments_list_flags(const command *called, const flag *flags[MOST_FLAGS]);

/* `argv[0]` is the last word of the command's name. Fills `given` and `operands`, which the
 * caller frees, and the request. With --help, nothing else is checked. */
bool arguments_read(invocation *call, int argc, char **argv);

#endif
