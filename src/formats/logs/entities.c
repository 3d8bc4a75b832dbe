#include "formats/logs/entities.h"

#include <stdlib.h>

void log_table_clear(log_table *table)
{
    for (size_t id = 0; id < table->size; id++) {
        free(table->by_id[id]);
    }
    free(table->by_id);
    *table = (log_table){0};
}

const log_entity *log_table_get(const log_table *table, int32_t id)
{
    static const log_entity NOBODY = {0};
    return id > 0 && (size_t)id < table->size && table->by_id[id] ? table->by_id[id] : &NOBODY;
}

log_entity *log_table_touch(log_table *table, int32_t id, failure *why)
{
    if (id < 1) {
        failure_set(why, OUTS_INVALID, "entities are numbered from 1, but this one is %d", id);
        return NULL;
    }
    if (id > LOG_MOST_ENTITIES) {
        failure_set(why, OUTS_LIMIT, "entity %d is past the limit of %d in a game", id,
                    LOG_MOST_ENTITIES);
        return NULL;
    }
    if ((size_t)id >= table->size) {
        size_t size = (size_t)id + (size_t)id / 4 + 16;
        log_entity **grown = realloc(table->by_id, size * sizeof(log_entity *));
        if (!grown) {
            (void)fail_memory(why);
            return NULL;
        }
        memset(grown + table->size, 0, (size - table->size) * sizeof(log_entity *));
        table->by_id = grown;
        table->size = size;
    }
    if (!table->by_id[id]) {
        table->by_id[id] = calloc(1, sizeof(log_entity));
        if (!table->by_id[id]) {
            (void)fail_memory(why);
            return NULL;
        }
        table->by_id[id]->id = id;
    }
    return table->by_id[id];
}

const log_entity *log_table_player(const log_table *table, int32_t number)
{
    return log_table_get(table, table->players[number - 1]);
}

const log_entity *log_table_hero(const log_table *table, int32_t player)
{
    return log_table_get(table, log_table_player(table, player)->tags[TAG_HERO_ENTITY]);
}

int32_t log_table_mover(const log_table *table)
{
    return log_table_player(table, 1)->tags[TAG_CURRENT_PLAYER] ? 1 : 2;
}

int32_t log_table_turn(const log_table *table)
{
    return log_table_get(table, LOG_GAME_ENTITY)->tags[TAG_TURN];
}

void log_table_set(log_table *table, log_entity *entity, log_tag tag, int32_t value)
{
    int32_t before = entity->tags[tag];
    entity->tags[tag] = value;
    if (tag == TAG_SPELLBURST || tag == TAG_FRENZY) {
        entity->past.spent = value == 0 && (before != 0 || entity->past.spent);
    }
    if (value == before || (tag != TAG_ZONE && tag != TAG_CONTROLLER)) {
        return;
    }
    entity->past.left_deck |= before != 0 && (tag == TAG_CONTROLLER || before == LOG_DECK);
    entity->past.arrived = log_table_turn(table);
    if (tag == TAG_ZONE && value == LOG_PLAY) {
        entity->past.order = ++table->arrivals;
    }
}

bool log_entity_show(log_entity *entity, log_span card, failure *why)
{
    if (card.length == 0) {
        return true;
    }
    bool plain = card.length < LOG_CARD_SIZE;
    for (size_t i = 0; plain && i < card.length; i++) {
        plain = card.bytes[i] > ' ' && card.bytes[i] <= '~';
    }
    if (!plain) {
        return fail_invalid(why, "a card's id should be a short word, such as CS2_029");
    }
    memcpy(entity->card, card.bytes, card.length);
    entity->card[card.length] = '\0';
    entity->hidden = false;
    if (entity->past.first_card[0] == '\0') {
        memcpy(entity->past.first_card, entity->card, card.length + 1);
    }
    return true;
}
