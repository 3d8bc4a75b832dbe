#include "catalog/text/card_text.h"

#include <string.h>
#include <strings.h>

#include "cards/card.h"
#include "catalog/text/reader.h"
#include "core/utf8.h"

static const char *const type_names[] = {
    [TEXT_SPELL] = "spell", [TEXT_MINION] = "minion", [TEXT_WEAPON] = "weapon",
    [TEXT_POWER] = "power", [TEXT_HERO] = "hero",     [TEXT_LOCATION] = "location",
};

static const char acts_when_drawn[] =
    "{when|whenever|after} you draw this|when this [card] is drawn|"
    "{summon|draw} this [minion] from your {hand|deck}";
static const char acts_when_discarded[] = "{you|or} discard this|this is [played ,] discarded";
static const char standing_rule[] =
    "{.|!} {whenever|when|after|while|your|all|both|each|cards|minions|spells|you}";

static int32_t whole_of(const json_t *record, const char *key)
{
    json_int_t value = json_integer_value(json_object_get(record, key));
    return value < 0 ? 0 : value > CARD_MOST_NUMBER ? CARD_MOST_NUMBER : (int32_t)value;
}

card_facts card_facts_of_record(const json_t *record)
{
    const char *name = json_string_value(json_object_get(record, "name"));
    int32_t durability = whole_of(record, "durability");
    return (card_facts){
        .name = name ? name : "",
        .type = json_string_value(json_object_get(record, "type")),
        .text = json_string_value(json_object_get(record, "text")),
        .school = json_string_value(json_object_get(record, "spellSchool")),
        .tribes = json_object_get(record, "races"),
        .mechanics = json_object_get(record, "mechanics"),
        .cost = whole_of(record, "cost"),
        .attack = whole_of(record, "attack"),
        .health = durability > 0 ? durability : whole_of(record, "health"),
    };
}

static text_type type_named(const char *name)
{
    text_type type = TEXT_SPELL;
    while (name && type < TEXT_UNKNOWN_TYPE && strcasecmp(name, type_names[type]) != 0) {
        type++;
    }
    return name && strcasecmp(name, "hero_power") == 0 ? TEXT_POWER : type;
}

static void add_tag(reader *in, json_t *tags, const char *word)
{
    char tag[32] = "";
    for (size_t i = 0; word && word[i] && i + 1 < sizeof tag; i++) {
        tag[i] = word[i] >= 'A' && word[i] <= 'Z' ? (char)(word[i] - 'A' + 'a') : word[i];
    }
    utf8_mend(tag);
    if (tag[0] && json_array_size(tags) < CARD_MOST_TAGS / 2) {
        append(in, tags, json_string(strcmp(tag, "mechanical") == 0 ? "mech" : tag));
    }
}

static json_t *make_tags(reader *in)
{
    const card_facts *facts = in->facts;
    json_t *tags = make(in, "[]");
    if (occurs_from(in, 0, acts_when_discarded)) {
        add_tag(in, tags, "acts when discarded");
    }
    if (in->type == TEXT_MINION && facts->attack <= MOST_TAGGED_ATTACK) {
        append(in, tags, json_sprintf("attack %d", (int)facts->attack));
    }
    add_tag(in, tags, in->type < TEXT_HERO ? NULL : facts->type);
    add_tag(in, tags, facts->school);
    for (size_t i = 0; i < json_array_size(facts->tribes); i++) {
        const char *tribe = json_string_value(json_array_get(facts->tribes, i));
        bool all = tribe && strcasecmp(tribe, "all") == 0;
        for (const char *const *each = tribe_tags; all && *each; each++) {
            add_tag(in, tags, *each);
        }
        add_tag(in, tags, all ? NULL : tribe);
    }
    for (size_t i = 0; i < json_array_size(facts->mechanics); i++) {
        const char *mechanic = json_string_value(json_array_get(facts->mechanics, i));
        add_tag(in, tags, mechanic ? keyword_tag(mechanic) : NULL);
    }
    return tags;
}

/* Takes over `list`. */
static void put_unless_empty(reader *in, json_t *object, const char *key, json_t *list)
{
    if (json_array_size(list) > 0) {
        put(in, object, key, json_incref(list));
    }
    json_decref(list);
}

