/* darts.fit for darts from matches. */
#include "darts/fit/match_fit.h"
#include "formats/player_choice.h"
#include "request/darts/fit_answer.h"
#include "request/darts/fit_warnings.h"
#include "request/darts/played.h"
#include "request/darts/skills.h"

/* A player is known by name, or else by their place in each match. */
typedef struct fitted_player {
    const char *name;
    uint64_t place;
    match_sample *sample;
    int matches;
    int legs;
    int points;
    int darts;
    int other_boards; /* matches that were passed over */
    int other_rules;
} fitted_player;

static bool choose_player(const field *at, const played_matches *played, fitted_player *player)
{
    if (json_is_integer(at->value)) {
        return field_whole(at, 0, RECORD_MOST_PLAYERS - 1, &player->place);
    }
    player_choice choice = {.wanted = ""};
    bool alone = true;
    if (!field_string(at, &choice.wanted)) {
        return false;
    }
    for (size_t i = 0; i < played->count; i++) {
        const match_record *match = played_match(played, i);
        alone &= match->player_count == 1;
        for (int who = 0; who < match->player_count; who++) {
            player_choice_offer(&choice, match->players[who].name);
        }
    }
    if (!player_choice_settle(&choice, &player->name, at->why)) {
        return field_fail(FIELD_KEY(at->parent, played->key));
    }
    return player->name || alone ||
           field_require(at, "the player's place in each match, from 0, since they have no names");
}

static int find_player(const match_record *match, const fitted_player *player)
{
    int who = player->name ? record_player_named(match, player->name) : (int)player->place;
    return who < match->player_count ? who : NOBODY;
}

/* The game of most of the player's matches, by Boyer and Moore's vote; or, with no majority, one.
 */
static dart_game usual_game(const played_matches *played, const fitted_player *player)
{
    dart_game game = DART_GAME_DEFAULT;
    size_t lead = 0;
    for (size_t i = 0; i < played->count; i++) {
        const match_record *match = played_match(played, i);
        if (find_player(match, player) != NOBODY) {
            game = lead == 0 ? match->game : game;
            lead = game_equal(&game, &match->game) ? lead + 1 : lead - 1;
        }
    }
    return game;
}

static bool add_match(asking *ask, const played_matches *played, size_t place,
                      fitted_player *player)
{
    const match_record *match = played_match(played, place);
    int who = find_player(match, player);
    if (who == NOBODY) {
        return true;
    }
    const dart_game *game = &player->sample->game;
    if (!radii_equal(&game->radii, &match->game.radii) ||
        game->rules.bull != match->game.rules.bull) {
        player->other_boards++;
        return true;
    }
    const match_standing *standing = &played->standings[place];
    player->matches++;
    player->other_rules += !game_equal(game, &match->game);
    player->legs += (int)(match->leg_count - standing->faulty_legs);
    player->points += standing->players[who].points;
    player->darts += standing->players[who].darts;
    answer_left_out(ask, played, place);
    return match_sample_add(player->sample, match, who, ask->why);
}

static void warn(asking *ask, const fitted_player *player, fit_model wanted, const fit_result *fit)
{
    text sentence = {0};
    darts_fit_warn_of_size(ask, fit);
    if (wanted == FIT_FULL && 2.0 * (double)player->sample->placed_count <= player->sample->darts) {
        text_add(&sentence, "Without positions, a bias can't be told from a choice of aim, and it "
                            "flatters the averages. The auto model leaves it out.");
        answer_warning(ask, &sentence);
    }
    if (wanted == FIT_BEDS && fit->part_count == 0) {
        text_printf(&sentence,
                    "The doubles need %d darts near a finish for a scatter of their own.",
                    FIT_RING_DARTS);
        answer_warning(ask, &sentence);
    }
    if (fit->eased) {
        text_add(&sentence,
                 "The doubles went so well that the player would score best away from "
                 "the trebles. That is likely to be luck, so their scatter was widened.");
        answer_warning(ask, &sentence);
    }
    if (player->other_boards > 0) {
        text_printf(&sentence, "Matches on another board or bull than the rest were not used: %d.",
                    player->other_boards);
        answer_warning(ask, &sentence);
    }
    if (player->other_rules > 0) {
        text_printf(&sentence,
                    "Matches under other rules than the rest count only where the rules agree: %d.",
                    player->other_rules);
        answer_warning(ask, &sentence);
    }
}

static bool fit_player(asking *ask, const played_matches *played, fitted_player *player)
{
    const field *player_at = FIELD_KEY(ask->request, "player");
    fit_model model = FIT_AUTO;
    if (!darts_read_model(ask->request, &model) || !choose_player(player_at, played, player)) {
        return false;
    }
    dart_game game = usual_game(played, player);
    player->sample = match_sample_new(&game);
    bool ok = player->sample || fail_memory(ask->why);
    for (size_t i = 0; ok && i < played->count; i++) {
        ok = add_match(ask, played, i, player);
    }
    if (!ok || player->sample->darts == 0) {
        return ok && field_invalid(player_at, "has thrown no dart that shows any scatter");
    }
    fit_result fit;
    if (!match_fit_skill(player->sample, model, ask->watcher, &fit, ask->why) ||
        !answer_fitted_skill(ask, &fit, &player->sample->game)) {
        return false;
    }
    if (player->name) {
        answer_set(ask, "player", json_string(player->name));
    }
    answer_set(ask, "played_average",
               json_from_rounded((double)VISIT_DARTS * player->points / player->darts, 1));
    answer_set(ask, "matches", json_integer(player->matches));
    answer_set(ask, "legs", json_integer(player->legs));
    answer_set(ask, "darts", json_integer((json_int_t)player->sample->darts));
    answer_set(ask, "bounce_outs", json_integer((json_int_t)player->sample->bounce_outs));
    answer_set(ask, "targets", json_array());
    answer_set(ask, "unread", json_array());
    warn(ask, player, model, &fit);
    return true;
}

bool answer_fit_of_matches(asking *ask, const char *file_key)
{
    played_matches played = {0};
    fitted_player player = {0};
    bool ok =
        darts_read_matches(ask->request, file_key, &played) && fit_player(ask, &played, &player);
    match_sample_free(player.sample);
    played_matches_clear(&played);
    return ok;
}
