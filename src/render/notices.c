#include "render/notices.h"

#include <string.h>

#include "core/utf8.h"
#include "render/answer_values.h"

enum { LINE_WIDTH = 80 };

static void add_wrapped(text *out, const char *label, const char *sentence)
{
    size_t column = strlen(label);
    text_add(out, label);
    while (*sentence) {
        size_t length = strcspn(sentence, " ");
        size_t width = utf8_width(sentence, length);
        bool fits = column + 1 + width <= LINE_WIDTH;
        text_add(out, fits ? " " : "\n  ");
        text_add_bytes(out, sentence, length);
        column = (fits ? column + 1 : 2) + width;
        sentence += length + (sentence[length] == ' ');
    }
    text_add(out, "\n");
}

static void add_left_out(text *out, const json_t *leg)
{
    text_printf(out, "Warning: leg %.0f ", number_at(leg, "leg"));
    if (json_object_get(leg, "match")) {
        text_printf(out, "of match %.0f ", number_at(leg, "match"));
    }
    text_printf(out, "was left out. Visit %.0f", number_at(leg, "visit"));
    if (json_object_get(leg, "line")) {
        text_printf(out, ", on line %.0f", number_at(leg, "line"));
    }
    text_add(out, ": ");
    text_add_printable(out, string_at(leg, "reason"));
    text_add(out, ".\n");
}

void notices_add(text *out, const json_t *answer)
{
    const json_t *warnings = json_object_get(answer, "warnings");
    const json_t *unread = json_object_get(answer, "unread");
    const json_t *left_out = json_object_get(answer, "left_out");
    size_t count = json_array_size(warnings) + json_array_size(unread) + json_array_size(left_out);
    text_add(out, count > 0 ? "\n" : "");
    for (size_t i = 0; i < json_array_size(left_out); i++) {
        add_left_out(out, json_array_get(left_out, i));
    }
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
