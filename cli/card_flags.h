/* What the card commands share: a list given as text or as a file, and users' card files. */
#ifndef OUTS_CLI_CARD_FLAGS_H
#define OUTS_CLI_CARD_FLAGS_H

#include "command.h"

/* Where a search stops with bounds, and what it may use. */
extern const flag budget_flags[];

/* --list-format. */
extern const flag list_format_flags[];

/* --cards. */
extern const flag card_file_flags[];

/* Puts the cards of each --cards file into the request, over any of the same name. */
bool card_files_load(invocation *call);

/* Sets `key` to the text of the file that `given` names, or else to `given` itself. */
bool card_list_set(invocation *call, const char *key, const char *given);

/* Sets `key` to all the values of a flag that adds up when it is repeated. */
bool card_flag_gather(invocation *call, const char *name, const char *key);

#endif
