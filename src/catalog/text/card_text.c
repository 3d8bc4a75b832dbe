#include "catalog/text/card_text.h"

static int32_t whole_of(const json_t *record, const char *key)
{
    json_int_t value = json_integer_value(json_object_get(record, key));
    return value < 0 ? 0 : value > INT32_MAX ? INT32_MAX : (int32_t)value;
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

json_t *card_text_read(const card_facts *facts)
{
    return json_pack("{s{si}ss}", "card", "cost", facts->cost, "status", "unmodelled");
}
