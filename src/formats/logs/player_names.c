#include "formats/logs/player_names.h"

static const char NOT_YET_NAMED[] = "UNKNOWN HUMAN PLAYER";

static log_span shortened(log_span name)
{
    return (log_span){name.bytes, name.length < LOG_NAME_SIZE ? name.length : LOG_NAME_SIZE - 1};
}

static void copy_name(char *to, log_span name)
{
    memcpy(to, name.bytes, name.length);
    to[name.length] = '\0';
}

bool player_names_learn(player_names *names, log_follower *follower, log_span name, int32_t number)
{
    name = shortened(name);
    if (number != 1 && number != 2) {
        return true;
    }
    log_game *game = &follower->game;
    if (!log_span_is(name, NOT_YET_NAMED)) {
        copy_name(game->players[number - 1].name, name);
    }
    size_t kept = 0;
    bool ok = true;
    for (size_t i = 0; i < names->waiting_count; i++) {
        if (!log_span_is(name, names->waiting[i].name)) {
            names->waiting[kept++] = names->waiting[i];
        } else if (ok) {
            ok = follower_change(follower, game->table.players[number - 1], names->waiting[i].tag,
                                 names->waiting[i].value);
        }
    }
    names->waiting_count = kept;
    return ok;
}

/* 0 while nothing tells. */
static int32_t whose_name(const log_game *game, log_span name, log_tag tag, int32_t value)
{
    const log_player *first = &game->players[0];
    const log_player *second = &game->players[1];
    if (tag == TAG_PLAYER_ID) {
        return value;
    }
    if (!first->name[0] != !second->name[0]) {
        return first->name[0] ? 2 : 1;
    }
    if (first->name[0] && first->is_computer != second->is_computer &&
        !log_span_is(name, NOT_YET_NAMED)) {
        return first->is_computer ? 1 : 2;
    }
    /* Only the player whose turn it is gains crystals at its start, or gives it up. */
    int32_t step = log_table_get(&game->table, LOG_GAME_ENTITY)->tags[TAG_STEP];
    bool is_mover = (tag == TAG_CURRENT_PLAYER && value == 0) ||
                    (tag == TAG_RESOURCES && step == STEP_MAIN_READY);
    return is_mover ? log_table_mover(&game->table) : 0;
}

bool player_names_change(player_names *names, log_follower *follower, log_span name, log_tag tag,
                         int32_t value)
{
    name = shortened(name);
    if (!follower_event(follower)) {
        return false;
    }
    const log_game *game = &follower->game;
    bool first = log_span_is(name, game->players[0].name);
    bool second = log_span_is(name, game->players[1].name);
    if (first && second) {
        return fail_invalid(follower->why, "both players have one name, so that the log doesn't "
                                           "say which of them it means");
    }
    int32_t number = first ? 1 : second ? 2 : whose_name(game, name, tag, value);
    if (number == 1 || number == 2) {
        return ((names->waiting_count == 0 && (first || second)) ||
                player_names_learn(names, follower, name, number)) &&
               follower_change(follower, game->table.players[number - 1], tag, value);
    }
    if (names->waiting_count == MOST_WAITING_CHANGES) {
        return fail_invalid(follower->why, "the log never says which player is called \"%.*s\"",
                            (int)name.length, name.bytes);
    }
    copy_name(names->waiting[names->waiting_count].name, name);
    names->waiting[names->waiting_count].tag = tag;
    names->waiting[names->waiting_count++].value = value;
    return true;
}
