#include "formats/logs/follower.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>

#include "core/utf8.h"

enum { MOST_WARNINGS = 100 };

void follower_clear(log_follower *follower)
{
    log_game_clear(&follower->game);
    log_game_clear(&follower->earlier);
}

void follower_warn(log_follower *follower, const char *format, ...)
{
    char words[400] = "there is more to warn of, which is left out";
    size_t so_far = json_array_size(follower->warnings);
    if (so_far < MOST_WARNINGS) {
        va_list values;
        va_start(values, format);
        vsnprintf(words, sizeof words, format, values);
        va_end(values);
        utf8_mend(words);
    }
    if (so_far <= MOST_WARNINGS) {
        json_array_append_new(follower->warnings, json_string(words));
    }
}

static bool hand_over(log_follower *follower, log_game *game)
{
    bool ok = true;
    if (game->line > 0 && game->other_mode) {
        follower_warn(follower, "the %s game at line %" PRIu64 " is skipped", game->other_mode,
                      game->line);
    } else if (game->line > 0) {
        uint64_t number = ++follower->games_given;
        if (!log_game_is_over(game)) {
            follower_warn(follower, "game %" PRIu64 " is cut off in turn %d, before its end",
                          number, log_table_turn(&game->table));
        }
        json_t *finished = log_game_finish(game, number, follower->why);
        ok = finished && follower->take_game(follower->context, finished, follower->why);
        json_decref(finished);
    }
    log_game_clear(game);
    return ok;
}

static bool begin_turn(log_follower *follower)
{
    log_game *game = &follower->game;
    if (log_table_turn(&game->table) <= game->turns.last_number) {
        return true; /* the step comes round again after each attack */
    }
    if (!log_table_hero(&game->table, 1)->id || !log_table_hero(&game->table, 2)->id) {
        return fail_invalid(follower->why, "a turn starts, but the game has not named two players "
                                           "and their heroes");
    }
    if (log_table_turn(&game->table) - 1 > game->turns.last_number) {
        follower_warn(follower,
                      "game %" PRIu64 " jumps to turn %d; if lines were lost, its positions from "
                      "there on may be wrong",
                      follower->games_given + 1, log_table_turn(&game->table));
    }
    follower->depth = 0;
    return log_turns_begin(&game->turns, &game->table, follower->with_moves, follower->why);
}

/* A reconnect or a spectator finds the game under way. The present turn is given only if its
 * player has done nothing yet. */
static bool join_game(log_follower *follower, bool resumed)
{
    log_game *game = &follower->game;
    int32_t turn = log_table_turn(&game->table);
    int32_t step = log_table_get(&game->table, LOG_GAME_ENTITY)->tags[TAG_STEP];
    const log_entity *mover = log_table_player(&game->table, log_table_mover(&game->table));
    bool begun = mover->tags[TAG_NUM_OPTIONS_PLAYED_THIS_TURN] > 0 && step > STEP_MULLIGAN &&
                 step != STEP_MAIN_READY && step != STEP_MAIN_NEXT;
    int64_t first_lost = (int64_t)game->turns.last_number + 1;
    int64_t last_lost = (int64_t)turn - !begun;
    uint64_t number = follower->games_given + 1;
    char lost[64] = "no turn is missing";
    if (first_lost < last_lost) {
        snprintf(lost, sizeof lost, "turns %" PRId64 " to %" PRId64 " are missing", first_lost,
                 last_lost);
    } else if (first_lost == last_lost) {
        snprintf(lost, sizeof lost, "turn %" PRId64 " is missing", first_lost);
    }
    if (resumed || first_lost <= last_lost) {
        follower_warn(follower, "game %" PRIu64 " %s at line %" PRIu64 "; %s", number,
                      resumed ? "goes on after a reconnect" : "was joined under way",
                      follower->stated_at, lost);
    }
    game->turns.last_number =
        first_lost <= last_lost ? (int32_t)last_lost : game->turns.last_number;
    return step != STEP_MAIN_ACTION || begin_turn(follower);
}

static bool end_opening(log_follower *follower)
{
    follower->opening = false;
    log_game_survey(&follower->game);
    bool resumed =
        follower->earlier.line > 0 && log_game_resumes(&follower->game, &follower->earlier);
    bool ok = resumed ? log_game_resume(&follower->game, &follower->earlier, follower->why)
                      : hand_over(follower, &follower->earlier);
    log_game_clear(&follower->earlier);
    return ok && (follower->game.other_mode || join_game(follower, resumed));
}

static bool end_description(log_follower *follower)
{
    const log_entity *described = follower->described;
    log_game *game = &follower->game;
    follower->described = NULL;
    return !described ||
           log_turns_note_shown(&game->turns, &game->table, described->id, follower->why);
}

bool follower_event(log_follower *follower)
{
    return end_description(follower) && (!follower->opening || end_opening(follower));
}

/* An opening statement that breaks off may lack any card, so no turn is read from it. */
static bool drop_opening(log_follower *follower)
{
    if (follower->opening) {
        follower_warn(follower, "the game at line %" PRIu64 " is cut off before it starts",
                      follower->game.line);
        log_game_clear(&follower->game);
        follower->game = follower->earlier;
        follower->earlier = (log_game){0};
        follower->opening = false;
        follower->described = NULL;
    }
    return end_description(follower);
}

