#include "formats/card_json.h"

#include <stdlib.h>

#include "cards/counted/effect.h"

typedef struct reader {
    uint32_t effects;
    uint32_t depth;
    bool in_trigger;
} reader;

static bool read_name(const field *at, char **result)
{
    const char *name = NULL;
    if (!field_string(at, &name)) {
        return false;
    }
    *result = name ? strdup(name) : NULL;
    return !name || *result || fail_memory(at->why);
}

static bool read_tag(const field *at, char **result)
{
    return json_is_null(at->value) || read_name(at, result);
}

static bool read_amount(const field *at, bool may_be_negative, int32_t *result)
{
    int64_t signed_amount = *result;
    uint32_t amount = (uint32_t)*result;
    bool read = may_be_negative ? field_signed(at, CARD_MOST_NUMBER, &signed_amount)
                                : field_whole32(at, 0, CARD_MOST_NUMBER, &amount);
    *result = may_be_negative ? (int32_t)signed_amount : (int32_t)amount;
    return read;
}

static bool takes_key(const effect_rule *rule, const char *key)
{
    const char *const *known = rule->keys;
    while (*known && strcmp(*known, key) != 0) {
        known++;
    }
    return *known != NULL;
}

static bool refuse_unknown_effect(const field *at)
{
    const char *names[64] = {0};
    for (size_t i = 0; effect_rules[i] && i + 1 < COUNT_OF(names); i++) {
        names[i] = effect_rules[i]->keys[0];
    }
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (at->value, key, value) {
        bool is_detail = false;
        for (size_t i = 0; effect_rules[i]; i++) {
            is_detail |= takes_key(effect_rules[i], key);
        }
        if (!is_detail) {
            return field_unknown(at, "effect", key, names);
        }
    }
    return field_invalid(at, "names no effect; write one such as {\"damage\": 3} or {\"draw\": 1}");
}

static bool find_rule(const field *at, const effect_rule **rule)
{
    const char *key = NULL;
    json_t *value = NULL;
    if (!field_object(at, NULL)) {
        return false;
    }
    json_object_foreach (at->value, key, value) {
        const effect_rule *named = effect_rule_named(key);
        if (named && *rule) {
            return field_invalid(
                at, "holds both \"%s\" and \"%s\"; give each effect its own object, in order",
                (*rule)->keys[0], key);
        }
        *rule = named ? named : *rule;
    }
    if (!*rule) {
        refuse_unknown_effect(at);
        return false;
    }
    return field_object(at, (*rule)->keys);
}

static bool read_effects(const field *at, reader *work, bool is_aura, effect_list *list);

static bool make_branches(const field *at, effect *made, size_t count)
{
    made->branches = calloc(count, sizeof *made->branches);
    made->branch_count = made->branches ? (uint32_t)count : 0;
    return made->branches || fail_memory(at->why);
}

static bool read_options(const field *at, reader *work, effect *made)
{
    if (!field_list(at, CARD_MOST_EFFECTS)) {
        return false;
    }
    if (json_array_size(at->value) == 0) {
        return field_invalid(at, "needs at least one list of effects to pick from");
    }
    bool read = make_branches(at, made, json_array_size(at->value));
    for (uint32_t i = 0; read && i < made->branch_count; i++) {
        read = read_effects(FIELD_ITEM(at, i), work, false, &made->branches[i]);
    }
    return read;
}

static bool read_trigger(const field *at, const field *body, reader *work, effect *made)
{
    if (work->in_trigger) {
        return field_invalid(
            at, "a trigger can't be inside another; put \"%s\" in the card's own do or aura",
            made->rule->keys[0]);
    }
    work->in_trigger = true;
    bool read = make_branches(at, made, 1) && read_effects(body, work, false, &made->branches[0]);
    work->in_trigger = false;
    return read;
}

static bool read_value(const field *at, reader *work, effect *made)
{
    const field *value = FIELD_KEY(at, made->rule->keys[0]);
    switch (made->rule->value) {
    case VALUE_NUMBER:
        return read_amount(value, false, &made->amount);
    case VALUE_TAG:
        return read_tag(value, &made->tag);
    case VALUE_COUNTER:
        return read_name(value, &made->counter);
    case VALUE_CARD:
        return read_name(value, &made->card_name);
    case VALUE_EFFECTS:
        return read_trigger(at, value, work, made);
    default:
        return read_options(value, work, made);
    }
}

