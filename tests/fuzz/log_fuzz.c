/* Both forms of log, plain and gzipped; the first bytes choose. */
#include "fuzz.h"

#include <stdlib.h>

#include "formats/logs/reader.h"

static bool keep_game(void *context, json_t *game, failure *why)
{
    return json_array_append(context, game) == 0 || fail_memory(why);
}

static bool read_in_pieces(const char *bytes, size_t size, size_t step, json_t *games)
{
    failure why = {0};
    json_t *warnings = json_array();
    log_reader *reader = log_reader_new(true, keep_game, games, warnings);
    bool ok = reader != NULL;
    for (size_t at = 0; ok && at < size; at += step) {
        ok = log_reader_feed(reader, bytes + at, size - at < step ? size - at : step, &why);
    }
    ok = ok && log_reader_finish(reader, &why);
    if (!ok && why.status != OUTS_INVALID && why.status != OUTS_LIMIT) {
        abort();
    }
    log_reader_free(reader);
    json_decref(warnings);
    return ok;
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    json_t *at_once = json_array();
    json_t *in_pieces = json_array();
    bool read = read_in_pieces((const char *)data, size, size, at_once);
    char *written = json_dumps(at_once, JSON_COMPACT); /* fails on text that is not UTF-8 */
    if (!written || (read_in_pieces((const char *)data, size, 97, in_pieces) && read &&
                     !json_equal(at_once, in_pieces))) {
        abort();
    }
    free(written);
    json_decref(at_once);
    json_decref(in_pieces);
    return 0;
}
