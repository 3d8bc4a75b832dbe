#include "support/testing.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static json_t *parse_quoted(const char *format, va_list values)
{
    char *source = NULL;
    assert_true(vasprintf(&source, format, values) >= 0);
    for (char *letter = source; *letter; letter++) {
        if (*letter == '\'') {
            *letter = '"';
        } else if (*letter == '`') {
            *letter = '\'';
        }
    }
    json_error_t error;
    json_t *value = json_loads(source, JSON_DECODE_ANY, &error);
    if (!value) {
        fail_msg("%s in %s", error.text, source);
    }
    free(source);
    return value;
}

json_t *test_json(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    json_t *value = parse_quoted(format, values);
    va_end(values);
    return value;
}

json_t *test_ask_engine(outs_engine *engine, const json_t *request)
{
    char *line = json_dumps(request, JSON_ENCODE_ANY);
    char *reply = NULL;
    outs_ask(engine, line, strlen(line), &reply);
    json_t *answer = json_loads(reply, 0, NULL);
    assert_non_null(answer);
    outs_free(reply);
    free(line);
    return answer;
}

json_t *test_ask(const char *format, ...)
{
    va_list values;
    va_start(values, format);
    json_t *request = parse_quoted(format, values);
    va_end(values);
    outs_engine *engine = outs_engine_new();
    json_t *answer = test_ask_engine(engine, request);
    outs_engine_free(engine);
    json_decref(request);
    return answer;
}

static bool holds(const json_t *answer, json_t *expected)
{
    if (!json_is_object(expected) || !json_is_object(answer)) {
        return json_equal(answer, expected);
    }
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (expected, key, value) {
        if (!holds(json_object_get(answer, key), value)) {
            return false;
        }
    }
    return true;
}

static void require(bool met, const char *request, const json_t *answer, const char *expected)
{
    if (!met) {
        char *shown = json_dumps(answer, 0);
        print_error("%s\n  gave %s\n  not  %s\n", request, shown, expected);
        free(shown);
        fail();
    }
}

void assert_answer(const char *request, const char *expected)
{
    json_t *answer = test_ask("%s", request);
    json_t *wanted = test_json("%s", expected);
    require(holds(answer, wanted), request, answer, expected);
    json_decref(wanted);
    json_decref(answer);
}

void assert_refusal(const char *request, const char *kind, const char *words)
{
    json_t *answer = test_ask("%s", request);
    const char *given_kind = "";
    const char *message = "";
    json_unpack(answer, "{s:{s:s,s:s}}", "error", "kind", &given_kind, "message", &message);
    require(strcmp(given_kind, kind) == 0, request, answer, kind);
    require(strstr(message, words) != NULL, request, answer, words);
    json_decref(answer);
}

void assert_contains(const char *whole, const char *part)
{
    if (!whole || !strstr(whole, part)) {
        fail_msg("\"%s\" is not in:\n%s", part, whole ? whole : "(nothing)");
    }
}

void assert_near(double value, double expected, double tolerance)
{
    if (!(fabs(value - expected) <= tolerance)) {
        fail_msg("%.9g is not within %g of %.9g", value, tolerance, expected);
    }
}
