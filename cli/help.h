/* --help, from the table of commands. */
#ifndef OUTS_CLI_HELP_H
#define OUTS_CLI_HELP_H

#include <stdio.h>

#include "command.h"

extern const char help_exit_statuses[];

/* The commands whose names start with `group`, such as "darts"; all of them for "". */
void help_overview(FILE *out, const char *group);

void help_command(FILE *out, const command *called);

#endif
