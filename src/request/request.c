#include "request/request.h"

#include <stdlib.h>
#include <string.h>

bool request_check_version(const field *document)
{
    const field *at = FIELD_KEY(document, "version");
    uint64_t version = FORMAT_VERSION;
    return field_whole(at, 1, UINT64_MAX, &version) &&
           (version <= FORMAT_VERSION ||
            field_invalid(at, "this release reads version %d; the file is from a later one",
                          FORMAT_VERSION));
}

static bool read_render(const question *asked, asking *ask)
{
    const field *at = FIELD_KEY(ask->request, "render");
    int format = RENDER_NONE;
    if (!field_choice(at, WORDS("text", "svg", "csv"), &format)) {
        return false;
    }
    ask->render = (render_format)format;
    return format == RENDER_NONE || asked->render[format] ||
           field_invalid(at, "%s has no %s form; use \"text\"", asked->name,
                         json_string_value(at->value));
}

static bool answer_question(asking *ask)
{
    if (!json_is_object(ask->request->value)) {
        return fail_invalid(ask->why, "a request must be a JSON object, such as "
                                      "{\"ask\": \"darts.count\", \"score\": 501}");
    }
    const question *asked = question_find(FIELD_KEY(ask->request, "ask"));
    if (!asked || !request_check_version(ask->request) ||
        !field_object(ask->request, asked->keys) || !read_render(asked, ask) ||
        !asked->answer(ask)) {
        return false;
    }
    if (ask->render != RENDER_NONE && !ask->out_of_memory) {
        text rendered = {0};
        asked->render[ask->render](ask->answer, &rendered);
        answer_set(ask, "rendered", json_from_text(&rendered));
    }
    return !ask->out_of_memory || fail_memory(ask->why);
}

json_t *request_answer(outs_engine *engine, json_t *request, failure *why)
{
    return request_answer_watched(engine, &engine->watcher, request, why);
}

json_t *request_answer_watched(outs_engine *engine, const watch *watcher, json_t *request,
                               failure *why)
{
    asking ask = {.engine = engine,
                  .watcher = watcher,
                  .request = FIELD_ROOT(request, why),
                  .why = why,
                  .answer = json_object()};
    if (ask.answer ? answer_question(&ask) : fail_memory(why)) {
        why->status = ask.stopped_early ? OUTS_LIMIT : OUTS_OK;
        return ask.answer;
    }
    if (ask.partly_answered && !ask.out_of_memory &&
        json_object_update_new(ask.answer, request_error(why)) == 0) {
        return ask.answer;
    }
    json_decref(ask.answer);
    return NULL;
}

static json_t *path_to_json(const failure *why)
{
    json_t *steps = why->path_length > 0 ? json_array() : NULL;
    for (size_t at = 0; at < why->path_length; at += strlen(why->path + at) + 1) {
        const char *step = why->path + at + 1;
        json_array_append_new(steps, why->path[at] == '.' ? json_string(step)
                                                          : json_integer(strtoll(step, NULL, 10)));
    }
    return steps;
}

json_t *request_error(const failure *why)
{
    return json_pack("{s:{s:s,s:s,s:o*}}", "error", "kind",
                     why->status == OUTS_INVALID ? "invalid" : "limit", "message", why->message,
                     "path", path_to_json(why));
}

static int add_dumped(const char *bytes, size_t length, void *out)
{
    text_add_bytes(out, bytes, length);
    return 0;
}

void request_write_answer(const json_t *answer, text *out)
{
    if (json_dump_callback(answer, add_dumped, out, JSON_COMPACT | JSON_REAL_PRECISION(15)) != 0) {
        out->failed = true;
    }
}
