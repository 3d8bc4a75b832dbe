/* cards.review: the odds in each turn of the games in a log, and the sure wins that were missed. */
#include <string.h>

#include "render/answer_values.h"
#include "render/game_review.h"
#include "request/cards/log.h"
#include "request/cards/log_deck.h"
#include "request/cards/review_turn.h"
#include "request/cards/search_json.h"

/* Nearly every sure win shows within a few thousand states, and a turn that needs many more is
 * seldom near a win. A turn that did kill the enemy is worth a longer look, to tell skill from
 * luck. The time binds only where each state is slow, as among Discovers. */
enum { TURN_STATES = 10000, TURN_MEGABYTES = 32, KILLING_TURN_FACTOR = 10 };
static const double TURN_SECONDS = 0.5;

enum { MOST_GAMES = 100000, MOST_TURNS = 1000 };

typedef struct review {
    asking *ask;
    json_t *budget, *killing_budget;
    json_t *rows; /* of the request's list, or NULL */
    json_t *warnings;
    double start;
    size_t turns_seen, turn_count;
    json_int_t reviewed, sure, missed;
} review;

/* A user who raises one budget doesn't mean the other to bind in its place. */
static json_t *turn_budget(asking *ask, int factor)
{
    json_t *budget = json_object();
    for (const char *const *key = WORDS(BUDGET_KEYS); *key; key++) {
        json_t *given = json_object_get(ask->request->value, *key);
        if (given) {
            answer_put(ask, budget, *key, json_incref(given));
        }
    }
    if (!json_object_get(budget, "max_states") && !json_object_get(budget, "max_seconds")) {
        answer_put(ask, budget, "max_states", json_integer(factor * TURN_STATES));
        answer_put(ask, budget, "max_seconds", json_real(factor * TURN_SECONDS));
        if (!json_object_get(budget, "max_megabytes")) {
            answer_put(ask, budget, "max_megabytes", json_integer(TURN_MEGABYTES));
        }
    }
    return budget;
}

static bool check_turn(const field *turn)
{
    const field *position = FIELD_KEY(turn, "position");
    uint32_t number = 0;
    return field_object(turn, WORDS("number", "player", "hand_shown", "position", "moves")) &&
           field_require(position, "the turn's position") && field_object(position, NULL) &&
           field_whole32(FIELD_KEY(turn, "number"), 1, INT32_MAX, &number) &&
           field_whole32(FIELD_KEY(turn, "player"), 1, 2, &number) &&
           field_flag(FIELD_KEY(turn, "hand_shown"), &(bool){false});
}

static bool check_game(const field *game)
{
    const field *turns = FIELD_KEY(game, "turns");
    bool ok = field_object(game, WORDS("number", "line", "build", "players", "finished", "winner",
                                       "conceded", "turns")) &&
              field_require(turns, "the turns that cards.log gave") &&
              field_list(turns, MOST_TURNS);
    for (size_t i = 0; ok && i < json_array_size(turns->value); i++) {
        ok = check_turn(FIELD_ITEM(turns, i));
    }
    return ok;
}

static bool copy_games(asking *ask, const field *games)
{
    bool ok = !json_object_get(ask->request->value, "log")
                  ? field_list(games, MOST_GAMES)
                  : field_invalid(games, "give either \"log\" or \"games\", not both");
    for (size_t i = 0; ok && i < json_array_size(games->value); i++) {
        ok = check_game(FIELD_ITEM(games, i));
    }
    if (ok) {
        answer_set(ask, "games", json_deep_copy(games->value));
        answer_set(ask, "warnings", json_array());
    }
    return ok;
}

static bool is_shown(const json_t *turn)
{
    return json_is_true(json_object_get(turn, "hand_shown"));
}

/* Gives the list to the player whose deck it fits. A player whose hand is never shown has shown so
 * few cards that any list might. */
