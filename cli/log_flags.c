#include "log_flags.h"

#include "log_file.h"
#include "render/answer_values.h"
#include "request/cards/engine_catalog.h"
#include "request/cards/log_deck.h"
#include "request/cards/log_doubts.h"
#include "terminal.h"

const flag log_flags[] = {
    {"log", FLAG_FILE, "FILE", NULL, "take the position from Power.log or an HSReplay file"},
    {"game-number", FLAG_WORDS, "N", NULL, "the game of that log (its last)"},
    {"turn", FLAG_WORDS, "N", NULL, "the turn, counting both players' (your last)"},
    {0},
};

typedef struct game_search {
    log_file file;
    uint32_t wanted; /* 0 for the last */
    uint64_t games;
    json_t *found;
} game_search;

static bool keep_game(void *context, json_t *game, failure *why)
{
    (void)why;
    game_search *search = context;
    search->file.enough = ++search->games == search->wanted;
    if (search->wanted == 0 || search->file.enough) {
        json_decref(search->found);
        search->found = json_incref(game);
    }
    return true;
}

/* NULL on failure. */
static json_t *read_game(invocation *call, const char *path)
{
    game_search search = {
        .file = {.take_game = keep_game, .context = &search, .warnings = json_array()}};
    bool ok = log_file_game_number(call, &search.wanted) && log_file_read(call, path, &search.file);
    for (size_t i = 0; i < json_array_size(search.file.warnings); i++) {
        terminal_warn("%s", json_string_value(json_array_get(search.file.warnings, i)));
    }
    json_decref(search.file.warnings);
    if (ok && (search.found || log_file_lacks_game(call, search.wanted, search.games))) {
        return search.found;
    }
    json_decref(search.found);
    return NULL;
}

static bool is_shown(const json_t *turn)
{
    return json_is_true(json_object_get(turn, "hand_shown"));
}

/* NULL on failure. */
static const json_t *find_turn(invocation *call, const json_t *game)
{
    const char *given = invocation_flag(call, "turn");
    const json_t *turns = json_object_get(game, "turns");
    size_t count = json_array_size(turns);
    int32_t wanted = 0;
    if (given && (!log_span_number(log_span_of(given), &wanted) || wanted < 1)) {
        failure_set(&call->why, OUTS_INVALID, "--turn: must be a whole number from 1");
        return NULL;
    }
    for (size_t i = count; i-- > 0;) {
        const json_t *turn = json_array_get(turns, i);
        if (given ? number_at(turn, "number") == wanted : is_shown(turn)) {
            return turn;
        }
    }
    if (given && count > 0) {
        failure_set(&call->why, OUTS_INVALID,
                    "--turn: the log has no turn %d of game %.0f; it has turns from %.0f to %.0f",
                    wanted, number_at(game, "number"),
                    number_at(json_array_get(turns, 0), "number"),
                    number_at(json_array_get(turns, count - 1), "number"));
    } else {
        failure_set(&call->why, OUTS_INVALID, "the log shows no hand in any turn of game %.0f",
                    number_at(game, "number"));
    }
    return NULL;
}

static bool fill_deck(invocation *call, const json_t *game, const json_t *turn)
{
    const field *you = FIELD_KEY(FIELD_ROOT(call->request, &call->why), "you");
    const field *list = FIELD_KEY(you, "list");
    if (!list->value) {
        return true;
    }
    const json_t *player =
        json_array_get(json_object_get(game, "players"), number_at(turn, "player") == 2);
    json_t *rows = log_deck_read_list(call->engine, list);
    json_t *undrawn = rows ? log_deck_undrawn(call->engine, rows, player, &call->why) : NULL;
    bool ok =
        undrawn
            ? log_deck_fill(json_object_get(turn, "position"), undrawn) || fail_memory(&call->why)
            : rows && fail_at(&call->why,
                              "--list is not the deck of game %.0f: ", number_at(game, "number"));
    json_decref(undrawn);
    json_decref(rows);
    json_object_del(you->value, "list");
    return ok;
}

static void warn_of_gaps(const invocation *call, const json_t *game, const json_t *turn)
{
    if (!invocation_flag(call, "turn") ||
        (!invocation_flag(call, "game-number") && number_at(game, "number") > 1)) {
        terminal_warn("this is turn %.0f of game %.0f; --turn and --game-number choose another",
                      number_at(turn, "number"), number_at(game, "number"));
    }
    if (!is_shown(turn)) {
        terminal_warn("the log doesn't show the hand in turn %.0f, so its cards are blanks; turns "
                      "are counted over both players",
                      number_at(turn, "number"));
    }
    json_int_t blanks = log_deck_blanks(call->request);
    if (is_shown(turn) && blanks > 0) {
        terminal_warn("the log never shows %" JSON_INTEGER_FORMAT
                      " of the deck's cards, which count "
                      "as blanks; --list names them",
                      blanks);
    }
    log_doubts doubts = {0};
    json_decref(log_doubts_find(engine_library(call->engine), call->request, &doubts));
    if (doubts.names.length > 0) {
        terminal_warn(LOG_DOUBTS_WARNING, text_string(&doubts.names));
    }
    text_clear(&doubts.names);
}

static bool merge_position(json_t *request, json_t *position)
{
    const char *key = NULL;
    json_t *logged = NULL;
    json_object_foreach (position, key, logged) {
        json_t *given = json_object_get(request, key);
        if (!given ? json_object_set(request, key, logged) != 0
                   : json_is_object(given) && json_object_update_missing(given, logged) != 0) {
            return false;
        }
    }
    return true;
}

bool log_flags_load(invocation *call)
{
    const char *path = invocation_flag(call, "log");
    if (!path) {
        return (!invocation_flag(call, "game-number") && !invocation_flag(call, "turn")) ||
               fail_invalid(&call->why, "--game-number and --turn need a --log to choose from");
    }
    json_t *game = read_game(call, path);
    const json_t *turn = game ? find_turn(call, game) : NULL;
    bool ok = turn && fill_deck(call, game, turn) &&
              (merge_position(call->request, json_object_get(turn, "position")) ||
               fail_memory(&call->why));
    if (ok) {
        warn_of_gaps(call, game, turn);
    }
    json_decref(game);
    return ok;
}
