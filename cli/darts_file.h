/* A user's CSV file, which goes into a request as text. */
#ifndef OUTS_CLI_DARTS_FILE_H
#define OUTS_CLI_DARTS_FILE_H

#include "command.h"

/* invocation_ask, with the file under `key`. A refusal of that key names the file instead. */
json_t *darts_ask_of_file(invocation *call, const char *ask, const char *key, const char *path);

#endif
