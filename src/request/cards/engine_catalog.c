/* The catalogue that an engine keeps. */
#include "request/cards/zones.h"

#include <string.h>

static void *create(void)
{
    return catalog_new();
}

static void release(void *cards)
{
    catalog_free(cards);
}

catalog *engine_catalog(outs_engine *engine)
{
    return engine_keep(engine, KEPT_CATALOG, create, release);
}

outs_status outs_engine_load_catalog(outs_engine *engine, const char *json, size_t length,
                                     char **message)
{
    failure why;
    catalog *cards = engine_catalog(engine);
    bool ok = cards ? catalog_load(cards, json, length, &why) : fail_memory(&why);
    if (message) {
        *message = ok ? NULL : strdup(why.message);
    }
    return ok ? OUTS_OK : why.status;
}
