#include "request/engine.h"

#include <stdlib.h>

#include <jansson.h>

const char *outs_version(void)
{
    return OUTS_VERSION;
}

void outs_free(char *returned)
{
    free(returned);
}

outs_engine *outs_engine_new(void)
{
    outs_engine *engine = calloc(1, sizeof *engine);
    if (!engine) {
        return NULL;
    }
    engine->plain_locale = newlocale(LC_ALL_MASK, "C", (locale_t)0);
    if (!engine->plain_locale) {
        free(engine);
        return NULL;
    }
    lock_init(&engine->guard);
    json_object_seed(0); /* Jansson asks for this before threads use it; later calls do nothing */
    return engine;
}

void outs_engine_free(outs_engine *engine)
{
    if (!engine) {
        return;
    }
    for (int kind = 0; kind < KEPT_KINDS; kind++) {
        if (engine->kept[kind].value) {
            engine->kept[kind].release(engine->kept[kind].value);
        }
    }
    lock_clear(&engine->guard);
    freelocale(engine->plain_locale);
    free(engine);
}

void outs_engine_set_progress(outs_engine *engine, outs_progress_callback *callback, void *context)
{
    engine->watcher.progress = callback;
    engine->watcher.progress_context = context;
}

void outs_engine_set_cancel(outs_engine *engine, outs_cancel_callback *callback, void *context)
{
    engine->watcher.cancel = callback;
    engine->watcher.cancel_context = context;
}

void outs_engine_set_threads(outs_engine *engine, uint32_t threads)
{
    engine->watcher.threads = threads;
}

void *engine_keep(outs_engine *engine, kept_kind kind, void *(*create)(void),
                  void (*release)(void *value))
{
    lock_take(&engine->guard);
    if (!engine->kept[kind].value) {
        engine->kept[kind].value = create();
        engine->kept[kind].release = release;
    }
    void *value = engine->kept[kind].value;
    lock_release(&engine->guard);
    return value;
}
