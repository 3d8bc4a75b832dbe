#include "formats/logs/position_writer.h"

/* Clients of different years mark some keywords with different tags. */
static const struct {
    const char *word;
    log_tag tag, other_tag;
} KEYWORDS[] = {
    {"taunt", TAG_TAUNT, TAG_TAUNT},
    {"divine shield", TAG_DIVINE_SHIELD, TAG_DIVINE_SHIELD},
    {"stealth", TAG_STEALTH, TAG_STEALTH},
    {"frozen", TAG_FROZEN, TAG_FROZEN},
    {"windfury", TAG_WINDFURY, TAG_WINDFURY},
    {"charge", TAG_CHARGE, TAG_CHARGE},
    {"rush", TAG_RUSH, TAG_RUSH},
    {"lifesteal", TAG_LIFESTEAL, TAG_LIFESTEAL},
    {"poisonous", TAG_POISONOUS, TAG_POISONOUS},
    {"reborn", TAG_REBORN, TAG_REBORN},
    {"elusive", TAG_ELUSIVE, TAG_CANT_BE_TARGETED_BY_SPELLS},
    {"immune", TAG_IMMUNE, TAG_IMMUNE},
    {"dormant", TAG_DORMANT, TAG_UNTOUCHABLE},
    {"mega windfury", TAG_MEGA_WINDFURY, TAG_MEGA_WINDFURY},
    {"cant attack", TAG_CANT_ATTACK, TAG_CANT_ATTACK},
    {"cant attack heroes", TAG_CANNOT_ATTACK_HEROES, TAG_CANNOT_ATTACK_HEROES},
    {"immune while attacking", TAG_IMMUNE_WHILE_ATTACKING, TAG_IMMUNE_WHILE_ATTACKING},
    {"unplayable", TAG_CANT_PLAY, TAG_LITERALLY_UNPLAYABLE},
};

json_t *log_write_keywords(writer *out, const log_entity *entity, const log_entity *lender)
{
    json_t *words = json_array();
    for (size_t i = 0; i < COUNT_OF(KEYWORDS); i++) {
        if ((tag(entity, KEYWORDS[i].tag) > 0 || tag(entity, KEYWORDS[i].other_tag) > 0) &&
            !(lender && KEYWORDS[i].tag != TAG_IMMUNE && tag(lender, KEYWORDS[i].tag) > 0)) {
            append(out, words, json_string_nocheck(KEYWORDS[i].word));
        }
    }
    int64_t pays =
        tag(entity, TAG_CARD_COSTS_HEALTH) ? PAYS_HEALTH : tag(entity, TAG_CARD_ALTERNATE_COST);
    if (pays != 0 && tag(entity, TAG_ZONE) == LOG_HAND) {
        /* A position has no way to pay with Armor. */
        append(out, words,
               json_string_nocheck(pays == PAYS_HEALTH    ? "costs health"
                                   : pays == PAYS_CORPSES ? "costs corpses"
                                                          : "unplayable"));
    }
    return words;
}

static json_t *card_of(const log_entity *entity)
{
    return json_string_nocheck(log_entity_in_view(entity) ? entity->card : "blank");
}

static json_t *entry_for(writer *out, const log_entity *entity)
{
    json_t *entry = json_object();
    put(out, entry, "card", card_of(entity));
    return entry;
}

void log_put_enchantments(writer *out, json_t *entry, int32_t holder, int32_t player)
{
    for (size_t i = 0; i < out->scene->enchantment_count; i++) {
        const log_entity *enchantment = out->scene->enchantments[i];
        if (tag(enchantment, TAG_ATTACHED) != holder ||
            (player != 0 && tag(enchantment, TAG_CONTROLLER) != player)) {
            continue;
        }
        if (!json_object_get(entry, "enchantments")) {
            put(out, entry, "enchantments", json_array());
        }
        append(out, json_object_get(entry, "enchantments"), card_of(enchantment));
    }
}

static void put_mark(writer *out, json_t *entry, const char *key, bool set)
{
    if (set) {
        put(out, entry, key, json_true());
    }
}

int64_t log_attacks_of(const log_entity *character)
{
    return at_least_0(tag(character, TAG_NUM_ATTACKS_THIS_TURN) -
                      tag(character, TAG_EXTRA_ATTACKS_THIS_TURN));
}

/* EXHAUSTED alone won't do: a new minion lacks it if it has Charge or Rush, or is a copy. */
static bool is_asleep(const log_scene *scene, const log_entity *minion)
{
    return minion->past.arrived == log_table_turn(scene->table) ||
           (tag(minion, TAG_EXHAUSTED) && tag(minion, TAG_NUM_ATTACKS_THIS_TURN) == 0);
}

/* Its place in the order of play, among all that is on the board. */
static int64_t order_of(const log_scene *scene, const log_entity *minion)
{
    int64_t order = 1;
    for (const log_side *side = &scene->you; side;
         side = side == &scene->you ? &scene->enemy : NULL) {
        for (size_t i = 0; i < side->board.count; i++) {
            order += side->board.items[i]->past.order < minion->past.order;
        }
    }
    return order;
}

