/* A card as the JSON that card_from_json reads. A key with its default value is left out. */
#include <string.h>

#include "cards/counted/effect.h"
#include "formats/card_json.h"

/* Takes over `value`. After a failure the object is gone. */
static void put(json_t **object, const char *key, json_t *value)
{
    if (json_object_set_new(*object, key, value) != 0) {
        json_decref(*object);
        *object = NULL;
    }
}

static void append(json_t **list, json_t *value)
{
    if (json_array_append_new(*list, value) != 0) {
        json_decref(*list);
        *list = NULL;
    }
}

static json_t *write_effects(const effect_list *effects);

static json_t *write_value(const effect *item)
{
    switch (item->rule->value) {
    case VALUE_NUMBER:
        return json_integer(item->amount);
    case VALUE_TAG:
        return json_pack("s?", item->tag);
    case VALUE_COUNTER:
        return json_string(item->counter);
    case VALUE_CARD:
        return json_string(item->card_name);
    case VALUE_EFFECTS:
        return write_effects(&item->branches[0]);
    default: {
        json_t *options = json_array();
        for (uint32_t i = 0; i < item->branch_count; i++) {
            append(&options, write_effects(&item->branches[i]));
        }
        return options;
    }
    }
}

static void put_detail(json_t **made, const effect *item, const char *key)
{
    const struct {
        const char *key;
        bool value;
        bool usual;
    } flags[] = {{"once", item->once, false},
                 {"after", item->after, false},
                 {"weapon", item->weapon, false},
                 {"boosted", item->boosted, item->rule->traits & EFFECT_BOOSTED}};
    for (size_t i = 0; i < COUNT_OF(flags); i++) {
        if (strcmp(key, flags[i].key) == 0 && flags[i].value != flags[i].usual) {
            put(made, key, json_boolean(flags[i].value));
        }
    }
    const char *name = strcmp(key, "tag") == 0   ? item->tag
                       : strcmp(key, "per") == 0 ? item->counter
                                                 : NULL;
    uint32_t way = strcmp(key, "else") == 0;
    if (name) {
        put(made, key, json_string(name));
    } else if (strcmp(key, "n") == 0 || (strcmp(key, "at_least") == 0 && item->amount != 1)) {
        put(made, key, json_integer(item->amount));
    } else if (strcmp(key, "floor") == 0 && item->floor > 0) {
        put(made, key, json_integer(item->floor));
    } else if ((way || strcmp(key, "then") == 0 || strcmp(key, "do") == 0) &&
               item->branches[way].count > 0) {
        put(made, key, write_effects(&item->branches[way]));
    }
}

static json_t *write_effects(const effect_list *effects)
{
    json_t *list = json_array();
    for (uint32_t i = 0; i < effects->count; i++) {
        const effect *item = &effects->items[i];
        json_t *made = json_pack("{so}", item->rule->keys[0], write_value(item));
        for (const char *const *key = item->rule->keys + 1; *key; key++) {
            put_detail(&made, item, *key);
        }
        append(&list, made);
    }
    return list;
}

static json_t *write_cuts(const card *written)
{
    json_t *list = json_array();
    for (uint32_t i = 0; i < written->cut_count; i++) {
        const price_cut *cut = &written->cuts[i];
        json_t *made =
            json_pack("{siss}", "less", cut->amount, cut->per_point ? "per" : "if", cut->counter);
        if (cut->at_least != 1) {
            put(&made, "at_least", json_integer(cut->at_least));
        }
        append(&list, made);
    }
    return list;
}

json_t *card_to_json(const card *written)
{
    json_t *made = json_pack("{sIss?}", "cost", (json_int_t)written->cost, "type",
                             card_type_name(written->type));
    if (written->tag_count > 0) {
        json_t *tags = json_array();
        for (uint32_t i = 0; i < written->tag_count; i++) {
            append(&tags, json_string(written->tags[i]));
        }
        put(&made, "tags", tags);
    }
    if (written->needs) {
        put(&made, "needs", json_string(written->needs));
    }
    if (written->once) {
        put(&made, "once", json_true());
    }
    if (written->tradeable) {
        put(&made, "tradeable", json_true());
    }
    if (written->cut_count > 0) {
        put(&made, "cheaper", write_cuts(written));
    }
    if (written->on_play.count > 0) {
        put(&made, "do", write_effects(&written->on_play));
    }
    if (written->aura.count > 0) {
        put(&made, "aura", write_effects(&written->aura));
    }
    return made;
}
