/* outs judge: streams, so that any number of cases fits in the same memory. */
#include "command.h"

#include "files.h"
#include "input.h"
#include "request/judge.h"
#include "terminal.h"

typedef struct judge_stream {
    text block;
    text answers;
    failure trouble; /* with reading or writing, which outranks what is wrong with the input */
    input_file file;
} judge_stream;

static bool write_answers(judge_stream *stream)
{
    bool ok = stream->trouble.status == OUTS_OK &&
              (stream->answers.failed ? fail_memory(&stream->trouble)
                                      : file_write("-", text_string(&stream->answers),
                                                   stream->answers.length, &stream->trouble));
    text_truncate(&stream->answers, 0);
    return ok;
}

/* Answers go out before each wait for input, so a person or a program can ask case by case. */
static size_t read_block(void *context, const char **block)
{
    judge_stream *stream = context;
    if (!write_answers(stream)) {
        return 0;
    }
    text_truncate(&stream->block, 0);
    while (stream->block.length == 0 && !stream->file.ended) {
        if (!input_read(&stream->file, &stream->block, &stream->trouble)) {
            return 0;
        }
    }
    *block = text_string(&stream->block);
    return stream->block.length;
}

static outs_status judge_streaming(invocation *call, judge_problem *problem, const char *path)
{
    static judge_stream stream; /* static, so that only the pages in use are touched */
    /* Digits need no decoding from UTF-8, and anything else is refused. */
    if (!input_open(&stream.file, path, invocation_flag(call, "encoding"), &call->why)) {
        return invocation_refuse(call);
    }
    contest_input input = contest_input_of("", 0, read_block, &stream);
    bool ok = problem(&input, &(watch){0}, &stream.answers, &call->why);
    bool delivered = write_answers(&stream);
    text_clear(&stream.answers);
    text_clear(&stream.block);
    input_close(&stream.file);
    if (!delivered) {
        return terminal_report(&stream.trouble);
    }
    return ok ? OUTS_OK : terminal_report(&call->why);
}

static outs_status judge_as_request(invocation *call, const char *path)
{
    text input = {0};
    bool ok =
        file_read(path, REQUEST_MOST_BYTES, &input, &call->why) &&
        invocation_set(call, "input", json_stringn_nocheck(text_string(&input), input.length));
    text_clear(&input);
    return ok ? invocation_answer(call, "judge") : invocation_refuse(call);
}

static outs_status run(invocation *call)
{
    const char *path = call->operand_count > 1 ? call->operands[1] : "-";
    const field *request = FIELD_ROOT(call->request, &call->why);
    judge_problem *problem = invocation_set_words(call, "problem", call->operands[0])
                                 ? judge_find(FIELD_KEY(request, "problem"))
                                 : NULL;
    if (!problem) {
        return invocation_refuse(call);
    }
    return invocation_flag(call, "json") ? judge_as_request(call, path)
                                         : judge_streaming(call, problem, path);
}

const command judge_command = {
    .name = "judge",
    .operands = "hdu5816|nefu696 [FILE]",
    .summary = "answer a contest problem, as its judge expects",
    .details =
        "Reads a contest's input from FILE or standard input, and writes a line for each case.\n"
        "hdu5816 (Hearthstone): T, then T cases of P N M and M damage values. Each answer is the "
        "chance to deal P or more, as a reduced fraction. Up to 2,000 cards.\n"
        "nefu696 (Dart game): scores, up to a 0 or the end. Each answer is the number of multisets "
        "of beds that add up to the score and hold a double, modulo 2011. Up to 10^18.",
    .flags = FLAG_GROUPS(json_flags),
    .examples = WORDS("echo '1  3 1 2  1 2' | outs judge hdu5816",
                      "echo '1 2 3 4 5 0' | outs judge nefu696"),
    .run = run,
};
