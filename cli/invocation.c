/* From a command's request to what the user sees. */
#include "command.h"

#include <string.h>

#include "files.h"
#include "terminal.h"

const flag json_flags[] = {
    {"json", FLAG_SWITCH, NULL, NULL, "print the answer as JSON, as `outs ask` gives it"},
    {0},
};

const char *invocation_flag(const invocation *call, const char *name)
{
    for (size_t i = call->given_count; i-- > 0;) {
        if (strcmp(call->given[i].definition->name, name) == 0) {
            return call->given[i].value;
        }
    }
    return NULL;
}

bool invocation_set(invocation *call, const char *key, json_t *value)
{
    json_t *object = call->request;
    for (const char *dot = strchr(key, '.'); dot; dot = strchr(key, '.')) {
        size_t length = (size_t)(dot - key);
        if (!json_object_getn(object, key, length)) {
            json_object_setn_new(object, key, length, json_object());
        }
        object = json_object_getn(object, key, length);
        key = dot + 1;
    }
    return json_object_set_new(object, key, value) == 0 || fail_memory(&call->why);
}

bool invocation_set_words(invocation *call, const char *key, const char *words)
{
    json_t *string = json_string(words);
    return string ? invocation_set(call, key, string)
                  : fail_invalid(&call->why, "%s: must be UTF-8 text", key);
}

static outs_status print_text(invocation *call, text *out, outs_status status)
{
    bool ok = out->failed ? fail_memory(&call->why)
                          : file_write("-", text_string(out), out->length, &call->why);
    text_clear(out);
    return ok ? status : terminal_report(&call->why);
}

static outs_status print_json(invocation *call, const json_t *answer, outs_status status)
{
    text out = {0};
    request_write_answer(answer, &out);
    text_add(&out, "\n");
    return print_text(call, &out, status);
}

outs_status invocation_refuse(invocation *call)
{
    outs_status status = terminal_report(&call->why);
    if (status != OUTS_FAILED && invocation_flag(call, "json")) {
        json_t *error = request_error(&call->why);
        status = print_json(call, error, status);
        json_decref(error);
    }
    return status;
}

json_t *invocation_ask(invocation *call, const char *ask)
{
    const char *picture = invocation_flag(call, "svg");
    if (!invocation_set_words(call, "ask", ask) ||
        (picture && !invocation_set_words(call, "render", "svg"))) {
        return NULL;
    }
    terminal_watch_begin(call->engine);
    json_t *answer = request_answer(call->engine, call->request, &call->why);
    terminal_watch_end(call->engine);
    if (answer && picture) {
        const json_t *drawn = json_object_get(answer, "rendered");
        if (!file_write(picture, json_string_value(drawn), json_string_length(drawn), &call->why)) {
            terminal_report(&call->why); /* the answer itself still stands */
        }
        json_object_del(answer, "rendered");
    }
    json_t *id = json_object_get(call->request, "id");
    if (answer && id) {
        json_object_set(answer, "id", id);
    }
    return answer;
}

outs_status invocation_print(invocation *call, const json_t *answer)
{
    outs_status status = call->why.status;
    const char *picture = invocation_flag(call, "svg");
    if (picture && strcmp(picture, "-") == 0) {
        return status; /* the picture has standard output to itself */
    }
    if (invocation_flag(call, "json")) {
        return print_json(call, answer, status);
    }
    const field *request = FIELD_ROOT(call->request, &call->why);
    text out = {0};
    question_find(FIELD_KEY(request, "ask"))->render[RENDER_TEXT](answer, &out);
    return print_text(call, &out, status);
}

outs_status invocation_answer(invocation *call, const char *ask)
{
    json_t *answer = invocation_ask(call, ask);
    outs_status status = answer ? invocation_print(call, answer) : invocation_refuse(call);
    json_decref(answer);
    return status;
}
