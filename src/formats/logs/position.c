#include "formats/logs/position_writer.h"

enum { USUAL_MAX_MANA = 10, FIRST_CTHUN_ATTACK = 6 };

static void put_unless_empty(writer *out, json_t *object, const char *key, json_t *value)
{
    if (value && json_array_size(value) + json_object_size(value) == 0) {
        json_decref(value);
    } else {
        put(out, object, key, value);
    }
}

static void put_deeds(writer *out, json_t *entry, const char *key, deed_kind kind,
                      const log_side *side)
{
    put_unless_empty(out, entry, key,
                     log_deeds_list(out->scene->deeds, out->scene->table, kind, side->number));
}

static json_t *counters_of(writer *out, const log_side *side)
{
    static const struct {
        const char *name;
        log_tag tag;
    } KEPT_BY_THE_GAME[] = {
        {"corpses_spent", TAG_CORPSES_SPENT_THIS_GAME},
        {"drawn_this_turn", TAG_NUM_CARDS_DRAWN_THIS_TURN},
        {"hero_damage_this_turn", TAG_DAMAGE_TAKEN_THIS_TURN},
        {"healed_this_turn", TAG_HEALED_THIS_TURN},
        {"power_uses", TAG_NUM_TIMES_HERO_POWER_USED_THIS_GAME},
        {"overloaded", TAG_OVERLOAD_THIS_GAME},
        {"overload_owed", TAG_OVERLOAD_OWED},
        {"jade_golems", TAG_JADE_GOLEM},
        {"invokes", TAG_INVOKE_COUNTER},
        {"excavates", TAG_EXCAVATE_COUNTER},
        {"imbues", TAG_IMBUES_THIS_GAME},
        {"heralds", TAG_HERALD_COLOSSAL_AMOUNT},
    };
    const log_entity *player = side->player;
    const log_tally *tally = &out->scene->deeds->tallies[side->number - 1];
    json_t *counters = json_object();
    /* CORPSES counts those that were spent too. */
    put_unless_0(out, counters, "corpses",
                 tag(player, TAG_CORPSES) - tag(player, TAG_CORPSES_SPENT_THIS_GAME));
    for (size_t i = 0; i < COUNT_OF(KEPT_BY_THE_GAME); i++) {
        put_unless_0(out, counters, KEPT_BY_THE_GAME[i].name, tag(player, KEPT_BY_THE_GAME[i].tag));
    }
    /* Older games keep C'Thun's buffs on a copy of him that is set aside. */
    const log_entity *cthun = log_table_get(out->scene->table, player->tags[TAG_PROXY_CTHUN]);
    int64_t buffs = tag(player, TAG_CTHUN_ATTACK_BUFF);
    put_unless_0(out, counters, "cthun",
                 buffs > 0 ? buffs : tag(cthun, TAG_ATK) - FIRST_CTHUN_ATTACK);
    put_unless_0(out, counters, "hero_attacks", tally->hero_attacks);
    put_unless_0(out, counters, "minion_attacks", tally->minion_attacks);
    put_unless_0(out, counters, "forges", tally->forges);
    put_unless_0(out, counters, "weapons_equipped", tally->weapons_equipped);
    put_unless_0(out, counters, "health_changes", tally->health_changes);
    put_unless_0(out, counters, "earlier_self_damage", tally->earlier_self_damage);
    put_unless_0(out, counters, "elemental_turns", tally->elemental_turns);
    put_unless_0(out, counters, "armor_changed",
                 tally->armor_turn == log_table_turn(out->scene->table));
    return counters;
}

static void put_hero(writer *out, json_t *entry, const log_side *side, bool yours)
{
    const log_entity *hero = side->hero;
    const char *class_name = log_class_name(hero->tags[TAG_CLASS], hero->card);
    if (class_name) {
        put(out, entry, "class", json_string_nocheck(class_name));
    }
    put_number(out, entry, "health", tag(hero, TAG_HEALTH) - tag(hero, TAG_DAMAGE));
    put_number(out, entry, "max_health", tag(hero, TAG_HEALTH));
    put_number(out, entry, "armor", tag(hero, TAG_ARMOR));
    /* A weapon lends its Attack only in its owner's turn. */
    int64_t lent = side->weapon ? tag(side->weapon, TAG_ATK) : 0;
    put_number(out, entry, "attack", yours ? at_least_0(tag(hero, TAG_ATK) - lent) : 0);
    put_number(out, entry, "attacks", yours ? log_attacks_of(hero) : 0);
    put(out, entry, "keywords", log_write_keywords(out, hero, side->weapon));
    put_number(out, entry, "fatigue", tag(side->player, TAG_FATIGUE) + 1);
    put(out, entry, "power", log_write_power(out, side));
    if (side->weapon) {
        put(out, entry, "weapon", log_write_weapon(out, side->weapon));
    }
}

