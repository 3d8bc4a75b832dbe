#include "bench.h"

#include <fcntl.h>
#include <math.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

#include "core/watch.h"

void bench_require(bool met, const char *what)
{
    if (!met) {
        fprintf(stderr, "benchmark stopped: %s\n", what);
        exit(EXIT_FAILURE);
    }
}

double bench_time(void (*work)(void *context), void *context, int runs)
{
    double best = INFINITY;
    for (int run = 0; run < runs; run++) {
        double start = clock_seconds();
        work(context);
        best = fmin(best, clock_seconds() - start);
    }
    return best;
}

/* A child's peak memory starts from its parent's size, so call this while the parent is small. */
static process_cost run_process(const char *const *arguments, int input)
{
    lseek(input, 0, SEEK_SET);
    double start = clock_seconds();
    pid_t child = fork();
    if (child == 0) {
        dup2(input, STDIN_FILENO);
        dup2(open("/dev/null", O_WRONLY), STDOUT_FILENO);
        execv(arguments[0], (char *const *)arguments);
        _exit(127);
    }
    int ending = 0;
    struct rusage usage = {0};
    bench_require(child > 0 && wait4(child, &ending, 0, &usage) == child, "no process started");
    bench_require(WIFEXITED(ending) &&
                      (WEXITSTATUS(ending) == OUTS_OK || WEXITSTATUS(ending) == OUTS_LIMIT),
                  "a timed process failed");
    return (process_cost){clock_seconds() - start, (double)usage.ru_maxrss / 1024};
}

process_cost bench_process(const char *const *arguments, const char *input, int runs)
{
    FILE *file = tmpfile();
    bench_require(file && fputs(input, file) >= 0 && fflush(file) == 0, "no temporary file");
    process_cost best = {INFINITY, 0};
    for (int run = 0; run < runs; run++) {
        process_cost cost = run_process(arguments, fileno(file));
        best =
            (process_cost){fmin(best.seconds, cost.seconds), fmax(best.megabytes, cost.megabytes)};
    }
    fclose(file);
    return best;
}

void bench_heading(const char *title)
{
    printf("\n%-50s %10s %10s %8s\n", title, "outs", "baseline", "ratio");
}

static void print_time(double seconds)
{
    static const char *const units[] = {"s", "ms", "us", "ns"};
    size_t unit = 0;
    for (; seconds < 1 && unit + 1 < COUNT_OF(units); unit++) {
        seconds *= 1000;
    }
    printf(" %7.*f %-2s", (seconds < 100) + (seconds < 10), seconds, units[unit]);
}

void bench_row(const char *work, double seconds, double baseline_seconds, const char *format, ...)
{
    printf("%-50s", work);
    print_time(seconds);
    if (baseline_seconds > 0) {
        print_time(baseline_seconds);
        printf(" %7.1fx  ", baseline_seconds / seconds);
    } else {
        printf(" %10s %8s  ", "-", "-");
    }
    va_list values;
    va_start(values, format);
    vprintf(format, values);
    va_end(values);
    putchar('\n');
    fflush(stdout);
}

json_t *bench_read_cases(const char *path)
{
    FILE *file = fopen(path, "r");
    bench_require(file, "a file of positions can't be opened");
    json_t *cases = json_array();
    for (json_t *line = NULL; (line = json_loadf(file, JSON_DISABLE_EOF_CHECK, NULL));) {
        json_array_append_new(cases, line);
    }
    fclose(file);
    bench_require(json_array_size(cases) > 0, "a file holds no positions");
    return cases;
}
