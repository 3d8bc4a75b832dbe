#include "terminal.h"

#include <inttypes.h>
#include <math.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <unistd.h>

#include "core/text.h"

static volatile sig_atomic_t interrupted;
static struct sigaction earlier_action;
static bool catching;
static double shown_at; /* 0 while no progress line is on the screen */

outs_status terminal_report(const failure *why)
{
    text line = {0};
    text_add_printable(&line, why->message);
    fflush(stdout);
    fprintf(stderr, "outs: %s\n", line.failed ? "out of memory" : text_string(&line));
    text_clear(&line);
    return why->status;
}

void terminal_warn(const char *format, ...)
{
    char words[1024];
    va_list values;
    va_start(values, format);
    vsnprintf(words, sizeof words, format, values);
    va_end(values);
    text line = {0};
    text_add_printable(&line, words);
    fprintf(stderr, "outs: warning: %s\n", text_string(&line));
    text_clear(&line);
}

static void note_interrupt(int signal_number)
{
    (void)signal_number;
    interrupted = 1;
}

/* Ctrl-C is caught only once the work has shown that it looks for it, and only once: otherwise
 * it ends the program as usual. */
static int was_interrupted(void *context)
{
    (void)context;
    if (!catching) {
        catching = true;
        sigaction(SIGINT, NULL, &earlier_action);
        if (earlier_action.sa_handler != SIG_IGN) {
            struct sigaction action = {.sa_handler = note_interrupt,
                                       .sa_flags = SA_RESETHAND | SA_RESTART};
            sigaction(SIGINT, &action, NULL);
        }
    }
    return interrupted;
}

static void show_progress(void *context, const outs_progress *progress)
{
    (void)context;
    if (progress->seconds < fmax(1, shown_at + 0.1)) {
        return;
    }
    shown_at = progress->seconds;
    if (progress->done >= 0) {
        fprintf(stderr, "\r%.0f s, %.0f%% done\033[K", shown_at, 100 * progress->done);
    } else {
        fprintf(stderr, "\r%.0f s, %" PRIu64 " states, between %.2f%% and %.2f%%\033[K", shown_at,
                progress->states, floor(1e4 * progress->lower) / 100,
                ceil(1e4 * progress->upper) / 100);
    }
}

void terminal_watch_begin(outs_engine *engine)
{
    outs_engine_set_cancel(engine, was_interrupted, NULL);
    outs_engine_set_progress(engine, isatty(STDERR_FILENO) ? show_progress : NULL, NULL);
}

void terminal_watch_end(outs_engine *engine)
{
    outs_engine_set_cancel(engine, NULL, NULL);
    outs_engine_set_progress(engine, NULL, NULL);
    if (catching) {
        sigaction(SIGINT, &earlier_action, NULL);
        catching = false;
    }
    if (shown_at > 0) {
        fputs("\r\033[K", stderr);
        shown_at = 0;
    }
}
