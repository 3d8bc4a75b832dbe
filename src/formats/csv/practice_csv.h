/* Files of throws: counts, a visit a row, a dart a row, positions, or bare scores. */
#ifndef OUTS_FORMATS_PRACTICE_CSV_H
#define OUTS_FORMATS_PRACTICE_CSV_H

#include "core/text.h"
#include "darts/fit/practice.h"
#include "formats/csv/row_notes.h"

typedef struct practice_file {
    const char *player; /* whose rows to read; may be NULL if the file has one player */
    dart_bed target;    /* of rows that name none, and the only one read; BED_MISS if not given */

    text player_found; /* as the file spells it */
    row_notes unread;
    size_t wrong_totals; /* rows whose darts were read, but don't add up to their total */
    uint32_t first_wrong_total;
} practice_file;

/* Adds the darts to `session`. The caller clears `file`, even after a failure. */
bool practice_csv_read(const char *bytes, size_t length, practice_file *file, practice *session,
                       failure *why);
void practice_file_clear(practice_file *file);

#endif
