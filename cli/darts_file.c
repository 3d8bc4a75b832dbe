#include "darts_file.h"

#include <string.h>

#include "files.h"
#include "formats/csv/table.h"

const flag darts_match_flags[] = {
    {"match-number", FLAG_WORDS, "N", "match_number", "which match of the file, from 1"},
    {"start", FLAG_WORDS, "SCORE", "start", "what each leg begins on, if the file doesn't show it"},
    {"legs", FLAG_WORDS, "N", "legs", "the legs that win the match, or a set"},
    {"sets", FLAG_WORDS, "N", "sets", "the sets that win the match"},
    {0},
};

static bool put_file(invocation *call, const char *key, const char *path)
{
    text contents = {0};
    bool ok = file_read(path, TABLE_MOST_BYTES, &contents, &call->why);
    if (ok && contents.length > 0) {
        ok = table_is_text(contents.bytes, contents.length, &call->why) ||
             fail_at(&call->why, "%s: ", file_name(path));
    }
    ok = ok && invocation_set_words(call, key, text_string(&contents));
    text_clear(&contents);
    return ok;
}

json_t *darts_ask_of_file(invocation *call, const char *ask, const char *key, const char *path)
{
    json_t *answer = put_file(call, key, path) ? invocation_ask(call, ask) : NULL;
    size_t length = strlen(key);
    failure refusal = call->why;
    if (!answer && strncmp(refusal.message, key, length) == 0 && refusal.message[length] == ':') {
        failure_set(&call->why, refusal.status, "%s%s", file_name(path), refusal.message + length);
        failure_add_step(&call->why, key, 0);
    }
    return answer;
}

outs_status darts_answer_of_file(invocation *call, const char *ask)
{
    json_t *answer = darts_ask_of_file(call, ask, "file", call->operands[0]);
    outs_status status = answer ? invocation_print(call, answer) : invocation_refuse(call);
    json_decref(answer);
    return status;
}