static json_t *side_of(writer *out, const log_side *side, bool yours)
{
    json_t *entry = json_object();
    put_hero(out, entry, side, yours);
    json_t *board = json_array();
    for (size_t i = 0; i < side->board.count; i++) {
        append(out, board, log_write_board_card(out, side->board.items[i], yours));
    }
    put(out, entry, "board", board);
    if (side->secrets.count > 0) {
        put(out, entry, "secrets", log_write_secrets(out, &side->secrets));
    }
    log_put_enchantments(out, entry, side->player->id, 0);
    log_put_enchantments(out, entry, side->hero->id, 0);
    log_put_enchantments(out, entry, LOG_GAME_ENTITY, side->number);
    put_unless_empty(out, entry, "counters", counters_of(out, side));
    put_deeds(out, entry, "graveyard", DEED_DIED, side);
    return entry;
}

static json_t *your_side(writer *out, const log_side *side)
{
    json_t *you = side_of(out, side, true);
    const log_entity *player = side->player;
    /* The game counts the crystals that Overload locks among those that are used. */
    put_number(out, you, "mana",
               at_least_0(tag(player, TAG_RESOURCES) + tag(player, TAG_TEMP_RESOURCES) -
                          tag(player, TAG_RESOURCES_USED)));
    put_number(out, you, "crystals", tag(player, TAG_RESOURCES));
    put_number(out, you, "overload",
               tag(player, TAG_OVERLOAD_LOCKED) + tag(player, TAG_OVERLOAD_OWED));
    put_number(out, you, "played", tag(player, TAG_NUM_CARDS_PLAYED_THIS_TURN));
    if (tag(player, TAG_MAXRESOURCES) != USUAL_MAX_MANA) {
        put_unless_0(out, you, "max_mana", tag(player, TAG_MAXRESOURCES));
    }
    json_t *hand = json_array();
    for (size_t i = 0; i < side->hand.count; i++) {
        append(out, hand, log_write_hand_card(out, side->hand.items[i]));
    }
    put(out, you, "hand", hand);
    json_t *deck = json_array();
    for (size_t i = 0; i < side->deck_count; i++) {
        const log_entity *card = side->deck[i];
        append(out, deck, card->card[0] ? json_string_nocheck(card->card) : json_integer(card->id));
    }
    put(out, you, "deck", deck);
    put_deeds(out, you, "history", DEED_PLAYED, side);
    put_deeds(out, you, "discarded", DEED_DISCARDED, side);
    return you;
}

static json_t *unless_failed(const writer *out, json_t *written)
{
    if (out->failed) {
        json_decref(written);
    }
    return out->failed ? NULL : written;
}

json_t *log_position(const log_scene *scene)
{
    writer out = {scene, false};
    json_t *position = json_object();
    json_t *enemy = side_of(&out, &scene->enemy, false);
    put_number(&out, enemy, "hand_size", (int64_t)scene->enemy.hand.count);
    put_number(&out, enemy, "deck_size", (int64_t)scene->enemy.deck_count);
    put(&out, position, "you", your_side(&out, &scene->you));
    put(&out, position, "enemy", enemy);
    return unless_failed(&out, position);
}

json_t *log_card_in_hand(const log_scene *scene, const log_entity *card)
{
    writer out = {scene, false};
    json_t *entry = log_write_hand_card(&out, card);
    return unless_failed(&out, entry);
}

bool log_count_card(json_t *counts, const char *card, json_int_t more)
{
    json_t *count = json_object_get(counts, card);
    return count ? json_integer_set(count, json_integer_value(count) + more) == 0
                 : json_object_set_new(counts, card, json_integer(more)) == 0;
}

bool log_position_settle(json_t *position, const log_table *table)
{
    json_t *you = json_object_get(position, "you");
    const json_t *cards = json_object_get(you, "deck");
    json_t *counts = json_object();
    bool ok = true;
    for (size_t i = 0; ok && i < json_array_size(cards); i++) {
        const json_t *card = json_array_get(cards, i);
        const char *name =
            json_is_string(card)
                ? json_string_value(card)
                : log_table_get(table, (int32_t)json_integer_value(card))->past.first_card;
        ok = log_count_card(counts, name[0] ? name : "blank", 1);
    }
    return json_object_set_new(you, "deck", counts) == 0 && ok;
}
