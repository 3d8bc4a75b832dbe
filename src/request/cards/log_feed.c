#include "request/cards/log_feed.h"

#include <stdlib.h>

#include "formats/logs/reader.h"
#include "request/request.h"

struct log_feed {
    log_reader *reader;
    json_t *games, *warnings;
    size_t warnings_given;
    bool ended;
    failure why;
};

static bool keep_game(void *context, json_t *game, failure *why)
{
    return json_array_append(context, game) == 0 || fail_memory(why);
}

log_feed *log_feed_new(void)
{
    log_feed *feed = calloc(1, sizeof *feed);
    if (!feed) {
        return NULL;
    }
    feed->games = json_array();
    feed->warnings = json_array();
    feed->reader = log_reader_new(false, keep_game, feed->games, feed->warnings);
    if (!feed->games || !feed->warnings || !feed->reader) {
        log_feed_free(feed);
        return NULL;
    }
    return feed;
}

void log_feed_free(log_feed *feed)
{
    if (feed) {
        log_reader_free(feed->reader);
        json_decref(feed->games);
        json_decref(feed->warnings);
        free(feed);
    }
}

char *log_feed_add(log_feed *feed, const char *bytes, size_t length)
{
    if (!feed->ended) {
        bool ok = length > 0 ? log_reader_feed(feed->reader, bytes, length, &feed->why)
                             : log_reader_finish(feed->reader, &feed->why);
        feed->ended = !ok || length == 0;
    }
    json_t *warnings = json_array();
    while (feed->warnings_given < json_array_size(feed->warnings)) {
        json_array_append(warnings, json_array_get(feed->warnings, feed->warnings_given++));
    }
    json_t *answer = json_pack("{sOso}", "games", feed->games, "warnings", warnings);
    text out = {.failed = !answer};
    if (answer && feed->why.status != OUTS_OK) {
        out.failed = json_object_update_new(answer, request_error(&feed->why)) != 0;
    }
    request_write_answer(answer, &out);
    json_decref(answer);
    json_array_clear(feed->games);
    return text_take(&out);
}
