/* Finds the command that the first words name, and runs it. */
#include <stdlib.h>
#include <string.h>

#include "arguments.h"
#include "catalog/library.h"
#include "core/spelling.h"
#include "files.h"
#include "help.h"
#include "terminal.h"

static bool is_help(const char *word)
{
    return strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0;
}

/* Whether `word` is the first of two in some command's name, as "darts" is. */
static bool is_group(const char *word)
{
    size_t length = strlen(word);
    for (const command *const *each = commands; *each; each++) {
        if (strncmp((*each)->name, word, length) == 0 && (*each)->name[length] == ' ') {
            return true;
        }
    }
    return false;
}

static const command *find_command(const char *name)
{
    const command *const *each = commands;
    while (*each && strcmp((*each)->name, name) != 0) {
        each++;
    }
    return *each;
}

/* Tries the first word, the first two, and the first as a name with its group forgotten. */
static const char *nearest_command(const char *first, const char *first_two)
{
    suggestion one = {.typed = first};
    suggestion two = {.typed = first_two};
    suggestion_offer(&one, "--help");
    suggestion_offer(&one, "--version");
    for (const command *const *each = commands; *each; each++) {
        const char *space = strchr((*each)->name, ' ');
        if (space && strcmp(space + 1, first) == 0) {
            return (*each)->name;
        }
        suggestion_offer(space ? &two : &one, (*each)->name);
    }
    return two.nearest ? two.nearest : one.nearest;
}

static outs_status refuse_command(const char *typed, const char *nearest)
{
    failure why;
    if (nearest) {
        failure_set(&why, OUTS_INVALID, "unknown command \"%s\"; did you mean 'outs %s'?", typed,
                    nearest);
    } else {
        failure_set(&why, OUTS_INVALID, "unknown command \"%s\"; see 'outs --help'", typed);
    }
    return terminal_report(&why);
}

static outs_status run_command(const command *called, int argc, char **argv)
{
    invocation call = {.called = called, .engine = outs_engine_new(), .request = json_object()};
    outs_status status = OUTS_OK;
    if (!(call.engine && call.request ? arguments_read(&call, argc, argv)
                                      : fail_memory(&call.why))) {
        status = invocation_refuse(&call);
    } else if (invocation_flag(&call, "help")) {
        help_command(stdout, called);
    } else {
        status = called->run(&call);
    }
    free(call.given);
    free(call.operands);
    json_decref(call.request);
    outs_engine_free(call.engine);
    return status;
}

static outs_status run(int argc, char **argv)
{
    bool wants_help = argc > 1 && is_help(argv[1]);
    argc -= 1 + wants_help;
    argv += 1 + wants_help;
    if (argc <= 0) {
        help_overview(wants_help ? stdout : stderr, "");
        return wants_help ? OUTS_OK : OUTS_INVALID;
    }
    if (strcmp(argv[0], "--version") == 0) {
        printf("outs %s\nHearthstone's cards as of build %s\n", outs_version(), library_build());
        return OUTS_OK;
    }
    int words = is_group(argv[0]) ? 2 : 1;
    if (words == 2 && (argc == 1 || is_help(argv[1]))) {
        wants_help |= argc > 1;
        help_overview(wants_help ? stdout : stderr, argv[0]);
        return wants_help ? OUTS_OK : OUTS_INVALID;
    }
    char first_two[128];
    snprintf(first_two, sizeof first_two, "%.60s %.60s", argv[0], argc > 1 ? argv[1] : "");
    const char *name = words == 2 ? first_two : argv[0];
    const command *called = find_command(name);
    if (!called) {
        return refuse_command(name, nearest_command(argv[0], first_two));
    }
    if (wants_help) {
        help_command(stdout, called);
        return OUTS_OK;
    }
    return run_command(called, argc - words + 1, argv + words - 1);
}

/* A closed pipe ends the program by SIGPIPE, in silence, as it does other Unix tools. */
int main(int argc, char **argv)
{
    outs_status status = run(argc, argv);
    if ((fflush(stdout) != 0 || ferror(stdout)) && status != OUTS_FAILED) {
        failure why;
        file_fail("write", "standard output", &why);
        status = terminal_report(&why);
    }
    return (int)status;
}
