/* Timing, and the table that `make bench` prints. */
#ifndef OUTS_BENCH_BENCH_H
#define OUTS_BENCH_BENCH_H

#include <jansson.h>
#include <stdbool.h>

#include "core/failure.h"

/* The wall-clock seconds of the fastest of `runs` calls. */
double bench_time(void (*work)(void *context), void *context, int runs);

typedef struct process_cost {
    double seconds;
    double megabytes; /* peak resident memory */
} process_cost;

/* The fastest of `runs` whole processes, with `input` on standard input and the output dropped.
 * `arguments` ends with NULL and starts with the program's path, such as BENCH_OUTS. */
process_cost bench_process(const char *const *arguments, const char *input, int runs);

#define BENCH_OUTS (OUTS_PROGRAM_DIR "/outs")

/* The lines of a JSON Lines file, as a list that the caller releases. */
json_t *bench_read_cases(const char *path);

void bench_heading(const char *title);

/* One row: our time, the baseline's (0 if it has none), their ratio, and a remark. */
void bench_row(const char *work, double seconds, double baseline_seconds, const char *format, ...)
    PRINTF_LIKE(4, 5);

/* Ends the run unless `met`: the time of a wrong answer means nothing. */
void bench_require(bool met, const char *what);

#endif