static json_t *make_bare_card(reader *in)
{
    /* The rules know no type from TEXT_HERO on; such a card has it as a tag. */
    const char *type = in->type < TEXT_HERO ? type_names[in->type] : NULL;
    json_t *bare = make(in, "{siss?}", "cost", in->facts->cost, "type", type);
    put_unless_empty(in, bare, "tags", make_tags(in));
    return bare;
}

static json_t *quote_stuck_sentence(const reader *in)
{
    cursor words = {.tokens = in->text.items, .at = in->stuck_at};
    while (words.at + 1 < in->text.count && (words.at == in->stuck_at || !take(&words, "."))) {
        words.at++;
    }
    return tokens_quote(&in->text, in->stuck_at, words.at);
}

/* "Casts When Drawn" may also describe a card that this one shuffles in. */
static bool acts_unasked(const reader *in)
{
    return occurs_from(in, 0, acts_when_drawn) ||
           (occurs_from(in, 0, "when drawn") && !occurs_from(in, 0, "shuffle|shuffles|put"));
}

/* Takes over `reason`. */
static json_t *make_unmodelled(reader *in, json_t *reason)
{
    json_t *reading = make(in, "{sossso}", "card", make_bare_card(in), "status", "unmodelled",
                           "not_understood", reason);
    if (acts_unasked(in)) {
        put(in, reading, "acts_when_drawn", json_true());
    }
    bool stays = in->type == TEXT_MINION || in->type == TEXT_WEAPON;
    if (stays && (!in->in_passing || occurs_from(in, in->stuck_at, standing_rule))) {
        put(in, reading, "may_hinder", json_true());
    }
    return reading;
}

static json_t *make_modelled(reader *in)
{
    put_unless_empty(in, in->card, "cheaper", json_incref(in->cheaper));
    put_unless_empty(in, in->card, "do", json_incref(in->now.effects));
    put_unless_empty(in, in->card, "aura", json_incref(in->aura));
    const char *status = json_array_size(in->now.left_out) > 0 ? "partial" : "full";
    json_t *reading = make(in, "{sOss}", "card", in->card, "status", status);
    put_unless_empty(in, reading, "left_out", json_incref(in->now.left_out));
    if (json_object_size(in->defines) > 0) {
        put(in, reading, "defines", json_incref(in->defines));
    }
    json_t *asks = make(in, "[]");
    list_asked_counters(in, in->card, asks);
    put_unless_empty(in, reading, "asks", asks);
    return reading;
}

static json_t *read_card(reader *in)
{
    if (in->type == TEXT_UNKNOWN_TYPE) {
        return make_unmodelled(in, json_string("its type"));
    }
    if (in->text.count == 1 && in->type != TEXT_MINION && in->type != TEXT_WEAPON) {
        return make_unmodelled(in, json_string("it has no text"));
    }
    if (!read_abilities(in)) {
        return make_unmodelled(in, quote_stuck_sentence(in));
    }
    return in->now.obstacle ? make_unmodelled(in, json_incref(in->now.obstacle))
                            : make_modelled(in);
}

json_t *card_text_read(const card_facts *facts)
{
    reader in = {.facts = facts, .type = type_named(facts->type)};
    const char *source = facts->text ? facts->text : "";
    bool too_long = strlen(source) > CARD_TEXT_MOST_BYTES;
    if (!tokens_init(&in.text, too_long ? "" : source)) {
        return NULL;
    }
    in.words.tokens = in.text.items;
    in.card = make_bare_card(&in);
    in.defines = make(&in, "{}");
    json_t **lists[] = {&in.now.effects, &in.now.left_out, &in.aura, &in.cheaper, &in.after_attack};
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        *lists[i] = make(&in, "[]");
    }
    json_t *reading =
        too_long ? make_unmodelled(&in, json_string("its text is too long")) : read_card(&in);
    for (size_t i = 0; i < COUNT_OF(lists); i++) {
        json_decref(*lists[i]);
    }
    json_decref(in.now.obstacle);
    json_decref(in.card);
    json_decref(in.defines);
    tokens_clear(&in.text);
    if (in.failed) {
        json_decref(reading);
        return NULL;
    }
    return reading;
}