static void put_memories(writer *out, json_t *entry, const log_entity *minion)
{
    put_mark(out, entry, "spent", minion->past.spent);
    put_unless_0(out, entry, "spell_damage", tag(minion, TAG_SPELLPOWER));
    const log_entity *timer =
        log_table_get(out->scene->table, minion->tags[TAG_DORMANT_AWAKEN_CONDITION_ENCHANT]);
    /* Longer counts are of something other than turns. */
    if (tag(minion, TAG_DORMANT) && tag(timer, TAG_SCORE_VALUE_1) <= 2) {
        put_unless_0(out, entry, "dormant_turns",
                     tag(timer, TAG_SCORE_VALUE_1) - tag(timer, TAG_SCORE_VALUE_2));
    }
    for (int option = 0; option < 3; option++) {
        if (tag(minion, TAG_TITAN_ABILITY_USED_1 + option)) {
            if (!json_object_get(entry, "options_used")) {
                put(out, entry, "options_used", json_array());
            }
            append(out, json_object_get(entry, "options_used"), json_integer(option + 1));
        }
    }
}

json_t *log_write_board_card(writer *out, const log_entity *minion, bool yours)
{
    json_t *entry = entry_for(out, minion);
    int64_t health = tag(minion, TAG_HEALTH) - tag(minion, TAG_DAMAGE);
    if (tag(minion, TAG_CARDTYPE) == LOG_LOCATION) {
        put(out, entry, "type", json_string_nocheck("location"));
        put_number(out, entry, "attack", 0);
        put_number(out, entry, "health", health);
        put(out, entry, "keywords", json_array());
        put(out, entry, "asleep", json_boolean(tag(minion, TAG_EXHAUSTED)));
    } else {
        put_number(out, entry, "attack", at_least_0(tag(minion, TAG_ATK)));
        put_number(out, entry, "health", health);
        put_number(out, entry, "max_health", tag(minion, TAG_HEALTH));
        put(out, entry, "keywords", log_write_keywords(out, minion, NULL));
        put(out, entry, "silenced", json_boolean(tag(minion, TAG_SILENCED)));
        put(out, entry, "asleep", json_boolean(yours && is_asleep(out->scene, minion)));
        put_number(out, entry, "attacks", yours ? log_attacks_of(minion) : 0);
        put_memories(out, entry, minion);
    }
    put_number(out, entry, "order", order_of(out->scene, minion));
    log_put_enchantments(out, entry, minion->id, 0);
    return entry;
}

/* Newer games keep a weapon's durability under HEALTH. */
static int64_t printed_health(const log_entity *card)
{
    return tag(card, tag(card, TAG_DURABILITY) ? TAG_DURABILITY : TAG_HEALTH);
}

json_t *log_write_hand_card(writer *out, const log_entity *card)
{
    json_t *entry = entry_for(out, card);
    if (!log_entity_in_view(card)) {
        return entry;
    }
    put_number(out, entry, "cost", at_least_0(tag(card, TAG_COST)));
    int64_t type = tag(card, TAG_CARDTYPE);
    if ((type == LOG_MINION || type == LOG_WEAPON) && printed_health(card) > 0) {
        put_number(out, entry, "attack", at_least_0(tag(card, TAG_ATK)));
        put_number(out, entry, "health", printed_health(card));
    }
    put(out, entry, "keywords", log_write_keywords(out, card, NULL));
    put_mark(out, entry, "created", log_entity_is_created(card));
    put_mark(out, entry, "this_turn", card->past.arrived == log_table_turn(out->scene->table));
    log_put_enchantments(out, entry, card->id, 0);
    return entry;
}

json_t *log_write_weapon(writer *out, const log_entity *weapon)
{
    json_t *entry = entry_for(out, weapon);
    put_number(out, entry, "attack", at_least_0(tag(weapon, TAG_ATK)));
    put_number(out, entry, "durability", printed_health(weapon) - tag(weapon, TAG_DAMAGE));
    put(out, entry, "keywords", log_write_keywords(out, weapon, NULL));
    put_mark(out, entry, "spent", weapon->past.spent);
    log_put_enchantments(out, entry, weapon->id, 0);
    return entry;
}

json_t *log_write_power(writer *out, const log_side *side)
{
    if (!side->power || tag(side->power, TAG_HERO_POWER_DISABLED) ||
        tag(side->player, TAG_HERO_POWER_DISABLED)) {
        return json_null();
    }
    json_t *entry = entry_for(out, side->power);
    put_number(out, entry, "cost", at_least_0(tag(side->power, TAG_COST)));
    int64_t uses = tag(side->player, TAG_HEROPOWER_ACTIVATIONS_THIS_TURN);
    bool used = side == &out->scene->you && tag(side->power, TAG_EXHAUSTED);
    put_number(out, entry, "uses", !used ? 0 : uses > 1 ? uses : 1);
    log_put_enchantments(out, entry, side->power->id, 0);
    return entry;
}

json_t *log_write_secrets(writer *out, const log_row *secrets)
{
    size_t shown = 0;
    json_t *list = json_array();
    for (size_t i = 0; i < secrets->count; i++) {
        shown += log_entity_in_view(secrets->items[i]);
        json_t *entry = entry_for(out, secrets->items[i]);
        put_unless_0(out, entry, "progress", tag(secrets->items[i], TAG_QUEST_PROGRESS));
        append(out, list, entry);
    }
    if (shown > 0) {
        return list;
    }
    json_decref(list);
    return json_integer((json_int_t)secrets->count);
}