/* The keys that the rule does not take have been refused, so here they are absent. */
static bool read_details(const field *at, reader *work, effect *made)
{
    const effect_rule *rule = made->rule;
    bool writes = rule->traits & (EFFECT_SETS | EFFECT_ADDS);
    if (rule->traits & EFFECT_SETS && takes_key(rule, "n") &&
        !field_require(FIELD_KEY(at, "n"), "the counter's new value")) {
        return false;
    }
    if (rule->counter && !(made->counter = strdup(rule->counter))) {
        return fail_memory(at->why);
    }
    return read_amount(FIELD_KEY(at, "n"), writes, &made->amount) &&
           read_amount(FIELD_KEY(at, "at_least"), false, &made->amount) &&
           read_amount(FIELD_KEY(at, "floor"), false, &made->floor) &&
           field_flag(FIELD_KEY(at, "once"), &made->once) &&
           field_flag(FIELD_KEY(at, "after"), &made->after) &&
           field_flag(FIELD_KEY(at, "weapon"), &made->weapon) &&
           field_flag(FIELD_KEY(at, "boosted"), &made->boosted) &&
           (!takes_key(rule, "tag") || read_tag(FIELD_KEY(at, "tag"), &made->tag)) &&
           (!takes_key(rule, "per") || read_name(FIELD_KEY(at, "per"), &made->counter)) &&
           (!takes_key(rule, "do") || read_trigger(at, FIELD_KEY(at, "do"), work, made)) &&
           (!takes_key(rule, "then") ||
            (make_branches(at, made, 2) &&
             read_effects(FIELD_KEY(at, "then"), work, false, &made->branches[0]) &&
             read_effects(FIELD_KEY(at, "else"), work, false, &made->branches[1])));
}

static bool read_effect(const field *at, reader *work, bool is_aura, effect *made)
{
    if (++work->effects > CARD_MOST_EFFECTS) {
        return field_limit(at, "a card may have %d effects at most", CARD_MOST_EFFECTS);
    }
    if (!find_rule(at, &made->rule)) {
        return false;
    }
    if (is_aura && !(made->rule->traits & EFFECT_IN_AURA)) {
        return field_invalid(
            at, "an aura holds only add, discount, least_price, on and on_attack; put \"%s\" in do",
            made->rule->keys[0]);
    }
    made->amount = 1;
    made->boosted = made->rule->traits & EFFECT_BOOSTED;
    return read_value(at, work, made) && read_details(at, work, made);
}

static bool read_effects(const field *at, reader *work, bool is_aura, effect_list *list)
{
    if (!field_list(at, CARD_MOST_EFFECTS)) {
        return false;
    }
    size_t count = json_array_size(at->value);
    if (count == 0) {
        return true;
    }
    if (work->depth == CARD_MOST_NESTING) {
        return field_limit(at, "effects may be nested %d deep at most", CARD_MOST_NESTING);
    }
    list->items = calloc(count, sizeof *list->items);
    bool read = list->items || fail_memory(at->why);
    work->depth++;
    for (size_t i = 0; read && i < count; i++) {
        read = read_effect(FIELD_ITEM(at, i), work, is_aura, &list->items[list->count++]);
    }
    work->depth--;
    return read;
}

static bool read_cut(const field *at, price_cut *made)
{
    const field *per = FIELD_KEY(at, "per");
    const field *condition = FIELD_KEY(at, "if");
    if (!field_object(at,
                      per->value ? WORDS("less", "per") : WORDS("less", "if", "at_least", "per"))) {
        return false;
    }
    made->per_point = per->value != NULL;
    made->at_least = 1;
    return field_require(FIELD_KEY(at, "less"), "the mana that comes off") &&
           read_amount(FIELD_KEY(at, "less"), false, &made->amount) &&
           read_amount(FIELD_KEY(at, "at_least"), false, &made->at_least) &&
           (made->per_point || field_require(condition, "a counter under \"if\" or \"per\"")) &&
           read_name(made->per_point ? per : condition, &made->counter);
}

