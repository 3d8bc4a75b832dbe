#include "request/ask.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "core/utf8.h"
#include "formats/json_text.h"
#include "request/request.h"

typedef struct span {
    size_t start;
    size_t end;
} span;

static size_t skip_past(const char *bytes, size_t length, size_t at, const char *marks)
{
    while (at < length && bytes[at] != '\0' && strchr(marks, bytes[at])) {
        at++;
    }
    return at;
}

/* Reads one value at `*at` and moves past it. */
static json_t *read_value(const char *bytes, size_t length, size_t *at)
{
    json_error_t error;
    json_t *value = json_loadb(bytes + *at, length - *at,
                               JSON_DECODE_ANY | JSON_DISABLE_EOF_CHECK | JSON_DECODE_INT_AS_REAL |
                                   JSON_ALLOW_NUL,
                               &error);
    *at += value ? (size_t)error.position : 0;
    return value;
}

/* An id comes back as it was written, which parsing would not keep for 0.1 or a 20-digit
 * integer. Empty if the request has no id that can be reached. */
static span find_id(const char *bytes, size_t length)
{
    size_t at = skip_past(bytes, length, utf8_mark_length(bytes, length), " \t\r\n");
    bool readable = at < length && bytes[at++] == '{';
    while (readable) {
        json_t *key = read_value(bytes, length, &at);
        bool is_id = json_string_length(key) == 2 && strcmp(json_string_value(key), "id") == 0;
        at = skip_past(bytes, length, at, " \t\r\n:");
        span place = {.start = at};
        json_t *value = key ? read_value(bytes, length, &at) : NULL;
        place.end = at;
        readable = value != NULL;
        json_decref(key);
        json_decref(value);
        if (readable && is_id) {
            return place;
        }
        at = skip_past(bytes, length, at, " \t\r\n,");
    }
    return (span){0};
}

/* Parses the request with a 0 in place of its id, so that no id can be the cause of a refusal. */
static json_t *parse_without_id(const char *bytes, size_t length, span id, failure *why)
{
    text copy = {0};
    text_add_bytes(&copy, bytes, length);
    if (copy.failed) {
        (void)fail_memory(why);
        return NULL;
    }
    memset(copy.bytes + id.start, ' ', id.end - id.start);
    copy.bytes[id.start] = '0';
    json_t *request = json_text_parse(copy.bytes, length, why);
    text_clear(&copy);
    return request;
}

static json_t *parse_request(const char *bytes, size_t length, span *id, failure *why)
{
    if (length > REQUEST_MOST_BYTES) {
        failure_set(why, OUTS_LIMIT, "the request is longer than the limit of %d MiB",
                    REQUEST_MOST_BYTES >> 20);
        return NULL;
    }
    json_t *request = json_text_parse(bytes, length, why);
    if (!request || json_object_get(request, "id")) {
        *id = find_id(bytes, strnlen(bytes, length));
    }
    return request || id->end == 0 ? request : parse_without_id(bytes, length, *id, why);
}

/* Reopens the answer, which is never an empty object, for the id. */
static void add_id(text *out, const char *bytes, span id)
{
    text_truncate(out, out->length - 1);
    text_add(out, ",\"id\":");
    for (size_t at = id.start; at < id.end; at++) {
        if (bytes[at] != '\n' && bytes[at] != '\r') {
            text_add_bytes(out, bytes + at, 1);
        }
    }
    text_add(out, "}");
}

outs_status ask_text(outs_engine *engine, const char *bytes, size_t length, uint64_t line,
                     text *out)
{
    locale_t callers_locale = uselocale(engine->plain_locale);
    failure why = {0};
    span id = {0};
    json_t *request = parse_request(bytes, length, &id, &why);
    json_t *answer = request ? request_answer(engine, request, &why) : NULL;
    if (!answer) {
        if (line > 0 && !request) {
            failure_prefix(&why, "line %" PRIu64 ": ", line);
        }
        answer = request_error(&why);
    }
    request_write_answer(answer, out);
    if (id.end > 0) {
        add_id(out, bytes, id);
    }
    json_decref(answer);
    json_decref(request);
    uselocale(callers_locale);
    return out->failed ? OUTS_FAILED : why.status;
}

outs_status outs_ask(outs_engine *engine, const char *request, size_t length, char **answer)
{
    text out = {0};
    outs_status status = ask_text(engine, request ? request : "", request ? length : 0, 0, &out);
    *answer = text_take(&out);
    return status;
}
