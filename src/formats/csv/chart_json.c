/* Each entry becomes a row of a table, so that routes mean the same in either kind of file. */
#include "formats/csv/chart_json.h"

#include <string.h>

#include "formats/csv/table.h"
#include "formats/field.h"
#include "formats/json_text.h"

static const json_t *member_named(const json_t *object, const char *const *names)
{
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach ((json_t *)object, key, value) {
        if (cell_is_named(key, names)) {
            return value;
        }
    }
    return NULL;
}

static void add_words(text *row, const char *words)
{
    for (; *words; words++) {
        text_add_bytes(row, strchr("\"\t\r\n", *words) ? " " : words, 1);
    }
}

/* A bed, a list of them, or a list of such routes. A bed may be a number and a multiplier. */
static void add_value(text *row, const json_t *value, int depth)
{
    const json_t *number = member_named(value, WORDS("value", "number", "segment"));
    json_int_t multiplier = json_integer_value(member_named(value, WORDS("multiplier")));
    if (json_is_string(value)) {
        add_words(row, json_string_value(value));
    } else if (json_is_number(value)) {
        text_printf(row, "%.15g", json_number_value(value));
    } else if (json_is_array(value) && depth < 2) {
        for (size_t i = 0; i < json_array_size(value); i++) {
            text_add(row, i == 0 ? "" : json_is_array(json_array_get(value, i)) ? " / " : " ");
            add_value(row, json_array_get(value, i), depth + 1);
        }
    } else if (json_is_integer(number) && multiplier >= 1 && multiplier <= 3) {
        text_printf(row, "%c%" JSON_INTEGER_FORMAT, "SDT"[multiplier - 1],
                    json_integer_value(number));
    } else if (value && !json_is_null(value) && !json_is_false(value)) {
        text_add(row, "{...}");
    }
}

static void add_row(text *rows, const char *key, const json_t *entry)
{
    const json_t *route =
        member_named(entry, WORDS("route", "routes", "path", "darts", "checkout", "finish", "out"));
    text_add(rows, "\"");
    if (key) {
        add_words(rows, key);
    } else {
        const json_t *score = json_is_array(entry)
                                  ? json_array_get(entry, 0)
                                  : member_named(entry, WORDS("score", "points", "remaining"));
        add_value(rows, score, 2);
        route =
            json_is_array(entry) && json_array_size(entry) == 2 ? json_array_get(entry, 1) : route;
    }
    text_add(rows, "\"\t\"");
    add_value(rows, member_named(entry, WORDS("dartsleft")), 2);
    text_add(rows, "\"\t\"");
    add_value(rows, member_named(entry, WORDS("leaves")), 2);
    text_add(rows, "\"\t\"");
    add_value(rows, route ? route : entry, 0);
    text_add(rows, "\"\n");
}

/* The entries may lie under a name, such as "checkouts". */
static json_t *find_entries(json_t *document)
{
    json_t *inner = NULL;
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (document, key, value) {
        if (*key >= '0' && *key <= '9') {
            return document;
        }
        inner = !inner && (json_is_object(value) || json_is_array(value)) ? value : inner;
    }
    return inner ? inner : document;
}

bool chart_json_read(const char *bytes, size_t length, chart_file *file, failure *why)
{
    *file = (chart_file){0};
    json_t *document = json_text_parse(bytes, length, why);
    if (!document) {
        return false;
    }
    json_t *entries = find_entries(document);
    const char *key = NULL;
    json_t *entry = NULL;
    text rows = {0};
    text_add(&rows, "score\tdarts_left\tleaves\troute\n");
    json_object_foreach (entries, key, entry) {
        add_row(&rows, key, entry);
    }
    for (size_t i = 0; i < json_array_size(entries); i++) {
        add_row(&rows, NULL, json_array_get(entries, i));
    }
    bool ok = rows.failed ? fail_memory(why) : chart_csv_read(rows.bytes, rows.length, file, why);
    for (size_t i = 0; i < file->row_count; i++) {
        file->rows[i].line--;
    }
    for (size_t i = 0; i < file->unread.count; i++) {
        file->unread.kept[i].line--;
    }
    text_clear(&rows);
    json_decref(document);
    return ok;
}
