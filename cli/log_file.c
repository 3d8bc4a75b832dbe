#include "log_file.h"

#include <inttypes.h>
#include <sys/stat.h>

#include "input.h"
#include "terminal.h"

static bool pass_game(void *context, json_t *game, failure *why)
{
    log_file *file = context;
    return file->take_game(file->context, game, why) && !file->enough;
}

static bool read_blocks(invocation *call, input_file *input, log_reader *reader, log_file *file)
{
    struct stat facts;
    double size = fstat(input->descriptor, &facts) == 0 ? (double)facts.st_size : 0;
    double so_far = 0;
    text block = {0};
    bool ok = true;
    while (ok && !input->ended) {
        text_truncate(&block, 0);
        if (!input_read(input, &block, &call->why)) {
            text_clear(&block);
            return false;
        }
        so_far += (double)block.length;
        file->share_read = so_far < size ? so_far / size : size > 0;
        ok = log_reader_feed(reader, text_string(&block), block.length, &call->why) &&
             (size == 0 ||
              watch_step(&call->engine->watcher, file->start, file->share_read, &call->why));
    }
    text_clear(&block);
    return (ok && log_reader_finish(reader, &call->why)) || file->enough ||
           fail_at(&call->why, "%s: ", input->name);
}

bool log_file_read(invocation *call, const char *path, log_file *file)
{
    input_file input;
    if (!input_open(&input, path, invocation_flag(call, "encoding") != NULL, &call->why)) {
        return false;
    }
    file->start = clock_seconds();
    log_reader *reader = log_reader_new(false, pass_game, file, file->warnings);
    terminal_watch_begin(call->engine);
    bool ok = reader ? read_blocks(call, &input, reader, file) : fail_memory(&call->why);
    terminal_watch_end(call->engine);
    log_reader_free(reader);
    input_close(&input);
    return ok;
}

bool log_file_game_number(invocation *call, uint32_t *number)
{
    const char *given = invocation_flag(call, "game-number");
    int32_t read = 0;
    if (given && (!log_span_number(log_span_of(given), &read) || read < 1)) {
        return fail_invalid(&call->why, "--game-number: must be a whole number from 1");
    }
    *number = (uint32_t)read;
    return true;
}

bool log_file_lacks_game(invocation *call, uint32_t number, uint64_t games)
{
    return games == 0 ? fail_invalid(&call->why, "the log holds no game that can be read")
                      : fail_invalid(&call->why,
                                     "--game-number: the log has no game %" PRIu32
                                     "; its last is game %" PRIu64,
                                     number, games);
}
