#include "catalog/reading.h"

#include <string.h>

#include "catalog/text/card_text.h"
#include "formats/card_json.h"

const char *const CARD_STATUS_NAMES[] = {"full", "partial", "unmodelled", NULL};

card_status reading_status(const json_t *reading)
{
    const char *name = json_string_value(json_object_get(reading, "status"));
    for (card_status status = STATUS_FULL; name && status < STATUS_UNMODELLED; status++) {
        if (strcmp(name, CARD_STATUS_NAMES[status]) == 0) {
            return status;
        }
    }
    return STATUS_UNMODELLED;
}

json_t *reading_of_unknown_card(void)
{
    return json_pack("{s{}ss}", "card", "status", "unmodelled");
}

json_t *reading_of_token(json_t *defines, const char *name)
{
    return json_pack("{sOsssO}", "card", json_object_get(defines, name), "status", "full",
                     "defines", defines);
}

json_t *reading_without_effects(const json_t *reading, const char *reason)
{
    const json_t *rules = json_object_get(reading, "card");
    json_t *cost = json_object_get(rules, "cost");
    json_t *tags = json_object_get(rules, "tags");
    const char *given_type = json_string_value(json_object_get(rules, "type"));
    const char *type = NULL;
    for (card_type each = CARD_SPELL; given_type && each < CARD_UNTYPED; each++) {
        type = strcmp(given_type, card_type_name(each)) == 0 ? given_type : type;
    }
    return json_pack("{s{sO*ss*sO*}ssss}", "card", "cost",
                     json_integer_value(cost) <= CARD_MOST_NUMBER ? cost : NULL, "type", type,
                     "tags", json_array_size(tags) <= CARD_MOST_TAGS ? tags : NULL, "status",
                     "unmodelled", "not_understood", reason);
}

static field holding(const field *place, json_t *value)
{
    field copy = *place;
    copy.value = value;
    return copy;
}

bool reading_make_card(const json_t *reading, const char *name, const field *place, card *made)
{
    json_t *rules = json_object_get(reading, "card");
    if (reading_status(reading) != STATUS_UNMODELLED) {
        field at = holding(place, rules);
        return card_from_json(&at, name, made);
    }
    field at = holding(place, json_pack("{snsb}", "type", "playable", false));
    bool ok = at.value && json_object_update(at.value, rules) == 0 ? card_from_json(&at, name, made)
                                                                   : fail_memory(place->why);
    json_decref(at.value);
    return ok;
}

/* What the user gave beside the text comes before what was read from it; tags add up. */
static bool merge_given(json_t *rules, json_t *given)
{
    json_t *read_tags = json_object_get(rules, "tags");
    json_t *given_tags = json_object_get(given, "tags");
    if (read_tags && given_tags) {
        if (json_array_extend(read_tags, given_tags) != 0) {
            return false;
        }
        json_object_del(given, "tags");
    }
    return json_object_update(rules, given) == 0;
}

static bool read_facts(const field *at, card_facts *facts)
{
    uint32_t cost = 0;
    uint32_t attack = 0;
    uint32_t health = 1;
    if (!field_string(FIELD_KEY(at, "text"), &facts->text) ||
        !field_whole32(FIELD_KEY(at, "cost"), 0, CARD_MOST_NUMBER, &cost) ||
        !field_whole32(FIELD_KEY(at, "attack"), 0, CARD_MOST_NUMBER, &attack) ||
        !field_whole32(FIELD_KEY(at, "health"), 0, CARD_MOST_NUMBER, &health)) {
        return false;
    }
    facts->cost = (int32_t)cost;
    facts->attack = (int32_t)attack;
    facts->health = (int32_t)health;
    facts->type = json_string_value(json_object_get(at->value, "type"));
    return (!json_object_get(at->value, "do") && !json_object_get(at->value, "aura")) ||
           field_invalid(at, "has both `text` and effects; give `text`, or `do` and `aura`");
}

static json_t *read_text(const field *at)
{
    card_facts facts = {.name = at->key};
    field given = holding(at, json_copy(at->value));
    json_object_del(given.value, "text");
    json_object_del(given.value, "attack");
    json_object_del(given.value, "health");
    card checked = {0};
    json_t *reading = NULL;
    if ((given.value || fail_memory(at->why)) && read_facts(at, &facts) &&
        card_from_json(&given, at->key, &checked)) {
        reading = card_text_read(&facts);
        if (!reading || !merge_given(json_object_get(reading, "card"), given.value)) {
            (void)fail_memory(at->why);
            json_decref(reading);
            reading = NULL;
        }
    }
    card_clear(&checked);
    json_decref(given.value);
    return reading;
}

json_t *reading_of_user_card(const field *at)
{
    if (json_object_get(at->value, "text")) {
        return read_text(at);
    }
    json_t *reading = json_pack("{sOss}", "card", at->value, "status", "full");
    if (!reading) {
        (void)fail_memory(at->why);
    }
    return reading;
}
