/* What the questions about played matches read and answer alike. */
#ifndef OUTS_REQUEST_DARTS_PLAYED_H
#define OUTS_REQUEST_DARTS_PLAYED_H

#include "darts/match/scoring.h"
#include "formats/board_json.h"
#include "request/question.h"

#define DART_MATCH_KEYS "match", "file", "match_number", "start", "legs", "sets", DART_GAME_KEYS

/* Matches that have been scored. Start it as {0}. */
typedef struct played_matches {
    match_records records;
    const char *key; /* of the request, that held them */
    size_t first;    /* those asked about */
    size_t count;
    match_standing *standings; /* of those */
} played_matches;

/* Reads `match`, `matches` or the text under `file_key`, and keeps to `match_number` if that is
 * given. The caller clears `played`, even after a failure. */
bool darts_read_matches(const field *request, const char *file_key, played_matches *played);

/* Likewise, for a question about one match. */
bool darts_read_match(const field *request, played_matches *played);
void played_matches_clear(played_matches *played);

static inline const match_record *played_match(const played_matches *played, size_t place)
{
    return &played->records.matches[played->first + place];
}

/* Adds a match's faulty legs to the answer's `left_out`, which this makes if need be. */
void answer_left_out(asking *ask, const played_matches *played, size_t place);

/* All that darts.match answers. */
void answer_match(asking *ask, const played_matches *played);

#endif
