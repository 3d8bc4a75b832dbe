#include "request/cards/card_row.h"

static json_t *describe(const card *rules)
{
    text words = {0};
    card_describe(rules, &words);
    return json_from_text(&words);
}

static void copy_keys(asking *ask, json_t *row, const json_t *from, const char *const *keys)
{
    for (; *keys; keys++) {
        json_t *value = json_object_get(from, *keys);
        if (value) {
            answer_put(ask, row, *keys, json_deep_copy(value));
        }
    }
}

json_t *card_row(asking *ask, const catalog *cards, const card_source *source, const card *rules)
{
    bool from_catalog = source->origin == ORIGIN_CATALOG;
    bool known = source->origin != ORIGIN_UNKNOWN_ID && source->origin != ORIGIN_NAME_ONLY;
    card_status status = source->reading ? reading_status(source->reading) : STATUS_FULL;
    text key = {0};
    if (from_catalog) {
        catalog_write_key(cards, source->version, false, &key);
    } else {
        text_add(&key, rules->name);
    }
    json_t *row =
        json_pack("{so ss so ss sb}", "id", source->id > 0 ? json_integer(source->id) : json_null(),
                  "name", from_catalog ? source->version->name : rules->name, "key",
                  json_from_text(&key), "status", CARD_STATUS_NAMES[status], "known", known);
    if (known) {
        answer_put(ask, row, "cost", json_integer(rules->cost));
        answer_put(ask, row, "type", json_pack("s?", card_type_name(rules->type)));
        answer_put(ask, row, "effects", describe(rules));
        copy_keys(ask, row, source->reading, WORDS("left_out", "not_understood", "card"));
    }
    if (from_catalog && source->version->set) {
        copy_keys(ask, row, source->version->source, WORDS("set", "text"));
    }
    return row;
}
