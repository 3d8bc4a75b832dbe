#include "formats/csv/row_notes.h"

#include <inttypes.h>
#include <stdio.h>

#include "core/array.h"
#include "core/utf8.h"

bool row_notes_add(row_notes *notes, uint32_t line, failure *why)
{
    if (why->status != OUTS_INVALID) {
        return false;
    }
    if (notes->count == ROW_NOTES_MOST) {
        return fail_invalid(why, "line %" PRIu32 ": %s; over %d rows can't be read",
                            notes->kept[0].line, notes->kept[0].reason, ROW_NOTES_MOST);
    }
    if (!ARRAY_MAKE_ROOM(notes->kept, notes->count, notes->capacity)) {
        return fail_memory(why);
    }
    row_note *note = &notes->kept[notes->count++];
    note->line = line;
    (void)snprintf(note->reason, sizeof note->reason, "%.120s", why->message);
    utf8_mend(note->reason);
    return true;
}

bool row_notes_check(const row_notes *notes, size_t rows_read, const char *advice, failure *why)
{
    bool many = notes->count >= 5 && 4 * notes->count > rows_read;
    return notes->count == 0 || (rows_read > 0 && !many) ||
           fail_invalid(why, "line %" PRIu32 ": %s; %zu of %zu rows can't be read. %s",
                        notes->kept[0].line, notes->kept[0].reason, notes->count,
                        notes->count + rows_read, advice);
}

void row_notes_clear(row_notes *notes)
{
    free(notes->kept);
    *notes = (row_notes){0};
}
