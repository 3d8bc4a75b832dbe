/* Matches in a table: a visit or a dart a row, in the order of play. */
#ifndef OUTS_FORMATS_MATCH_CSV_H
#define OUTS_FORMATS_MATCH_CSV_H

#include "darts/match/record.h"
#include "formats/matches/match_columns.h"

bool match_csv_read(const table *sheet, const match_columns *columns, const dart_game *game,
                    match_records *records, failure *why);

#endif
