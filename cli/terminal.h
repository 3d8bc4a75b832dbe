/* What goes to standard error: messages and progress. And Ctrl-C. */
#ifndef OUTS_CLI_TERMINAL_H
#define OUTS_CLI_TERMINAL_H

#include "core/failure.h"

/* Prints "outs: message", after the answers so far, and returns the failure's status. */
outs_status terminal_report(const failure *why);

/* A line on standard error that leaves the exit status alone. */
void terminal_warn(const char *format, ...) PRINTF_LIKE(1, 2);

/* Between these, work that lasts over a second shows its progress on a terminal, and Ctrl-C asks
 * it to stop with what it has. */
void terminal_watch_begin(outs_engine *engine);
void terminal_watch_end(outs_engine *engine);

#endif
