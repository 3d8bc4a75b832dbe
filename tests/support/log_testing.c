#include "support/log_testing.h"

#include <stdlib.h>
#include <string.h>

#include "support/testing.h"

json_t *ask_log(const char *log, bool with_moves)
{
    json_t *request = json_pack("{sssssb}", "ask", "cards.log", "log", log, "moves", with_moves);
    outs_engine *engine = outs_engine_new();
    json_t *answer = test_ask_engine(engine, request);
    outs_engine_free(engine);
    json_decref(request);
    return answer;
}

json_t *value_at(json_t *value, const char *path)
{
    for (size_t length; value && (length = strcspn(path, "/")) > 0;
         path += length + (path[length] == '/')) {
        value = json_is_array(value) ? json_array_get(value, strtoul(path, NULL, 10))
                                     : json_object_getn(value, path, length);
    }
    return value;
}

void assert_at(json_t *answer, const char *path, const char *expected)
{
    json_t *wanted = test_json("[%s]", expected);
    json_t *found = value_at(answer, path);
    if (found ? !json_equal(found, json_array_get(wanted, 0)) : expected[0] != '\0') {
        fail_msg("%s is %s in %s", path, json_dumps(found, JSON_ENCODE_ANY),
                 json_dumps(answer, JSON_COMPACT));
    }
    json_decref(wanted);
}

static void drop_lines(json_t *games)
{
    for (size_t i = 0; i < json_array_size(games); i++) {
        json_object_del(json_array_get(games, i), "line");
    }
}

json_t *ask_script(const char *script, bool with_moves)
{
    json_t *answers[2];
    for (log_form form = AS_POWER_LOG; form <= AS_XML; form++) {
        text log = {0};
        log_write(&log, form, script);
        answers[form] = ask_log(text_string(&log), with_moves);
        assert_at(answers[form], "error", "");
        drop_lines(value_at(answers[form], "games"));
        text_clear(&log);
    }
    if (!json_equal(value_at(answers[0], "games"), value_at(answers[1], "games"))) {
        fail_msg("%s\n%s", json_dumps(answers[0], 0), json_dumps(answers[1], 0));
    }
    assert_int_equal(json_array_size(value_at(answers[0], "warnings")),
                     json_array_size(value_at(answers[1], "warnings")));
    json_decref(answers[1]);
    return answers[0];
}

void replace_first(text *log, const char *old, const char *new)
{
    const char *found = strstr(log->bytes, old);
    assert_non_null(found);
    text changed = {0};
    text_printf(&changed, "%.*s%s%s", (int)(found - log->bytes), log->bytes, new,
                found + strlen(old));
    text_clear(log);
    *log = changed;
}
