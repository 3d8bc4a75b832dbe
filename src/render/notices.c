#include "render/notices.h"

#include <string.h>

#include "render/answer_values.h"

enum { LINE_WIDTH = 80 };

static void add_wrapped(text *out, const char *label, const char *sentence)
{
    size_t column = strlen(label);
    text_add(out, label);
    while (*sentence) {
        size_t length = strcspn(sentence, " ");
        bool fits = column + 1 + length <= LINE_WIDTH;
        text_add(out, fits ? " " : "\n  ");
        text_add_bytes(out, sentence, length);
        column = (fits ? column + 1 : 2) + length;
        sentence += length + (sentence[length] == ' ');
    }
    text_add(out, "\n");
}

void notices_add(text *out, const json_t *answer)
{
    const json_t *warnings = json_object_get(answer, "warnings");
    const json_t *unread = json_object_get(answer, "unread");
    text_add(out, json_array_size(warnings) + json_array_size(unread) > 0 ? "\n" : "");
    for (size_t i = 0; i < json_array_size(warnings); i++) {
        add_wrapped(out, "Warning:", json_string_value(json_array_get(warnings, i)));
    }
    for (size_t i = 0; i < json_array_size(unread); i++) {
        const json_t *row = json_array_get(unread, i);
        text_printf(out, "Warning: line %.0f was not read: ", number_at(row, "line"));
        text_add_printable(out, string_at(row, "reason"));
        text_add(out, ".\n");
    }
}
