/* outs ask: a JSON request a line, a JSON answer a line. */
#include "command.h"

#include <stdlib.h>
#include <string.h>

#include "files.h"
#include "request/ask.h"

extern bool catalog_flag_load(invocation *call) __attribute__((weak));

static outs_status run(invocation *call)
{
    if (catalog_flag_load && !catalog_flag_load(call)) {
        return invocation_refuse(call);
    }
    FILE *file = file_open(call->operand_count > 0 ? call->operands[0] : "-", &call->why);
    if (!file) {
        return invocation_refuse(call);
    }
    outs_status status = OUTS_OK;
    char *line = NULL;
    size_t capacity = 0;
    for (ssize_t length; (length = getline(&line, &capacity, file)) > 0;) {
        text out = {0};
        status = status_combine(status, ask_text(call->engine, line, (size_t)length, 0, &out));
        puts(text_string(&out));
        fflush(stdout);
        text_clear(&out);
    }
    free(line);
    file_close(file);
    return status;
}

static const flag ask_flags[] = {
    {"catalog", FLAG_FILE, "FILE", NULL, "a HearthstoneJSON card file, loaded once"},
    {0},
};

const command ask_command = {
    .name = "ask",
    .operands = "[FILE]",
    .summary = "answer JSON requests, one a line",
    .details = "Reads one JSON request a line and writes one JSON answer a line.",
    .flags = FLAG_GROUPS(ask_flags),
    .examples = WORDS("echo '{\"ask\": \"darts.count\", \"score\": 501}' | outs ask"),
    .run = run,
};
