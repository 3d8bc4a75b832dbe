#include "render/game_review.h"

#include <ctype.h>
#include <string.h>

#include "render/answer_values.h"

static const double LEAST_SHOWN = 0.0001;

static bool flag_at(const json_t *object, const char *key)
{
    return json_is_true(json_object_get(object, key));
}

static const json_t *player_of(const json_t *game, double number)
{
    return json_array_get(json_object_get(game, "players"), number == 2);
}

const char *game_review_player_name(const json_t *game, double number)
{
    const char *name = string_at(player_of(game, number), "name");
    return name[0] ? name : number == 2 ? "Player 2" : "Player 1";
}

static void add_player(text *out, const json_t *game, double number)
{
    const char *class_name = string_at(player_of(game, number), "class");
    text_add(out, game_review_player_name(game, number));
    size_t second_word =
        strcmp(class_name, "DEMONHUNTER") == 0 || strcmp(class_name, "DEATHKNIGHT") == 0 ? 5 : 0;
    for (size_t i = 0; class_name[i]; i++) {
        bool opens = i == 0 || i == second_word;
        text_add(out, i == 0 ? " (" : opens ? " " : "");
        text_printf(out, "%c", opens ? class_name[i] : tolower((unsigned char)class_name[i]));
    }
    text_add(out, class_name[0] ? ")" : "");
}

void game_review_add_title(text *out, const json_t *game)
{
    text_printf(out, "Game %.0f: ", number_at(game, "number"));
    add_player(out, game, 1);
    text_add(out, " against ");
    add_player(out, game, 2);
    if (number_at(game, "winner") > 0) {
        text_printf(out, ". %s won.", game_review_player_name(game, number_at(game, "winner")));
    } else {
        text_add(out, flag_at(game, "finished") ? ". Nobody won." : ". The log ends first.");
    }
}

bool game_review_has_odds(const json_t *turn)
{
    return json_object_get(turn, "odds") || json_object_get(turn, "lower");
}

shown_odds game_review_odds(const json_t *turn)
{
    shown_odds odds = odds_of_answer(turn);
    return flag_at(turn, "at_least") ? (shown_odds){odds.lower, odds.lower, odds.low, odds.low}
                                     : odds;
}

static void add_odds(text *out, const json_t *turn)
{
    if (!game_review_has_odds(turn)) {
        text_add(out, "unknown");
        return;
    }
    shown_odds odds = game_review_odds(turn);
    bool may_be_more = flag_at(turn, "at_least") && strcmp(odds.upper, "1/1") != 0;
    text_add(out, flag_at(turn, "no_bound") ? "perhaps " : "");
    if (may_be_more && odds.low > 0 && odds.low < LEAST_SHOWN) {
        text_add(out, "above 0%");
        return;
    }
    odds_add_percent(out, &odds);
    text_add(out, may_be_more ? " or more" : "");
}

static const char *verdict_of(const json_t *game, const json_t *turn)
{
    if (flag_at(turn, "won")) {
        return flag_at(game, "conceded") ? "won, as the enemy gave up" : "won";
    }
    return flag_at(turn, "missed")            ? "MISSED"
           : json_object_get(turn, "stopped") ? "out of budget"
                                              : "";
}

static void add_notes(text *out, const json_t *turn)
{
    const json_t *line = json_object_get(turn, "line");
    for (size_t i = 0; i < json_array_size(line); i++) {
        text_add(out, "          ");
        text_add_printable(out, json_string_value(json_array_get(line, i)));
        text_add(out, "\n");
    }
    const json_t *error = json_object_get(turn, "error");
    if (error) {
        text_add(out, "          ");
        text_add_printable(out, string_at(error, "message"));
        text_add(out, "\n");
    }
}

static void add_row(text *out, const json_t *game, const json_t *turn, size_t name_width)
{
    const json_t *enemy = json_object_get(json_object_get(turn, "position"), "enemy");
    text odds = {0};
    add_odds(&odds, turn);
    const char *verdict = verdict_of(game, turn);
    text_printf(out, "  %4.0f  ", number_at(turn, "number"));
    words_add_padded(out, game_review_player_name(game, number_at(turn, "player")), name_width);
    text_printf(out, "  %7.0f  ", number_at(enemy, "health") + number_at(enemy, "armor"));
    words_add_padded(out, text_string(&odds), verdict[0] ? 18 : 0);
    text_printf(out, "%s%s\n", verdict[0] ? "  " : "", verdict);
    out->failed |= odds.failed;
    text_clear(&odds);
    add_notes(out, turn);
}

static bool is_reviewed(const json_t *turn)
{
    return json_object_get(turn, "missed") != NULL;
}

void game_review_table(const json_t *game, text *out)
{
    text title = {0};
    game_review_add_title(&title, game);
    text_add_printable(out, text_string(&title));
    out->failed |= title.failed;
    text_clear(&title);

    const json_t *turns = json_object_get(game, "turns");
    size_t name_width = strlen("player");
    size_t rows = 0;
    for (size_t i = 0; i < json_array_size(turns); i++) {
        const json_t *turn = json_array_get(turns, i);
        if (is_reviewed(turn)) {
            name_width =
                words_widen(name_width, game_review_player_name(game, number_at(turn, "player")));
            rows++;
        }
    }
    if (rows == 0) {
        text_add(out, "\n  No turn was reviewed.\n\n");
        return;
    }
    text_add(out, "\n  turn  ");
    words_add_padded(out, "player", name_width);
    text_add(out, "  to deal  chance to win\n");
    for (size_t i = 0; i < json_array_size(turns); i++) {
        if (is_reviewed(json_array_get(turns, i))) {
            add_row(out, game, json_array_get(turns, i), name_width);
        }
    }
    text_add(out, "\n");
}

static void add_count(text *out, double count, const char *thing)
{
    text_printf(out, "%.0f %s%s", count, thing, count == 1 ? "" : "s");
}

void game_review_ending_text(const json_t *answer, text *out)
{
    const json_t *summary = json_object_get(answer, "summary");
    words_add_warnings(out, answer);
    text_add(out, "In ");
    add_count(out, number_at(summary, "games"), "game");
    text_add(out, " and ");
    add_count(out, number_at(summary, "turns"), "turn");
    text_add(out, ": ");
    add_count(out, number_at(summary, "lethals"), "sure lethal");
    text_printf(out, ", %.0f missed.\n", number_at(summary, "missed"));
}

void game_review_text(const json_t *answer, text *out)
{
    const json_t *games = json_object_get(answer, "games");
    for (size_t i = 0; i < json_array_size(games); i++) {
        game_review_table(json_array_get(games, i), out);
    }
    game_review_ending_text(answer, out);
}
