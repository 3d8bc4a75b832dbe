/* A user's file, which goes into a request as text. */
#ifndef OUTS_CLI_DARTS_FILE_H
#define OUTS_CLI_DARTS_FILE_H

#include "command.h"

/* --match-number, --start, --legs and --sets. */
extern const flag darts_match_flags[];

/* invocation_ask, with the file under `key`. A refusal of that key names the file instead. */
json_t *darts_ask_of_file(invocation *call, const char *ask, const char *key, const char *path);

/* Asks about the match in the command's one operand, and prints the answer. */
outs_status darts_answer_of_file(invocation *call, const char *ask);

#endif
