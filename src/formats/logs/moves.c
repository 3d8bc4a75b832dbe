#include "formats/logs/moves.h"

/* NULL if the entity is no character. */
static json_t *character_name(const log_scene *scene, int32_t id)
{
    size_t yours = log_row_place(&scene->you.board, id);
    size_t theirs = log_row_place(&scene->enemy.board, id);
    if (yours || theirs) {
        return json_sprintf("%s:%zu", yours ? "you" : "enemy", yours + theirs);
    }
    return id == scene->you.hero->id     ? json_string("you")
           : id == scene->enemy.hero->id ? json_string("enemy")
                                         : NULL;
}

static json_t *move_without_target(const log_scene *scene, log_action action)
{
    const log_entity *actor = log_table_get(scene->table, action.entity);
    int in_hand = (int)log_row_place(&scene->you.hand, action.entity);
    if (in_hand && action.target == action.entity) {
        const char *verb = actor->tags[TAG_TRADEABLE] ? "trade" : "forge";
        return log_entity_in_view(actor) ? json_pack("{si}", verb, in_hand) : json_null();
    }
    if (in_hand) {
        return json_pack("{si}", "play", in_hand);
    }
    if (actor == scene->you.power) {
        return json_pack("{sb}", "power", true);
    }
    /* A minion that has options is a Titan. */
    bool is_used = actor->tags[TAG_CARDTYPE] == LOG_LOCATION || action.option > 0;
    bool is_yours = actor == scene->you.hero || log_row_place(&scene->you.board, action.entity);
    if (!is_yours || (!is_used && action.target == 0)) {
        return json_null();
    }
    return json_pack("{so}", is_used ? "use" : "attack", character_name(scene, action.entity));
}

json_t *log_move(const log_scene *scene, log_action action)
{
    json_t *move = move_without_target(scene, action);
    if (!json_is_object(move)) {
        return move;
    }
    json_t *target = action.target > 0 ? character_name(scene, action.target) : NULL;
    if ((target && json_object_set_new(move, "target", target) != 0) ||
        (action.option > 0 &&
         json_object_set_new(move, "option", json_integer(action.option)) != 0)) {
        json_decref(move);
        return NULL;
    }
    return move;
}
