/* The rows of a file that could not be read. */
#ifndef OUTS_FORMATS_ROW_NOTES_H
#define OUTS_FORMATS_ROW_NOTES_H

#include "core/failure.h"

enum { ROW_NOTES_MOST = 10000 };

typedef struct row_note {
    uint32_t line;
    char reason[124];
} row_note;

/* Start it as {0}. */
typedef struct row_notes {
    row_note *kept;
    size_t count;
    size_t capacity;
} row_notes;

/* Turns the refusal of one row, which `why` holds, into a note. Still fails if the trouble is not
 * that row's alone, or after ROW_NOTES_MOST rows. */
bool row_notes_add(row_notes *notes, uint32_t line, failure *why);

/* Refuses a file in which so many rows make no sense that the rest are probably misread too.
 * `advice` says what a good file is like. */
bool row_notes_check(const row_notes *notes, size_t rows_read, const char *advice, failure *why);
void row_notes_clear(row_notes *notes);

#endif
