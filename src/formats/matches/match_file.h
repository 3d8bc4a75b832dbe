/* A file of matches, of whatever kind. */
#ifndef OUTS_FORMATS_MATCH_FILE_H
#define OUTS_FORMATS_MATCH_FILE_H

#include "darts/match/record.h"

/* `game` has the rules that the file doesn't give. `records` starts empty, and the caller clears
 * it, even after a failure. */
bool match_file_read(const char *bytes, size_t length, const dart_game *game,
                     match_records *records, failure *why);

/* Whether a file is one for match_file_read, rather than darts thrown in practice. A table with
 * both legs and targets may be either, so `if_either` is the answer for that. */
bool match_file_holds_matches(const char *bytes, size_t length, bool if_either);

#endif
