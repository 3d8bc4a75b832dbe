#include "formats/logs/deeds.h"

#include "core/array.h"

static void forget_from(log_deeds *deeds, size_t first)
{
    while (deeds->count > first) {
        json_decref(deeds->items[--deeds->count].card);
    }
}

void log_deeds_clear(log_deeds *deeds)
{
    forget_from(deeds, 0);
    free(deeds->items);
    *deeds = (log_deeds){0};
}

void log_deeds_begin_turn(log_deeds *deeds, const log_table *table)
{
    log_tally *tally = &deeds->tallies[log_table_mover(table) - 1];
    tally->last_turn = tally->this_turn;
    tally->this_turn = log_table_turn(table);
    tally->elemental_turns = tally->played_elemental ? tally->elemental_turns + 1 : 0;
    tally->played_elemental = false;
    tally->earlier_self_damage += tally->self_damage;
    tally->self_damage = 0;
}

static bool add(log_deeds *deeds, const log_table *table, deed_kind kind, const log_entity *entity,
                failure *why)
{
    if (deeds->count == LOG_MOST_DEEDS) {
        return fail_limit(why, "more than %d cards are played or lost, the limit for a game",
                          LOG_MOST_DEEDS);
    }
    if (!ARRAY_MAKE_ROOM(deeds->items, deeds->count, deeds->capacity)) {
        return fail_memory(why);
    }
    json_t *card = log_entity_in_view(entity) ? json_string_nocheck(entity->card) : NULL;
    deeds->items[deeds->count++] = (log_deed){kind,
                                              entity->id,
                                              entity->tags[TAG_CONTROLLER],
                                              log_table_turn(table),
                                              log_entity_is_created(entity),
                                              card};
    return card || !log_entity_in_view(entity) || fail_memory(why);
}

bool log_deeds_note_block(log_deeds *deeds, const log_table *table, int32_t type, int32_t id,
                          failure *why)
{
    const log_entity *actor = log_table_get(table, id);
    log_tally *tally = &deeds->tallies[actor->tags[TAG_CONTROLLER] == 2];
    if (type == BLOCK_ATTACK) {
        tally->hero_attacks += actor->tags[TAG_CARDTYPE] == LOG_HERO;
        tally->minion_attacks += actor->tags[TAG_CARDTYPE] == LOG_MINION;
    } else if (type == BLOCK_DECK_ACTION) {
        tally->forges += log_entity_in_view(actor) && !actor->tags[TAG_TRADEABLE];
    } else if (type == BLOCK_PLAY && actor->tags[TAG_ZONE] == LOG_HAND) {
        int32_t race = actor->tags[TAG_CARDRACE];
        tally->played_elemental |= race == RACE_ELEMENTAL || race == RACE_ALL;
        deeds->in_play = id;
        return add(deeds, table, DEED_PLAYED, actor, why);
    }
    return true;
}

static void tally_change(log_deeds *deeds, const log_table *table, const log_entity *entity,
                         log_tag tag, int32_t value)
{
    int32_t player = entity->tags[TAG_CONTROLLER] == 2 ? 2 : 1;
    log_tally *tally = &deeds->tallies[player - 1];
    bool own_turn = player == log_table_mover(table);
    if (tag == TAG_ZONE) {
        tally->weapons_equipped += value == LOG_PLAY && entity->tags[TAG_CARDTYPE] == LOG_WEAPON;
    } else if (tag == TAG_DAMAGE_TAKEN_THIS_TURN && own_turn && value > 0) {
        tally->self_damage = value;
    } else if (entity == log_table_hero(table, player)) {
        tally->health_changes += tag == TAG_DAMAGE && own_turn;
        tally->armor_turn = tag == TAG_ARMOR ? log_table_turn(table) : tally->armor_turn;
    }
}

bool log_deeds_note_change(log_deeds *deeds, const log_table *table, const log_entity *entity,
                           log_tag tag, int32_t value, failure *why)
{
    int32_t type = entity->tags[TAG_CARDTYPE];
    if (value != entity->tags[tag]) {
        tally_change(deeds, table, entity, tag, value);
    }
    if (tag != TAG_ZONE || value != LOG_GRAVEYARD) {
        return true;
    }
    if (entity->tags[TAG_ZONE] == LOG_HAND && entity->id != deeds->in_play) {
        return add(deeds, table, DEED_DISCARDED, entity, why);
    }
    bool dies = entity->tags[TAG_ZONE] == LOG_PLAY &&
                (type == LOG_MINION || type == LOG_WEAPON || type == LOG_LOCATION);
    return !dies || add(deeds, table, DEED_DIED, entity, why);
}

void log_deeds_rewind(log_deeds *deeds)
{
    size_t kept = deeds->count;
    while (kept > 0 && deeds->items[kept - 1].kind != DEED_PLAYED) {
        kept--;
    }
    forget_from(deeds, kept);
}

static json_t *deed_entry(const log_deeds *deeds, const log_table *table, const log_deed *deed)
{
    const char *shown_since = log_table_get(table, deed->entity)->past.first_card;
    json_t *card = deed->card ? json_incref(deed->card)
                              : json_string_nocheck(shown_since[0] ? shown_since : "blank");
    bool this_turn = deed->turn == log_table_turn(table);
    bool played = deed->kind == DEED_PLAYED;
    bool last_turn = played && deed->turn == deeds->tallies[deed->player == 2].last_turn;
    if (!this_turn && !last_turn && !(played && deed->created)) {
        return card;
    }
    return json_pack("{soso*so*so*}", "card", card, "this_turn", this_turn ? json_true() : NULL,
                     "last_turn", last_turn && !this_turn ? json_true() : NULL, "created",
                     played && deed->created ? json_true() : NULL);
}

json_t *log_deeds_list(const log_deeds *deeds, const log_table *table, deed_kind kind,
                       int32_t player)
{
    json_t *list = json_array();
    for (size_t i = 0; i < deeds->count; i++) {
        const log_deed *deed = &deeds->items[i];
        if (deed->kind == kind && deed->player == player &&
            json_array_append_new(list, deed_entry(deeds, table, deed)) != 0) {
            json_decref(list);
            return NULL;
        }
    }
    return list;
}
