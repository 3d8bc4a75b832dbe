/* The man page and the bash completions, which the build writes from the table of commands. */
#ifndef OUTS_CLI_MANUAL_H
#define OUTS_CLI_MANUAL_H

#include <stdio.h>

void write_man_page(FILE *out);
void write_completions(FILE *out);

#endif
