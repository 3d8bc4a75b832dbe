#include "request/darts/unread_rows.h"

void answer_set_unread(asking *ask, const row_notes *unread)
{
    json_t *list = json_array();
    for (size_t i = 0; i < unread->count; i++) {
        const row_note *note = &unread->kept[i];
        answer_append(
            ask, list,
            json_pack("{s:I,s:s}", "line", (json_int_t)note->line, "reason", note->reason));
    }
    answer_set(ask, "unread", list);
}
