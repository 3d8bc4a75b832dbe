/* Tests of the command, run as a user would run it. */
#include "support/testing.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct shell_result {
    int status;
    text out;
    text error;
} shell_result;

static void take_contents(FILE *file, text *contents)
{
    char block[4096];
    rewind(file);
    for (size_t length; (length = fread(block, 1, sizeof block, file)) > 0;) {
        text_add_bytes(contents, block, length);
    }
    fclose(file);
}

static shell_result run_shell(const char *line)
{
    static const char in_new_folder[] = "PATH=$2:$PATH; export SOURCE=$3; folder=$(mktemp -d) && "
                                        "trap 'rm -rf \"$folder\"' EXIT && cd \"$folder\" && "
                                        "sh -c \"$1\" </dev/null";
    FILE *out = tmpfile();
    FILE *error = tmpfile();
    assert_true(out && error);
    pid_t child = fork();
    if (child == 0) {
        dup2(fileno(out), STDOUT_FILENO);
        dup2(fileno(error), STDERR_FILENO);
        execl("/bin/sh", "sh", "-c", in_new_folder, "sh", line, OUTS_PROGRAM_DIR, OUTS_SOURCE_DIR,
              (char *)NULL);
        _exit(127);
    }
    int ending = 0;
    assert_true(child > 0 && waitpid(child, &ending, 0) == child);
    shell_result result = {.status = WIFEXITED(ending) ? WEXITSTATUS(ending) : -1};
    take_contents(out, &result.out);
    take_contents(error, &result.error);
    return result;
}

static bool shows(const text *stream, const char *words)
{
    return !words || (*words ? strstr(text_string(stream), words) != NULL : stream->length == 0);
}

static void conclude(bool met, const char *line, shell_result *result, const char *wanted)
{
    if (!met) {
        fprintf(stderr, "%s\nstatus %d\n-- output:\n%s-- error:\n%s-- wanted:\n%s\n", line,
                result->status, text_string(&result->out), text_string(&result->error), wanted);
    }
    text_clear(&result->out);
    text_clear(&result->error);
    assert_true(met);
}

void assert_shell(const char *line, int status, const char *out, const char *error)
{
    shell_result result = run_shell(line);
    char wanted[1024];
    snprintf(wanted, sizeof wanted, "status %d, output \"%s\", error \"%s\"", status,
             out ? out : "*", error ? error : "*");
    conclude(result.status == status && shows(&result.out, out) && shows(&result.error, error),
             line, &result, wanted);
}

void assert_shell_prints(const char *line, const char *out)
{
    shell_result result = run_shell(line);
    conclude(result.status == 0 && strcmp(text_string(&result.out), out) == 0, line, &result, out);
}
