#include "formats/logs/game.h"

#include "core/utf8.h"
#include "formats/logs/position.h"

void log_game_clear(log_game *game)
{
    json_decref(game->players[0].list);
    json_decref(game->players[1].list);
    log_table_clear(&game->table);
    log_turns_clear(&game->turns);
    *game = (log_game){0};
}

static int32_t game_tag(const log_game *game, log_tag tag)
{
    return log_table_get(&game->table, LOG_GAME_ENTITY)->tags[tag];
}

static int32_t playstate(const log_game *game, int32_t player)
{
    return log_table_player(&game->table, player)->tags[TAG_PLAYSTATE];
}

static int32_t winner_of(const log_game *game)
{
    return playstate(game, 1) == PLAYSTATE_WON ? 1 : playstate(game, 2) == PLAYSTATE_WON ? 2 : 0;
}

bool log_game_is_over(const log_game *game)
{
    return game_tag(game, TAG_STATE) == STATE_COMPLETE || winner_of(game) > 0 ||
           playstate(game, 1) == PLAYSTATE_TIED;
}

bool log_game_resumes(const log_game *later, const log_game *earlier)
{
    int32_t seed = game_tag(later, TAG_GAME_SEED);
    bool under_way = game_tag(later, TAG_TURN) > 1 || game_tag(later, TAG_STEP) > STEP_MULLIGAN;
    return !log_game_is_over(earlier) && seed == game_tag(earlier, TAG_GAME_SEED) &&
           (seed != 0 || under_way) && game_tag(later, TAG_TURN) >= game_tag(earlier, TAG_TURN) &&
           strcmp(later->players[0].account, earlier->players[0].account) == 0 &&
           strcmp(later->players[1].account, earlier->players[1].account) == 0;
}

bool log_game_resume(log_game *later, log_game *earlier, failure *why)
{
    for (size_t id = 1; id < earlier->table.size; id++) {
        const log_entity *was = earlier->table.by_id[id];
        log_entity *is = was ? log_table_touch(&later->table, was->id, why) : NULL;
        if (was && !is) {
            return false;
        }
        if (was && was->past.first_card[0]) {
            memcpy(is->past.first_card, was->past.first_card, LOG_CARD_SIZE);
        }
        if (was) {
            is->past.deck_owner = was->past.deck_owner;
            is->past.left_deck = was->past.left_deck || is->tags[TAG_ZONE] != LOG_DECK;
            bool stayed = was->tags[TAG_ZONE] == LOG_PLAY;
            is->past.order = stayed ? was->past.order : is->past.order + earlier->table.arrivals;
        }
    }
    for (size_t id = earlier->table.size; id < later->table.size; id++) {
        if (later->table.by_id[id]) {
            later->table.by_id[id]->past.deck_owner = 0;
            later->table.by_id[id]->past.order += earlier->table.arrivals;
        }
    }
    later->table.arrivals += earlier->table.arrivals;
    later->line = earlier->line;
    later->build = later->build ? later->build : earlier->build;
    later->format = later->format ? later->format : earlier->format;
    later->other_mode = later->other_mode ? later->other_mode : earlier->other_mode;
    for (int i = 0; i < 2; i++) {
        json_decref(later->players[i].list);
        later->players[i] = earlier->players[i];
        earlier->players[i].list = NULL;
    }
    log_turns_clear(&later->turns);
    later->turns = earlier->turns;
    earlier->turns = (log_turns){0};
    log_turns_break(&later->turns);
    return true;
}

static bool was_dealt(const log_entity *entity)
{
    int32_t zone = entity->tags[TAG_ZONE];
    int32_t type = entity->tags[TAG_CARDTYPE];
    if (entity->tags[TAG_CREATOR]) {
        return false;
    }
    return zone == LOG_DECK || zone == LOG_HAND || zone == LOG_SECRET ||
           ((zone == LOG_PLAY || zone == LOG_GRAVEYARD) &&
            (type == LOG_MINION || type == LOG_SPELL || type == LOG_WEAPON ||
             type == LOG_LOCATION));
}

void log_game_survey(log_game *game)
{
    for (size_t id = 1; id < game->table.size; id++) {
        log_entity *entity = game->table.by_id[id];
        if (!entity) {
            continue;
        }
        entity->past.deck_owner = was_dealt(entity) ? entity->tags[TAG_CONTROLLER] : 0;
        entity->past.left_deck = entity->tags[TAG_ZONE] != LOG_DECK;
        if (entity->tags[TAG_ZONE] != LOG_PLAY || entity->tags[TAG_NUM_TURNS_IN_PLAY] > 0) {
            entity->past.arrived = 0;
        }
        if (entity->tags[TAG_BACON_DUMMY_PLAYER] ||
            log_span_starts(log_span_of(entity->card), "TB_BaconShop_HERO")) {
            game->other_mode = "Battlegrounds";
        } else if (entity->tags[TAG_LETTUCE_CONTROLLER]) {
            game->other_mode = "Mercenaries";
        }
    }
    for (int32_t player = 1; player <= 2; player++) {
        const log_entity *hero = log_table_hero(&game->table, player);
        game->players[player - 1].class_name = log_class_name(hero->tags[TAG_CLASS], hero->card);
    }
}

