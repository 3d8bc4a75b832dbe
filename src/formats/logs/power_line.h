/* The fields of a line of Power.log. Names of cards and players may hold anything, spaces and
 * brackets too, and come before the fields that matter, so fields are sought from the right. */
#ifndef OUTS_FORMATS_LOGS_POWER_LINE_H
#define OUTS_FORMATS_LOGS_POWER_LINE_H

#include "formats/logs/tags.h"

/* Moves past `start`, if the line begins with it. */
static inline bool line_skip(log_span *line, const char *start)
{
    if (!log_span_starts(*line, start)) {
        return false;
    }
    line->bytes += strlen(start);
    line->length -= strlen(start);
    return true;
}

/* Cuts the line at the last `key`, such as " tag=", and gives all that came after it. */
bool line_cut(log_span *line, const char *key, log_span *after);

/* Up to the first space or closing bracket. */
log_span line_word(log_span line);

/* The word after the last `key`; empty if there is none. */
log_span line_field(log_span line, const char *key);

/* The number of "64", "GameEntity" or "[entityName=Wisp id=64 ...]". False for a player's name. */
bool line_entity(log_span written, int32_t *id);

#endif
