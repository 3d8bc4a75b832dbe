/* outs ask: a JSON request a line, a JSON answer a line.
 *
 * Each thread reads a line, answers it, and leaves the answer in its place in a ring. Whoever
 * fills the place that is next in order writes it out, so no answer waits for later input. */
#include "command.h"

#include <stdlib.h>
#include <string.h>

#include "catalog_flag.h"
#include "core/utf8.h"
#include "files.h"
#include "input.h"
#include "request/ask.h"
#include "terminal.h"

enum { MOST_WAITING = 1024 };

typedef struct ask_stream {
    outs_engine *engine;

    lock reading;
    input_file file;
    text block;
    size_t block_used;
    uint64_t lines;
    uint64_t requests;
    failure read_trouble;

    lock writing;
    pthread_cond_t room;
    text waiting[MOST_WAITING];
    uint64_t written;
    outs_status status;
    failure write_trouble;
} ask_stream;

/* Keeps one byte past the limit, so that the request call refuses a line that is too long. */
static bool read_line(ask_stream *stream, text *line)
{
    text *block = &stream->block;
    text_truncate(line, 0);
    for (;;) {
        const char *start = text_string(block) + stream->block_used;
        size_t left = block->length - stream->block_used;
        const char *end = memchr(start, '\n', left);
        size_t length = end ? (size_t)(end - start) : left;
        size_t room = REQUEST_MOST_BYTES + 1 - line->length;
        text_add_bytes(line, start, length < room ? length : room);
        stream->block_used += length + (end != NULL);
        if (end || stream->file.ended) {
            return end || line->length > 0;
        }
        text_truncate(block, 0);
        stream->block_used = 0;
        if (!input_read(&stream->file, block, &stream->read_trouble)) {
            return false;
        }
    }
}

static bool is_blank(const text *line)
{
    size_t mark = utf8_mark_length(text_string(line), line->length);
    return mark + strspn(text_string(line) + mark, " \t\r\f\v") == line->length;
}

static bool take_request(ask_stream *stream, text *line, uint64_t *line_number, uint64_t *place)
{
    bool found = false;
    lock_take(&stream->reading);
    while (!found && stream->read_trouble.status == OUTS_OK && read_line(stream, line)) {
        stream->lines++;
        found = line->failed ? fail_memory(&stream->read_trouble) : !is_blank(line);
    }
    *line_number = stream->lines;
    *place = stream->requests;
    stream->requests += found;
    lock_release(&stream->reading);
    return found;
}

/* Takes `answer` over. False once the output has failed. */
static bool deliver(ask_stream *stream, uint64_t place, text answer, outs_status status)
{
    failure *trouble = &stream->write_trouble;
    lock_take(&stream->writing);
    while (place >= stream->written + MOST_WAITING) {
        pthread_cond_wait(&stream->room, &stream->writing);
    }
    stream->status = status_combine(stream->status, status);
    stream->waiting[place % MOST_WAITING] = answer;
    for (text *next;
         (next = &stream->waiting[stream->written % MOST_WAITING])->bytes || next->failed;
         stream->written++) {
        if (trouble->status == OUTS_OK) {
            (void)(next->failed ? fail_memory(trouble)
                                : file_write("-", next->bytes, next->length, trouble));
        }
        text_clear(next);
    }
    bool ok = trouble->status == OUTS_OK;
    pthread_cond_broadcast(&stream->room);
    lock_release(&stream->writing);
    return ok;
}

static void answer_lines(void *context, uint32_t worker)
{
    (void)worker;
    ask_stream *stream = context;
    text line = {0};
    uint64_t line_number = 0;
    uint64_t place = 0;
    for (bool ok = true; ok && take_request(stream, &line, &line_number, &place);) {
        text answer = {0};
        outs_status status =
            ask_text(stream->engine, line.bytes, line.length, line_number, &answer);
        text_add(&answer, "\n");
        ok = deliver(stream, place, answer, status);
    }
    text_clear(&line);
}

static outs_status answer_file(ask_stream *stream, uint32_t jobs)
{
    lock_init(&stream->reading);
    lock_init(&stream->writing);
    pthread_cond_init(&stream->room, NULL);
    parallel_run(jobs, answer_lines, stream);
    pthread_cond_destroy(&stream->room);
    lock_clear(&stream->writing);
    lock_clear(&stream->reading);
    if (stream->write_trouble.status != OUTS_OK) {
        return terminal_report(&stream->write_trouble);
    }
    return stream->read_trouble.status != OUTS_OK ? terminal_report(&stream->read_trouble)
                                                  : stream->status;
}

static outs_status run(invocation *call)
{
    const field *flags = FIELD_ROOT(call->request, &call->why);
    uint32_t jobs = 1;
    if (!field_whole32(FIELD_KEY(flags, "jobs"), 1, PARALLEL_MOST_THREADS, &jobs) ||
        !catalog_flag_load(call)) {
        return invocation_refuse(call);
    }
    ask_stream stream = {.engine = call->engine};
    const char *path = call->operand_count > 0 ? call->operands[0] : "-";
    if (!input_open(&stream.file, path, true, &call->why)) {
        return invocation_refuse(call);
    }
    uint32_t cores_each = parallel_cores() / jobs;
    outs_engine_set_threads(call->engine, cores_each > 0 ? cores_each : 1);
    outs_status status = answer_file(&stream, jobs);
    text_clear(&stream.block);
    input_close(&stream.file);
    return status;
}

static const flag ask_flags[] = {
    {"jobs", FLAG_WORDS, "N", "jobs", "answer on N threads; the answers stay in order"},
    {"json", FLAG_SWITCH, NULL, NULL, "changes nothing: these answers are always JSON"},
    {0},
};

const command ask_command = {
    .name = "ask",
    .operands = "[FILE]",
    .summary = "answer JSON requests, one a line",
    .details = "Reads one JSON request a line from FILE or standard input, and writes one JSON "
               "answer a line, in order and at once, so that an app can keep it open. A request "
               "that can't be answered gets an error object, and the rest are still answered.\n"
               "The key \"ask\" names the question, which is a command's name with a dot: "
               "cards.odds, darts.aim, and so on.",
    .flags = FLAG_GROUPS(ask_flags, catalog_flags),
    .examples = WORDS("echo '{\"ask\": \"darts.routes\", \"score\": 170}' | outs ask",
                      "outs ask --jobs 4 requests.jsonl"),
    .run = run,
};
