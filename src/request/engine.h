/* What outlives a request. */
#ifndef OUTS_REQUEST_ENGINE_H
#define OUTS_REQUEST_ENGINE_H

#include <locale.h>

#include "core/parallel.h"
#include "core/watch.h"

typedef enum kept_kind { KEPT_CATALOG, KEPT_LIBRARY, KEPT_STRATEGIES, KEPT_KINDS } kept_kind;

struct outs_engine {
    watch watcher;
    locale_t plain_locale; /* the host's locale must not put a decimal comma in an answer */
    lock guard;
    struct {
        void *value;
        void (*release)(void *value);
    } kept[KEPT_KINDS];
};

/* The engine's one value of a kind, made on first use so that a question pays only for what it
 * needs. NULL if `create` fails. A value that changes later needs a lock of its own. */
void *engine_keep(outs_engine *engine, kept_kind kind, void *(*create)(void),
                  void (*release)(void *value));

#endif