static bool apply_list(review *work, json_t *game, bool listed[2])
{
    const json_t *turns = json_object_get(game, "turns");
    size_t balance[2] = {0};
    for (size_t i = 0; i < json_array_size(turns); i++) {
        const json_t *turn = json_array_get(turns, i);
        balance[number_at(turn, "player") == 2] += is_shown(turn) ? 1 : 0;
    }
    failure misfit = {0};
    for (int player = 0; player < 2; player++) {
        if (balance[player] == 0 || balance[player] + 1 < balance[1 - player]) {
            continue;
        }
        json_t *undrawn =
            log_deck_undrawn(work->ask->engine, work->rows,
                             json_array_get(json_object_get(game, "players"), player), &misfit);
        bool ok = undrawn || misfit.status != OUTS_FAILED;
        listed[player] = undrawn != NULL;
        for (size_t i = 0; ok && undrawn && i < json_array_size(turns); i++) {
            const json_t *turn = json_array_get(turns, i);
            ok = (number_at(turn, "player") == 2) != player ||
                 log_deck_fill(json_object_get(turn, "position"), undrawn);
        }
        json_decref(undrawn);
        if (!ok) {
            return fail_memory(work->ask->why);
        }
    }
    if (!listed[0] && !listed[1] && misfit.status != OUTS_OK) {
        answer_append(work->ask, work->warnings,
                      json_sprintf("the list is not used in game %.0f: %s",
                                   number_at(game, "number"), misfit.message));
    }
    return true;
}

static bool review_game(review *work, json_t *game)
{
    asking *ask = work->ask;
    const json_t *turns = json_object_get(game, "turns");
    bool listed[2] = {false, false};
    bool ok = !work->rows || apply_list(work, game, listed);
    for (size_t i = 0; ok && i < json_array_size(turns); i++, work->turns_seen++) {
        json_t *turn = json_array_get(turns, i);
        if (!is_shown(turn)) {
            continue;
        }
        if (watch_cancelled(ask->watcher)) {
            ask->stopped_early = true;
            return true;
        }
        watch_report(ask->watcher,
                     &(outs_progress){.seconds = clock_seconds() - work->start,
                                      .done = (double)work->turns_seen / (double)work->turn_count});
        turn_facts facts = {.deck_listed = listed[number_at(turn, "player") == 2],
                            .went_on = i + 1 < json_array_size(turns)};
        facts.won = !facts.went_on && number_at(game, "winner") == number_at(turn, "player");
        bool killed = facts.won && !json_is_true(json_object_get(game, "conceded"));
        ok = review_turn(ask, killed ? work->killing_budget : work->budget, facts, turn);
        work->reviewed += !json_object_get(turn, "error");
        work->missed += json_is_true(json_object_get(turn, "missed"));
        work->sure += strcmp(string_at(turn, "odds"), "1/1") == 0 &&
                      !json_is_true(json_object_get(turn, "no_bound"));
    }
    return ok;
}

static bool review_games(review *work)
{
    asking *ask = work->ask;
    const json_t *games = json_object_get(ask->answer, "games");
    work->warnings = json_object_get(ask->answer, "warnings");
    for (size_t i = 0; i < json_array_size(games); i++) {
        work->turn_count += json_array_size(json_object_get(json_array_get(games, i), "turns"));
    }
    for (size_t i = 0; i < json_array_size(games); i++) {
        if (!review_game(work, json_array_get(games, i))) {
            ask->partly_answered = false;
            return false;
        }
    }
    if (json_array_size(games) > 0 && watch_cancelled(ask->watcher)) {
        answer_append(ask, work->warnings, json_string("the review was stopped before its end"));
    }
    answer_set(ask, "summary",
               json_pack("{sIsIsIsI}", "games", (json_int_t)json_array_size(games), "turns",
                         work->reviewed, "lethals", work->sure, "missed", work->missed));
    return true;
}

static bool answer(asking *ask)
{
    review work = {.ask = ask,
                   .budget = turn_budget(ask, 1),
                   .killing_budget = turn_budget(ask, KILLING_TURN_FACTOR),
                   .start = clock_seconds()};
    const field *list = FIELD_KEY(ask->request, "list");
    const field *games = FIELD_KEY(ask->request, "games");
    bool ok = budget_from_json(ask, &(search_budget){0});
    if (ok && list->value) {
        work.rows = log_deck_read_list(ask->engine, list);
        ok = work.rows != NULL;
    }
    ok = ok && (games->value ? copy_games(ask, games) : log_answer_games(ask, false));
    ok = (ok || ask->partly_answered) && review_games(&work) && ok;
    json_decref(work.rows);
    json_decref(work.budget);
    json_decref(work.killing_budget);
    return ok;
}

const question cards_review_question = {
    .name = "cards.review",
    .keys = WORDS(COMMON_KEYS, "log", "games", "list", BUDGET_KEYS),
    .answer = answer,
    .render = {[RENDER_TEXT] = game_review_text, [RENDER_SVG] = game_review_svg},
};
