#include "darts_file.h"

#include <string.h>

#include "core/utf8.h"
#include "files.h"
#include "formats/csv/table.h"

static bool put_file(invocation *call, const char *key, const char *path)
{
    text contents = {0};
    bool ok = file_read(path, TABLE_MOST_BYTES, &contents, &call->why);
    if (ok && contents.length > 0) {
        utf8_mend(contents.bytes);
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
    }
    return answer;
}
