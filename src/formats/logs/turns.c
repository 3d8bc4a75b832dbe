#include "formats/logs/turns.h"

#include "core/array.h"
#include "formats/logs/position.h"

void log_turns_clear(log_turns *turns)
{
    json_decref(turns->list);
    log_deeds_clear(&turns->deeds);
    free(turns->options);
    *turns = (log_turns){0};
}

void log_turns_break(log_turns *turns)
{
    turns->moves = turns->open_move = NULL;
    turns->played = 0;
    turns->options_listed = turns->option_sent = false;
}

bool log_turns_begin(log_turns *turns, const log_table *table, bool with_moves, failure *why)
{
    if (json_array_size(turns->list) == LOG_MOST_TURNS) {
        return fail_limit(why, "the game is longer than the limit of %d turns", LOG_MOST_TURNS);
    }
    log_scene scene;
    if (!log_scene_read(&scene, table, &turns->deeds, why)) {
        return false;
    }
    log_turns_break(turns);
    log_deeds_begin_turn(&turns->deeds, table);
    turns->last_number = log_table_turn(table);
    turns->list = turns->list ? turns->list : json_array();
    turns->moves = with_moves ? json_array() : NULL;
    json_t *turn = json_pack("{sisisbsoso*}", "number", turns->last_number, "player",
                             log_table_mover(table), "hand_shown", log_scene_shows_hand(&scene),
                             "position", log_position(&scene), "moves", turns->moves);
    if (json_array_append_new(turns->list, turn) != 0) {
        turns->moves = NULL;
        return fail_memory(why);
    }
    return true;
}

void log_turns_list_options(log_turns *turns)
{
    turns->option_count = 0;
    turns->options_listed = true;
}

static bool refines(log_action option, log_action last)
{
    return last.entity == option.entity && last.target == 0 &&
           (option.target ? last.option == option.option : option.option && !last.option);
}

bool log_turns_add_option(log_turns *turns, log_action option, bool allowed, failure *why)
{
    if (turns->option_count > 0 && refines(option, turns->options[turns->option_count - 1])) {
        turns->option_count--;
    }
    if (!allowed) {
        return true;
    }
    if (turns->option_count == LOG_MOST_OPTIONS) {
        return fail_limit(why, "the list of options is longer than the limit of %d",
                          LOG_MOST_OPTIONS);
    }
    if (!ARRAY_MAKE_ROOM(turns->options, turns->option_count, turns->option_capacity)) {
        return fail_memory(why);
    }
    turns->options[turns->option_count++] = option;
    return true;
}

static json_t *legal_moves(const log_turns *turns, const log_scene *scene)
{
    json_t *legal = json_array();
    for (size_t i = 0; i < turns->option_count; i++) {
        json_t *move = log_move(scene, turns->options[i]);
        if (!json_is_null(move) && json_array_append_new(legal, move) != 0) {
            json_decref(legal);
            return NULL;
        }
    }
    return legal;
}

bool log_turns_move(log_turns *turns, const log_table *table, log_action action, failure *why)
{
    if (!turns->moves) {
        return true;
    }
    if (turns->move_count++ == LOG_MOST_MOVES) {
        return fail_limit(why, "the game is longer than the limit of %d moves", LOG_MOST_MOVES);
    }
    log_scene scene;
    if (!log_scene_read(&scene, table, &turns->deeds, why)) {
        return false;
    }
    action.option = turns->option_sent ? turns->sent_option : action.option;
    json_t *move = action.entity ? log_move(&scene, action) : json_pack("{sb}", "end", true);
    json_t *entry = json_pack("{sososo*}", "move", move, "position", log_position(&scene), "legal",
                              turns->options_listed ? legal_moves(turns, &scene) : NULL);
    if (json_array_append_new(turns->moves, entry) != 0) {
        return fail_memory(why);
    }
    turns->open_move = entry;
    turns->picked = 0;
    turns->played = log_row_place(&scene.you.hand, action.entity) ? action.entity : 0;
    turns->options_listed = turns->option_sent = false;
    turns->moves = action.entity ? turns->moves : NULL;
    return true;
}

