/* A line of moves as a player types it: "play Fireball enemy; attack you:1 enemy:2; end". */
#ifndef OUTS_FORMATS_MOVE_TEXT_H
#define OUTS_FORMATS_MOVE_TEXT_H

#include <jansson.h>

#include "core/failure.h"

/* The list of moves as JSON, for the one reader that checks them. NULL on failure; more than `most`
 * moves is a limit. */
json_t *move_text_read(const char *typed, size_t most, failure *why);

#endif
