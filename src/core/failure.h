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
    /* The steps from the request to the fault, each ended by a NUL: ".you", ".board", "[2". */
    char path[320];
    size_t path_length;
} failure;

/* Starts afresh, with no path. */
failure *failure_set(failure *why, outs_status status, const char *format, ...) PRINTF_LIKE(3, 4);

/* Puts a place, such as "line 3: ", before the message. */
failure *failure_prefix(failure *why, const char *format, ...) PRINTF_LIKE(2, 3);

/* Adds a step to the end of the path: `key`, or `index` if that is NULL. False if there is no room,
 * and the path then leads to what holds the fault. */
bool failure_add_step(failure *why, const char *key, size_t index);

/* For a solver, which has no `field`: blames a key of the request, or an item of the list there,
 * in both the message and the path. */
failure *failure_blame(failure *why, const char *key);
failure *failure_blame_item(failure *why, const char *key, size_t index);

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
#define fail_invalid_key(why, key, ...)                                                            \
    failure_false(failure_blame(failure_set(why, OUTS_INVALID, __VA_ARGS__), key))
#define fail_limit_key(why, key, ...)                                                              \
    failure_false(failure_blame(failure_set(why, OUTS_LIMIT, __VA_ARGS__), key))
#define fail_item(why, status, key, index, ...)                                                    \
    failure_false(failure_blame_item(failure_set(why, status, __VA_ARGS__), key, index))

/* Of two statuses, the lowest above OUTS_OK. */
outs_status status_combine(outs_status first, outs_status second);

#endif
