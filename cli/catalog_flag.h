/* --catalog, for each command that may need cards. */
#ifndef OUTS_CLI_CATALOG_FLAG_H
#define OUTS_CLI_CATALOG_FLAG_H

#include "command.h"

extern const flag catalog_flags[];

/* Loads the file into the call's engine, if the flag was given. */
bool catalog_flag_load(invocation *call);

#endif
