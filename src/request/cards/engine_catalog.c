#include "request/cards/engine_catalog.h"

#include <stdlib.h>
#include <string.h>

#include "catalog/catalog.h"

static void *create_catalog(void)
{
    return catalog_new();
}

static void release_catalog(void *cards)
{
    catalog_free(cards);
}

catalog *engine_catalog(outs_engine *engine)
{
    return engine_keep(engine, KEPT_CATALOG, create_catalog, release_catalog);
}

/* A load puts a new library in it. */
typedef struct library_shelf {
    lock guard;
    card_library *cards; /* NULL until one is needed */
} library_shelf;

static void *create_shelf(void)
{
    library_shelf *shelf = calloc(1, sizeof *shelf);
    if (shelf) {
        lock_init(&shelf->guard);
    }
    return shelf;
}

static void release_shelf(void *kept)
{
    library_shelf *shelf = kept;
    library_free(shelf->cards);
    lock_clear(&shelf->guard);
    free(shelf);
}

const card_library *engine_library(outs_engine *engine)
{
    library_shelf *shelf = engine_keep(engine, KEPT_LIBRARY, create_shelf, release_shelf);
    if (!shelf) {
        return NULL;
    }
    lock_take(&shelf->guard);
    shelf->cards = shelf->cards ? shelf->cards : library_new(NULL, &(failure){0});
    const card_library *cards = shelf->cards;
    lock_release(&shelf->guard);
    return cards;
}

static bool load(outs_engine *engine, const char *json, size_t length, failure *why)
{
    catalog *cards = engine_catalog(engine);
    library_shelf *shelf = engine_keep(engine, KEPT_LIBRARY, create_shelf, release_shelf);
    if (!cards || !shelf) {
        return fail_memory(why);
    }
    json_t *file = catalog_file_read(json, length, why);
    card_library *loaded = file ? library_new(file, why) : NULL;
    bool ok = loaded && catalog_load(cards, file, why);
    library_free(ok ? shelf->cards : loaded);
    shelf->cards = ok ? loaded : shelf->cards;
    json_decref(file);
    return ok;
}

outs_status outs_engine_load_catalog(outs_engine *engine, const char *json, size_t length,
                                     char **message)
{
    failure why;
    bool ok = load(engine, json, length, &why);
    if (message) {
        *message = ok ? NULL : strdup(why.message);
    }
    return ok ? OUTS_OK : why.status;
}
