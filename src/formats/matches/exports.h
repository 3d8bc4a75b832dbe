/* Matches as scoring apps store them. An app may add keys at any time, so unknown ones are passed
 * over. Each reader adds one match to `records`; `game` has the rules that the app doesn't give. */
#ifndef OUTS_FORMATS_EXPORTS_H
#define OUTS_FORMATS_EXPORTS_H

#include "darts/match/record.h"
#include "formats/field.h"

bool autodarts_read(const field *at, const dart_game *game, match_records *records);
bool n01_read(const field *at, const dart_game *game, match_records *records);

#endif
