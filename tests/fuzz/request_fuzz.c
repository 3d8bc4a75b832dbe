/* Any request. Whatever comes in, one line of valid JSON must come out. */
#include "fuzz.h"

#include <stdlib.h>
#include <string.h>

#include <jansson.h>

#include "outs/outs.h"

static int cancel_late(void *calls)
{
    return ++*(int *)calls > 20;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    int calls = 0;
    outs_engine *engine = outs_engine_new();
    outs_engine_set_threads(engine, 1);
    outs_engine_set_cancel(engine, cancel_late, &calls);
    char *answer = NULL;
    outs_status status = outs_ask(engine, (const char *)data, size, &answer);
    json_t *parsed =
        answer ? json_loads(answer, JSON_DECODE_INT_AS_REAL | JSON_ALLOW_NUL, NULL) : NULL;
    if (status == OUTS_FAILED || !parsed || strchr(answer, '\n')) {
        abort();
    }
    json_decref(parsed);
    outs_free(answer);
    outs_engine_free(engine);
    return 0;
}
