/* Why work stopped. A function that can fail returns false and fills a `failure`. */
#ifndef OUTS_CORE_FAILURE_H
#define OUTS_CORE_FAILURE_H

#include <stdbool.h>

#include "outs/outs.h"

#define PRINTF_LIKE(format_place, first_value)                                                     \
    __attribute__((format(printf, format_place, first_value)))

#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

typedef struct failure {
    outs_status status;
    char message[640]; /* always valid UTF-8 */
} failure;

failure *failure_set(failure *why, outs_status status, const char *format, ...) PRINTF_LIKE(3, 4);

/* Puts a place, such as "line 3: ", before the message. */
failure *failure_prefix(failure *why, const char *format, ...) PRINTF_LIKE(2, 3);

/* Inline, so that compilers and analysers see that `return fail_...(...)` returns false. */
static inline bool failure_false(const failure *why)
{
    (void)why;
    return false;
}

#define fail_invalid(why, ...) failure_false(failure_set(why, OUTS_INVALID, __VA_ARGS__))
#define fail_limit(why, ...) failure_false(failure_set(why, OUTS_LIMIT, __VA_ARGS__))
#define fail_memory(why) failure_false(failure_set(why, OUTS_FAILED, "out of memory"))
#define fail_at(why, ...) failure_false(failure_prefix(why, __VA_ARGS__))

/* Of two statuses, the lowest above OUTS_OK. */
outs_status status_combine(outs_status first, outs_status second);

#endif