static json_t *played_card(const log_turns *turns)
{
    const json_t *you = json_object_get(json_object_get(turns->open_move, "position"), "you");
    const json_t *place = json_object_get(json_object_get(turns->open_move, "move"), "play");
    return json_array_get(json_object_get(you, "hand"), (size_t)json_integer_value(place) - 1);
}

bool log_turns_note_shown(log_turns *turns, const log_table *table, int32_t id, failure *why)
{
    if (id != turns->played || json_object_size(played_card(turns)) != 1 ||
        json_object_get(turns->open_move, "shown")) {
        return true;
    }
    log_scene scene;
    return log_scene_read(&scene, table, &turns->deeds, why) &&
           (json_object_set_new(turns->open_move, "shown",
                                log_card_in_hand(&scene, log_table_get(table, id))) == 0 ||
            fail_memory(why));
}

bool log_turns_note_place(log_turns *turns, const log_table *table, failure *why)
{
    const log_entity *entity = log_table_get(table, turns->played);
    json_t *move = json_object_get(turns->open_move, "move");
    int32_t type = entity->tags[TAG_CARDTYPE];
    if (entity->tags[TAG_ZONE] != LOG_PLAY || (type != LOG_MINION && type != LOG_LOCATION) ||
        entity->tags[TAG_ZONE_POSITION] < 1 || !json_object_get(move, "play") ||
        json_object_get(move, "at")) {
        return true;
    }
    return json_object_set_new(move, "at", json_integer(entity->tags[TAG_ZONE_POSITION])) == 0 ||
           fail_memory(why);
}

bool log_turns_note_pick(log_turns *turns, const log_entity *picked, failure *why)
{
    if (!turns->open_move || picked->id == turns->picked) {
        return true;
    }
    turns->picked = picked->id;
    if (!json_object_get(turns->open_move, "picks")) {
        json_object_set_new(turns->open_move, "picks", json_array());
    }
    return json_array_append_new(json_object_get(turns->open_move, "picks"),
                                 json_string(picked->card[0] ? picked->card : "blank")) == 0 ||
           fail_memory(why);
}

bool log_turns_note_result(log_turns *turns, const log_table *table, failure *why)
{
    const json_t *turn = json_array_get(turns->list, json_array_size(turns->list) - 1);
    int32_t mover = json_integer_value(json_object_get(turn, "player")) == 1 ? 1 : 2;
    bool lost = log_table_hero(table, mover)->tags[TAG_ZONE] == LOG_GRAVEYARD;
    bool won = log_table_hero(table, 3 - mover)->tags[TAG_ZONE] == LOG_GRAVEYARD;
    return !turns->open_move || (!won && !lost) ||
           json_object_set_new(turns->open_move, "result", json_string(lost ? "loss" : "win")) ==
               0 ||
           fail_memory(why);
}

static bool settle(const json_t *holder, const log_table *table, const char *format, json_t *list)
{
    json_t *position = json_object_get(holder, "position");
    return log_position_settle(position, table) &&
           (!format || json_object_set_new(position, "format", json_string(format)) == 0) &&
           (!list || json_object_set(json_object_get(position, "you"), "started_with", list) == 0);
}

bool log_turns_settle(log_turns *turns, const log_table *table, const char *format,
                      json_t *const started_with[2], failure *why)
{
    bool ok = true;
    for (size_t i = 0; ok && i < json_array_size(turns->list); i++) {
        const json_t *turn = json_array_get(turns->list, i);
        const json_t *moves = json_object_get(turn, "moves");
        json_t *list = started_with[json_integer_value(json_object_get(turn, "player")) == 2];
        ok = settle(turn, table, format, list);
        for (size_t m = 0; ok && m < json_array_size(moves); m++) {
            ok = settle(json_array_get(moves, m), table, format, list);
        }
    }
    return ok || fail_memory(why);
}