bool follower_begin_game(log_follower *follower)
{
    if (!drop_opening(follower)) {
        return false;
    }
    follower->earlier = follower->game;
    follower->game = (log_game){.line = follower->line};
    follower->stated_at = follower->line;
    follower->opening = true;
    follower->depth = 0;
    return !log_game_is_over(&follower->earlier) || hand_over(follower, &follower->earlier);
}

bool follower_end_log(log_follower *follower)
{
    return drop_opening(follower) && hand_over(follower, &follower->game);
}

bool follower_entity(log_follower *follower, log_statement kind, int32_t id, log_span card)
{
    if (!(kind == ENTITY_STATED ? end_description(follower) : follower_event(follower))) {
        return false;
    }
    log_entity *entity = log_table_touch(&follower->game.table, id, follower->why);
    if (!entity) {
        return false;
    }
    if (kind == ENTITY_STATED) {
        memset(entity->tags, 0, sizeof entity->tags);
        entity->hidden = true;
    } else if (entity->tags[TAG_ZONE] == LOG_PLAY && !log_span_is(card, entity->card)) {
        entity->past.arrived = log_table_turn(&follower->game.table); /* it was transformed */
    }
    follower->described = entity;
    return log_entity_show(entity, card, follower->why);
}

bool follower_player(log_follower *follower, int32_t id, int32_t number, log_span account)
{
    if (number == 1 || number == 2) {
        log_player *player = &follower->game.players[number - 1];
        snprintf(player->account, sizeof player->account, "%.*s", (int)account.length,
                 account.bytes);
        follower->game.table.players[number - 1] = id;
    }
    return follower_entity(follower, ENTITY_STATED, id, log_span_of(""));
}

bool follower_tag(log_follower *follower, log_tag tag, int32_t value)
{
    if (follower->described) {
        log_table_set(&follower->game.table, follower->described, tag, value);
    }
    return true;
}

bool follower_change(log_follower *follower, int32_t id, log_tag tag, int32_t value)
{
    log_game *game = &follower->game;
    log_entity *entity =
        follower_event(follower) ? log_table_touch(&game->table, id, follower->why) : NULL;
    if (!entity) {
        return false;
    }
    if (!log_deeds_note_change(&game->turns.deeds, &game->table, entity, tag, value,
                               follower->why)) {
        return false;
    }
    log_table_set(&game->table, entity, tag, value);
    if (tag != TAG_STEP || game->other_mode) {
        return true;
    }
    return value == STEP_MAIN_ACTION ? begin_turn(follower)
           : value == STEP_MAIN_END
               ? log_turns_move(&game->turns, &game->table, (log_action){0}, follower->why)
               : true;
}

bool follower_hide(log_follower *follower, int32_t id)
{
    log_entity *entity =
        follower_event(follower) ? log_table_touch(&follower->game.table, id, follower->why) : NULL;
    if (entity) {
        entity->hidden = true;
    }
    return entity != NULL;
}

/* A rewind states anew every card that is still in the game. */
static void rewind_game(log_game *game)
{
    log_deeds_rewind(&game->turns.deeds);
    for (size_t id = 1; id < game->table.size; id++) {
        log_entity *entity = game->table.by_id[id];
        if (entity && entity->id != LOG_GAME_ENTITY && entity->id != game->table.players[0] &&
            entity->id != game->table.players[1]) {
            entity->tags[TAG_ZONE] = LOG_REMOVED;
        }
    }
}

bool follower_begin_block(log_follower *follower, int32_t type, log_action action)
{
    log_game *game = &follower->game;
    if (!follower_event(follower) ||
        !log_turns_note_place(&game->turns, &game->table, follower->why)) {
        return false;
    }
    if (type == BLOCK_GAME_RESET) {
        rewind_game(game);
    }
    bool is_move = follower->depth++ == 0 && action.entity != 0 &&
                   (type == BLOCK_PLAY || type == BLOCK_ATTACK || type == BLOCK_DECK_ACTION);
    action.target = type == BLOCK_DECK_ACTION ? action.entity : action.target;
    return (!is_move || log_turns_move(&game->turns, &game->table, action, follower->why)) &&
           log_deeds_note_block(&game->turns.deeds, &game->table, type, action.entity,
                                follower->why);
}

bool follower_end_block(log_follower *follower)
{
    follower->depth -= follower->depth > 0;
    return follower_event(follower) &&
           log_turns_note_place(&follower->game.turns, &follower->game.table, follower->why);
}

bool follower_list_options(log_follower *follower)
{
    follower->depth = 0; /* some clients leave a block open */
    bool ok = follower_event(follower);
    log_turns_list_options(&follower->game.turns);
    return ok;
}

bool follower_option(log_follower *follower, log_action option, bool allowed)
{
    return !follower->game.turns.moves || option.entity == 0 ||
           log_turns_add_option(&follower->game.turns, option, allowed, follower->why);
}

void follower_send_option(log_follower *follower, int32_t sub_option)
{
    follower->game.turns.option_sent = true;
    follower->game.turns.sent_option = sub_option + (sub_option < INT32_MAX);
}

bool follower_pick(log_follower *follower, int32_t id)
{
    return log_turns_note_pick(&follower->game.turns, log_table_get(&follower->game.table, id),
                               follower->why);
}
