#include "bridge.h"

static void report_progress(void *context, const outs_progress *progress)
{
    (void)context;
    host_progress(progress->seconds, progress->done, (double)progress->states, progress->lower,
                  progress->upper);
}

static int is_cancelled(void *context)
{
    (void)context;
    return host_cancelled();
}

outs_engine *bridge_engine_new(void)
{
    outs_engine *engine = outs_engine_new();
    if (engine) {
        outs_engine_set_progress(engine, report_progress, NULL);
        outs_engine_set_cancel(engine, is_cancelled, NULL);
    }
    return engine;
}
