#include "formats/json_text.h"

#include <string.h>

#include "core/utf8.h"

json_t *json_text_parse(const char *bytes, size_t length, failure *why)
{
    const char *nul = memchr(bytes, '\0', length);
    if (nul) { /* Jansson passes over one that follows a number */
        failure_set(why, OUTS_INVALID, "byte %zu is a NUL; JSON must be UTF-8 text, not UTF-16",
                    (size_t)(nul - bytes) + 1);
        return NULL;
    }
    size_t mark = utf8_mark_length(bytes, length);
    json_error_t error;
    json_t *value =
        json_loadb(bytes + mark, length - mark, JSON_DECODE_ANY | JSON_REJECT_DUPLICATES, &error);
    if (value) {
        return value;
    }
    switch (json_error_code(&error)) {
    case json_error_out_of_memory:
        (void)fail_memory(why);
        break;
    case json_error_stack_overflow:
        failure_set(why, OUTS_LIMIT, "JSON nested deeper than the limit of %d",
                    JSON_PARSER_MAX_DEPTH);
        break;
    case json_error_numeric_overflow:
        failure_set(why, OUTS_LIMIT, "%s; past 2^63, write a number as a string of digits",
                    error.text);
        break;
    default:
        failure_set(why, OUTS_INVALID, "not valid JSON: %s", error.text);
    }
    if (memchr(bytes, '\n', length > 0 ? length - 1 : 0)) {
        failure_prefix(why, "line %d, column %d: ", error.line, error.column);
    } else {
        failure_prefix(why, "column %d: ", error.column);
    }
    return NULL;
}
