/* cards.log: the position at the start of each turn of the games in a log. */
#include "request/cards/log.h"

#include "formats/logs/reader.h"

static bool keep_game(void *context, json_t *game, failure *why)
{
    return json_array_append(context, game) == 0 || fail_memory(why);
}

bool log_answer_games(asking *ask, bool with_moves)
{
    const field *at = FIELD_KEY(ask->request, "log");
    const char *log = NULL;
    if (!field_require(at, "the text of Power.log, or of an HSReplay XML file") ||
        !field_string(at, &log)) {
        return false;
    }
    answer_set(ask, "games", json_array());
    answer_set(ask, "warnings", json_array());
    json_t *games = json_object_get(ask->answer, "games");
    log_reader *reader =
        log_reader_new(with_moves, keep_game, games, json_object_get(ask->answer, "warnings"));
    bool ok = reader ? (log_reader_feed(reader, log, json_string_length(at->value), ask->why) &&
                        log_reader_finish(reader, ask->why)) ||
                           field_fail(at)
                     : fail_memory(ask->why);
    log_reader_free(reader);
    ask->partly_answered = !ok && json_array_size(games) > 0;
    return ok;
}

static bool answer(asking *ask)
{
    bool with_moves = false;
    return field_flag(FIELD_KEY(ask->request, "moves"), &with_moves) &&
           log_answer_games(ask, with_moves);
}

const question cards_log_question = {
    .name = "cards.log",
    .keys = WORDS(COMMON_KEYS, "log", "moves"),
    .answer = answer,
};
