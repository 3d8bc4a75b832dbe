/* The caller's hold on long work: progress, cancelling, and how many threads it may use. */
#ifndef OUTS_CORE_WATCH_H
#define OUTS_CORE_WATCH_H

#include "core/failure.h"

/* {0} is work that nobody watches, on every core. */
typedef struct watch {
    outs_progress_callback *progress;
    void *progress_context;
    outs_cancel_callback *cancel;
    void *cancel_context;
    uint32_t threads;
} watch;

/* Call these two on the thread that asked (worker 0 of parallel_run), several times a second. */
void watch_report(const watch *watcher, const outs_progress *progress);
bool watch_cancelled(const watch *watcher);

/* Both, for work with no partial result that began at `start` and has the share `done` behind it.
 * False, as a limit, if it is cancelled. */
bool watch_step(const watch *watcher, double start, double done, failure *why);

/* At least 1. */
uint32_t watch_threads(const watch *watcher);

/* A steady clock. */
double clock_seconds(void);

#endif