static bool is_undrawn(const log_entity *entity, int32_t player)
{
    return entity && entity->past.deck_owner == player && !entity->past.first_card[0] &&
           !entity->past.left_deck;
}

/* The starting deck's cards that the log showed. */
static json_t *cards_seen(const log_table *table, int32_t player, json_int_t *undrawn)
{
    json_t *seen = json_object();
    *undrawn = 0;
    for (size_t id = 1; id < table->size; id++) {
        const log_entity *entity = table->by_id[id];
        *undrawn += is_undrawn(entity, player);
        if (entity && entity->past.deck_owner == player && entity->past.first_card[0] &&
            !log_count_card(seen, entity->past.first_card, 1)) {
            json_decref(seen);
            return NULL;
        }
    }
    return seen;
}

/* The cards that were never drawn lay in the deck all game, so it doesn't matter which is which. */
static void name_undrawn(log_table *table, int32_t player, json_t *list, const json_t *seen,
                         json_int_t undrawn)
{
    const char *card = NULL;
    const json_t *copies = NULL;
    json_int_t left = 0;
    json_object_foreach (list, card, copies) {
        json_int_t unseen =
            json_integer_value(copies) - json_integer_value(json_object_get(seen, card));
        left += unseen > 0 ? unseen : 0;
    }
    if (left != undrawn) {
        return;
    }
    size_t id = 1;
    json_object_foreach (list, card, copies) {
        for (json_int_t i = json_integer_value(json_object_get(seen, card));
             i < json_integer_value(copies); i++) {
            while (!is_undrawn(table->by_id[id], player)) {
                id++;
            }
            memcpy(table->by_id[id]->past.first_card, card, strlen(card) + 1);
        }
    }
}

static json_t *player_json(log_game *game, int32_t number)
{
    log_player *player = &game->players[number - 1];
    json_int_t undrawn = 0;
    json_t *seen = cards_seen(&game->table, number, &undrawn);
    if (seen && player->list) {
        name_undrawn(&game->table, number, player->list, seen, undrawn);
        json_decref(seen);
        seen = cards_seen(&game->table, number, &undrawn);
    }
    utf8_mend(player->name);
    return json_pack("{ss*ss*sosI}", "name", player->name[0] ? player->name : NULL, "class",
                     player->class_name, "seen", seen, "unseen", undrawn);
}

/* The player's starting deck, if the log shows all of it; else NULL. */
static json_t *whole_deck(const log_game *game, const json_t *players, int32_t player)
{
    json_t *seen = json_object_get(json_array_get(players, (size_t)player - 1), "seen");
    for (size_t id = 1; id < game->table.size; id++) {
        const log_entity *entity = game->table.by_id[id];
        if (entity && entity->past.deck_owner == player && !entity->past.first_card[0]) {
            return NULL;
        }
    }
    const json_t *first = json_object_get(json_array_get(game->turns.list, 0), "number");
    return json_integer_value(first) == 1 && json_object_size(seen) > 0 ? seen : NULL;
}

json_t *log_game_finish(log_game *game, uint64_t number, failure *why)
{
    const char *format = game->format == LOG_WILD       ? "wild"
                         : game->format == LOG_STANDARD ? "standard"
                                                        : NULL;
    json_t *first = player_json(game, 1);
    json_t *players = json_pack("[oo]", first, player_json(game, 2));
    json_t *const started_with[] = {whole_deck(game, players, 1), whole_deck(game, players, 2)};
    bool ok = log_turns_note_result(&game->turns, &game->table, why) &&
              log_turns_settle(&game->turns, &game->table, format, started_with, why);
    int32_t winner = winner_of(game);
    bool conceded =
        winner > 0 && log_table_hero(&game->table, 3 - winner)->tags[TAG_ZONE] == LOG_PLAY;
    json_t *finished = json_pack(
        "{sIsIso*sosbso*sbso}", "number", (json_int_t)number, "line", (json_int_t)game->line,
        "build", game->build ? json_integer(game->build) : NULL, "players", players, "finished",
        log_game_is_over(game), "winner", winner ? json_integer(winner) : NULL, "conceded",
        conceded, "turns", game->turns.list ? json_incref(game->turns.list) : json_array());
    if (!ok || !finished) {
        json_decref(finished);
        (void)fail_memory(why);
        return NULL;
    }
    return finished;
}
