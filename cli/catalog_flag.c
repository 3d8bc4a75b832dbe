#include "catalog_flag.h"

#include "catalog/catalog.h"
#include "files.h"

const flag catalog_flags[] = {
    {"catalog", FLAG_FILE, "FILE", NULL, "newer cards: HearthstoneJSON's cards.json"},
    {0},
};

bool catalog_flag_load(invocation *call)
{
    const char *path = invocation_flag(call, "catalog");
    if (!path) {
        return true;
    }
    text contents = {0};
    bool ok = file_read_bytes(path, CATALOG_MOST_BYTES, &contents, &call->why);
    if (ok) {
        char *message = NULL;
        outs_status status = outs_engine_load_catalog(call->engine, text_string(&contents),
                                                      contents.length, &message);
        ok = status == OUTS_OK;
        if (!ok) {
            failure_set(&call->why, status, "%s: %s", file_name(path),
                        message ? message : "out of memory");
        }
        outs_free(message);
    }
    text_clear(&contents);
    return ok;
}
