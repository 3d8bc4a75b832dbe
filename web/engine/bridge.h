/* What JavaScript needs besides the public API, since it can't make a C function pointer. */
#ifndef OUTS_WEB_BRIDGE_H
#define OUTS_WEB_BRIDGE_H

#include "outs/outs.h"

#ifdef __wasm__
#define FROM_HOST(name) __attribute__((import_module("host"), import_name(name)))
#else
#define FROM_HOST(name)
#endif

FROM_HOST("progress")
void host_progress(double seconds, double done, double states, double lower, double upper);

FROM_HOST("cancelled")
int host_cancelled(void);

/* For host_letters.c. */
FROM_HOST("is_space")
int host_is_space(int32_t letter);

FROM_HOST("folded")
int32_t host_folded(int32_t letter, int32_t part);

/* An engine whose callbacks are the host's. NULL if memory ran out. */
OUTS_API outs_engine *bridge_engine_new(void);

/* A module that has the cards needs this call once, before any other. */
OUTS_API void bridge_unpack_cards(void);

#endif
