/* A match as a request gives it. */
#ifndef OUTS_FORMATS_MATCH_JSON_H
#define OUTS_FORMATS_MATCH_JSON_H

#include "darts/match/record.h"
#include "formats/field.h"

/* Adds the match to `records`. `game` holds the rules that the match doesn't give itself. The
 * players' skills are checked, but not kept. */
bool field_match(const field *at, const dart_game *game, match_records *records);

/* Changes what `start`, `legs` and `sets` of `object` give. */
bool field_amend_format(const field *object, match_record *match);

#endif
