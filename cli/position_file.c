#include "position_file.h"

#include <stdlib.h>
#include <string.h>

#include "files.h"
#include "terminal.h"

bool position_save(invocation *call, json_t *position)
{
    const char *path = invocation_flag(call, "save");
    if (!path) {
        return false;
    }
    json_t *saved = json_pack("{sisO}", "version", FORMAT_VERSION, "ask",
                              json_object_get(call->request, "ask"));
    text contents = {0};
    char *dumped = NULL;
    if (json_object_update_missing(saved, position) == 0) {
        dumped = json_dumps(saved, JSON_INDENT(2) | JSON_REAL_PRECISION(15));
    }
    text_printf(&contents, "%s\n", dumped ? dumped : "");
    failure why;
    bool ok = dumped && !contents.failed ? file_write(path, contents.bytes, contents.length, &why)
                                         : fail_memory(&why);
    if (!ok) {
        call->why.status = terminal_report(&why);
    }
    text_clear(&contents);
    free(dumped);
    json_decref(saved);
    return strcmp(path, "-") == 0;
}
