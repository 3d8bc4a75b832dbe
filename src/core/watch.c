#include "core/watch.h"

#include <time.h>

#include "core/parallel.h"

void watch_report(const watch *watcher, const outs_progress *progress)
{
    if (watcher->progress) {
        watcher->progress(watcher->progress_context, progress);
    }
}

bool watch_cancelled(const watch *watcher)
{
    return watcher->cancel && watcher->cancel(watcher->cancel_context) != 0;
}

bool watch_step(const watch *watcher, double start, double done, failure *why)
{
    if (watcher->progress) {
        watch_report(watcher, &(outs_progress){.seconds = clock_seconds() - start, .done = done});
    }
    return !watch_cancelled(watcher) || fail_limit(why, "cancelled");
}

uint32_t watch_threads(const watch *watcher)
{
    uint32_t threads = watcher->threads > 0 ? watcher->threads : parallel_cores();
    return threads < PARALLEL_MOST_THREADS ? threads : PARALLEL_MOST_THREADS;
}

double clock_seconds(void)
{
    struct timespec now;
    clock_gettime(CLOCK_MONOTONIC, &now);
    return (double)now.tv_sec + 1e-9 * (double)now.tv_nsec;
}
