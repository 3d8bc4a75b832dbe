/* Files of throws: counts, tallies, a visit a row, a dart a row, positions, or bare scores. */
#ifndef OUTS_FORMATS_PRACTICE_CSV_H
#define OUTS_FORMATS_PRACTICE_CSV_H

#include "core/text.h"
#include "darts/fit/practice.h"
#include "formats/csv/row_notes.h"

typedef struct practice_file {
    const char *player; /* whose rows to read; may be NULL if the file has one player */
    double rim;         /* of the board, in mm, for positions on which it is 1 */
    dart_bed target;    /* of rows that name none, and the only one read; BED_MISS if not given */

    bool guessed_totals; /* its numbers were taken for visits, though no heading says so */
    bool guessed_target;
    uint32_t first_wrong_total;
    size_t wrong_totals; /* rows whose darts were read, but don't add up to their total */
    text player_found;   /* as the file spells it */
    row_notes unread;
} practice_file;

/* Adds the darts to `session`. The caller clears `file`, even after a failure. */
bool practice_csv_read(const char *bytes, size_t length, practice_file *file, practice *session,
                       failure *why);
void practice_file_clear(practice_file *file);

#endif
