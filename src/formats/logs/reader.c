#include "formats/logs/reader.h"

#include <inttypes.h>
#include <stdlib.h>

#define ZLIB_CONST
#include <zlib.h>

#include "formats/logs/power_log.h"
#include "formats/logs/replay_xml.h"

enum { PIECE_BYTES = 64 << 10, GZIP_FIRST_BYTE = 0x1F, GZIP_WINDOW = 16 + MAX_WBITS };

struct log_reader {
    log_follower follower;
    log_game_callback *take_game;
    void *context;
    bool stopped; /* by `take_game`, and so through no fault of the log */

    enum { WRAPPING_UNKNOWN, WRAPPING_NONE, WRAPPING_GZIP } wrapping;
    z_stream gzip;
    bool gzip_ended;
    char inflated[PIECE_BYTES];

    enum { FORM_UNKNOWN, FORM_POWER_LOG, FORM_XML } form;
    power_log lines;
    replay_xml replay;
};

static bool pass_game(void *context, json_t *game, failure *why)
{
    log_reader *reader = context;
    reader->stopped = !reader->take_game(reader->context, game, why);
    return !reader->stopped;
}

log_reader *log_reader_new(bool with_moves, log_game_callback *take_game, void *context,
                           json_t *warnings)
{
    log_reader *reader = calloc(1, sizeof *reader);
    if (reader) {
        reader->follower = (log_follower){with_moves, pass_game, reader, warnings, .line = 1};
        reader->take_game = take_game;
        reader->context = context;
        reader->lines.follower = reader->replay.follower = &reader->follower;
    }
    return reader;
}

void log_reader_free(log_reader *reader)
{
    if (reader) {
        if (reader->wrapping == WRAPPING_GZIP) {
            inflateEnd(&reader->gzip);
        }
        power_log_clear(&reader->lines);
        replay_xml_clear(&reader->replay);
        follower_clear(&reader->follower);
        free(reader);
    }
}

static bool read_text(log_reader *reader, const char *bytes, size_t length)
{
    for (; reader->form == FORM_UNKNOWN && length > 0; bytes++, length--) {
        if (*bytes == '\xFF' || *bytes == '\xFE') {
            return fail_invalid(
                reader->follower.why,
                "the file is UTF-16, but a log is UTF-8; use the file that the game "
                "wrote, or save it as UTF-8");
        }
        if (*bytes == '\0' || !strchr(" \t\r\n\xEF\xBB\xBF", *bytes)) {
            reader->form = *bytes == '<' ? FORM_XML : FORM_POWER_LOG;
            reader->replay.lines_before = reader->follower.line - 1;
            break;
        }
        reader->follower.line += *bytes == '\n';
    }
    return length == 0 ||
           (reader->form == FORM_XML ? replay_xml_feed(&reader->replay, bytes, length)
                                     : power_log_feed(&reader->lines, bytes, length));
}

/* Gzipped files that were joined are one file. */
static bool read_gzip(log_reader *reader, const char *bytes, size_t length)
{
    z_stream *gzip = &reader->gzip;
    gzip->next_in = (const Bytef *)bytes;
    gzip->avail_in = (uInt)length;
    do {
        if (reader->gzip_ended && gzip->avail_in == 0) {
            return true;
        }
        if (reader->gzip_ended) {
            inflateReset(gzip);
        }
        gzip->next_out = (Bytef *)reader->inflated;
        gzip->avail_out = PIECE_BYTES;
        int status = inflate(gzip, Z_NO_FLUSH);
        reader->gzip_ended = status == Z_STREAM_END;
        if (!read_text(reader, reader->inflated, PIECE_BYTES - gzip->avail_out)) {
            return false;
        }
        if (status == Z_MEM_ERROR) {
            return fail_memory(reader->follower.why);
        }
        if (status != Z_OK && status != Z_STREAM_END && status != Z_BUF_ERROR) {
            if (reader->form == FORM_XML) {
                replay_xml_note_line(&reader->replay);
            }
            return fail_invalid(reader->follower.why, "the gzip file is damaged: %s",
                                gzip->msg ? gzip->msg : "it can't be unpacked");
        }
    } while (gzip->avail_in > 0 || gzip->avail_out == 0);
    return true;
}

/* Names the line, and hands over the part of a game that came before it. */
static bool give_up(log_reader *reader, failure *why)
{
    if (!reader->stopped && why->status != OUTS_FAILED) {
        failure_prefix(why, "line %" PRIu64 ": ", reader->follower.line);
        failure later = {0};
        reader->follower.why = &later;
        (void)follower_end_log(&reader->follower);
        reader->follower.why = NULL;
    }
    return false;
}

bool log_reader_feed(log_reader *reader, const char *bytes, size_t length, failure *why)
{
    reader->follower.why = why;
    if (reader->wrapping == WRAPPING_UNKNOWN && length > 0) {
        bool zipped = bytes[0] == GZIP_FIRST_BYTE;
        if (zipped && inflateInit2(&reader->gzip, GZIP_WINDOW) != Z_OK) {
            return fail_memory(why);
        }
        reader->wrapping = zipped ? WRAPPING_GZIP : WRAPPING_NONE;
    }
    for (size_t at = 0; at < length; at += PIECE_BYTES) {
        size_t piece = length - at < PIECE_BYTES ? length - at : PIECE_BYTES;
        if (!(reader->wrapping == WRAPPING_GZIP ? read_gzip : read_text)(reader, bytes + at,
                                                                         piece)) {
            return give_up(reader, why);
        }
    }
    return true;
}

bool log_reader_finish(log_reader *reader, failure *why)
{
    log_follower *follower = &reader->follower;
    failure last_line = {0};
    follower->why = &last_line;
    bool ok = reader->form == FORM_XML         ? replay_xml_finish(&reader->replay)
              : reader->form == FORM_POWER_LOG ? power_log_finish(&reader->lines)
                                               : fail_invalid(&last_line, "the log is empty");
    if (!ok || reader->stopped) {
        *why = last_line;
        return give_up(reader, why);
    }
    follower->why = why;
    if (reader->wrapping == WRAPPING_GZIP && !reader->gzip_ended) {
        follower_warn(follower, "the gzip file is cut off");
    }
    if (!follower_end_log(follower)) {
        return false;
    }
    if (follower->games_given == 0 && json_array_size(follower->warnings) == 0) {
        follower_warn(follower, "the log holds no game");
    }
    return true;
}
