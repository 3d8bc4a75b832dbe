/* Both contests' input. Read whole or a byte at a time, it must give the same answers and the
 * same message. */
#include "fuzz.h"

#include <stdlib.h>
#include <string.h>

#include "request/judge.h"

typedef struct byte_source {
    const char *at;
    const char *end;
} byte_source;

static size_t next_byte(void *context, const char **block)
{
    byte_source *source = context;
    *block = source->at;
    source->at += source->at < source->end;
    return (size_t)(source->at - *block);
}

/* Keeps a large case from slowing the run, and stops both readings at the same point. */
static int cancel_late(void *calls)
{
    return ++*(int *)calls > 60;
}

static text judged(judge_problem *problem, contest_input input)
{
    int calls = 0;
    text out = {0};
    failure why;
    if (!problem(&input, &(watch){.cancel = cancel_late, .cancel_context = &calls}, &out, &why)) {
        text_add(&out, why.message);
    }
    return out;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    const char *bytes = (const char *)data;
    json_t *name = json_string(size % 4 == 0 ? "nefu696" : "hdu5816");
    failure why;
    judge_problem *problem = judge_find(FIELD_ROOT(name, &why));
    byte_source source = {bytes, bytes + size};
    text whole = judged(problem, contest_input_of(bytes, size, NULL, NULL));
    text by_bytes = judged(problem, contest_input_of("", 0, next_byte, &source));
    if (strcmp(text_string(&whole), text_string(&by_bytes)) != 0) {
        abort();
    }
    text_clear(&whole);
    text_clear(&by_bytes);
    json_decref(name);
    return 0;
}
