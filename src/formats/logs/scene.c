#include "formats/logs/scene.h"

static bool row_insert(log_row *row, const log_entity *entity)
{
    if (row->count == LOG_MOST_IN_ROW) {
        return false;
    }
    size_t place = row->count++;
    for (; place > 0 &&
           row->items[place - 1]->tags[TAG_ZONE_POSITION] > entity->tags[TAG_ZONE_POSITION];
         place--) {
        row->items[place] = row->items[place - 1];
    }
    row->items[place] = entity;
    return true;
}

static const log_entity *later_of(const log_entity *held, const log_entity *entity)
{
    return held && held->past.order > entity->past.order ? held : entity;
}

static bool place_in_play(log_scene *scene, log_side *side, const log_entity *entity)
{
    switch (entity->tags[TAG_CARDTYPE]) {
    case LOG_MINION:
    case LOG_LOCATION:
        return row_insert(&side->board, entity);
    case LOG_WEAPON:
        side->weapon = later_of(side->weapon, entity);
        return true;
    case LOG_HERO_POWER:
        side->power = later_of(side->power, entity);
        return true;
    case LOG_ENCHANTMENT:
        if (scene->enchantment_count == LOG_MOST_ENCHANTMENTS) {
            return false;
        }
        if (log_entity_in_view(entity)) {
            scene->enchantments[scene->enchantment_count++] = entity;
        }
        return true;
    default:
        return true;
    }
}

static bool place(log_scene *scene, log_side *side, const log_entity *entity)
{
    switch (entity->tags[TAG_ZONE]) {
    case LOG_PLAY:
        return place_in_play(scene, side, entity);
    case LOG_HAND:
        return row_insert(&side->hand, entity);
    case LOG_SECRET:
        return row_insert(&side->secrets, entity);
    case LOG_DECK:
        if (side->deck_count == LOG_MOST_IN_DECK) {
            return false;
        }
        side->deck[side->deck_count++] = entity;
        return true;
    default:
        return true;
    }
}

static void side_begin(log_side *side, const log_table *table, int32_t player)
{
    *side = (log_side){.number = player,
                       .player = log_table_player(table, player),
                       .hero = log_table_hero(table, player)};
}

bool log_scene_read(log_scene *scene, const log_table *table, const log_deeds *deeds, failure *why)
{
    int32_t mover = log_table_mover(table);
    scene->table = table;
    scene->deeds = deeds;
    scene->enchantment_count = 0;
    side_begin(&scene->you, table, mover);
    side_begin(&scene->enemy, table, 3 - mover);
    for (size_t id = 1; id < table->size; id++) {
        const log_entity *entity = table->by_id[id];
        int32_t owner = entity ? entity->tags[TAG_CONTROLLER] : 0;
        if ((owner == 1 || owner == 2) &&
            !place(scene, owner == mover ? &scene->you : &scene->enemy, entity)) {
            return fail_limit(why,
                              "a position may hold %d cards in a hand or on a board, %d in a deck "
                              "and %d enchantments, and this one has more",
                              LOG_MOST_IN_ROW, LOG_MOST_IN_DECK, LOG_MOST_ENCHANTMENTS);
        }
    }
    return true;
}

bool log_scene_shows_hand(const log_scene *scene)
{
    for (size_t i = 0; i < scene->you.hand.count; i++) {
        if (!log_entity_in_view(scene->you.hand.items[i])) {
            return false;
        }
    }
    return true;
}

size_t log_row_place(const log_row *row, int32_t id)
{
    for (size_t i = 0; i < row->count; i++) {
        if (row->items[i]->id == id) {
            return i + 1;
        }
    }
    return 0;
}