static bool read_cuts(const field *at, card *made)
{
    size_t count = json_array_size(at->value);
    bool read = field_list(at, CARD_MOST_CUTS);
    if (read && count > 0) {
        made->cuts = calloc(count, sizeof *made->cuts);
        read = made->cuts || fail_memory(at->why);
    }
    for (size_t i = 0; read && i < count; i++) {
        read = read_cut(FIELD_ITEM(at, i), &made->cuts[made->cut_count++]);
    }
    return read;
}

static bool read_tags(const field *at, card *made)
{
    bool read = field_list(at, CARD_MOST_TAGS);
    for (size_t i = 0; read && i < json_array_size(at->value); i++) {
        const char *tag = "";
        read = field_string(FIELD_ITEM(at, i), &tag) && card_add_tag(made, tag, at->why);
    }
    return read;
}

static bool read_type(const field *at, card *made)
{
    int type = json_is_null(at->value) ? CARD_UNTYPED : CARD_SPELL;
    bool read = type == CARD_UNTYPED ||
                field_choice(at, WORDS("spell", "minion", "weapon", "power"), &type);
    made->type = (card_type)type;
    return read;
}

static bool check_power(const field *at, const card *made)
{
    const char *extra = made->aura.count > 0  ? "aura"
                        : made->cut_count > 0 ? "cheaper"
                        : made->tradeable     ? "tradeable"
                                              : NULL;
    return made->type != CARD_POWER || !extra ||
           field_invalid(FIELD_KEY(at, extra),
                         "means nothing on a power, which costs its plain cost and runs its do");
}

bool card_from_json(const field *at, const char *name, card *made)
{
    reader work = {0};
    bool playable = true;
    if (!card_init_unplayable(made, name, CARD_SPELL, at->why) ||
        !field_object(at, WORDS("cost", "type", "tags", "do", "aura", "needs", "once", "cheaper",
                                "tradeable", "playable", "text"))) {
        return false;
    }
    if (json_object_get(at->value, "text")) {
        return field_invalid(FIELD_KEY(at, "text"), "can't be read here; give do and aura");
    }
    bool read = field_whole32(FIELD_KEY(at, "cost"), 0, CARD_MOST_NUMBER, &made->cost) &&
                read_type(FIELD_KEY(at, "type"), made) && read_tags(FIELD_KEY(at, "tags"), made) &&
                read_effects(FIELD_KEY(at, "do"), &work, false, &made->on_play) &&
                read_effects(FIELD_KEY(at, "aura"), &work, true, &made->aura) &&
                read_tag(FIELD_KEY(at, "needs"), &made->needs) &&
                read_cuts(FIELD_KEY(at, "cheaper"), made) &&
                field_flag(FIELD_KEY(at, "once"), &made->once) &&
                field_flag(FIELD_KEY(at, "tradeable"), &made->tradeable) &&
                field_flag(FIELD_KEY(at, "playable"), &playable) && check_power(at, made);
    made->unplayable = !playable;
    return read;
}

bool card_always_defined(const char *name, card *made, bool *known, failure *why)
{
    bool draws = strncmp(name, "draw ", 5) == 0;
    const char *digits = draws || strncmp(name, "deal ", 5) == 0 ? name + 5 : "";
    if (!digits[0] || digits[strspn(digits, "0123456789")]) {
        *known = strcmp(name, "blank") == 0;
        return !*known || card_init_unplayable(made, name, CARD_UNTYPED, why);
    }
    *known = true;
    unsigned long amount = strtoul(digits, NULL, 10);
    if (!card_init_unplayable(made, name, CARD_SPELL, why)) {
        return false;
    }
    if (amount > CARD_MOST_NUMBER) {
        return fail_limit(why, "\"%.60s\" is above the limit of %d", name, CARD_MOST_NUMBER);
    }
    made->on_play.items = malloc(sizeof(effect));
    if (!made->on_play.items) {
        return fail_memory(why);
    }
    made->on_play.items[made->on_play.count++] =
        (effect){.rule = effect_rule_named(draws ? "draw" : "damage"),
                 .amount = (int32_t)amount,
                 .boosted = !draws};
    made->unplayable = false;
    return true;
}
