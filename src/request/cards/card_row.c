#include "request/cards/card_row.h"

#include <string.h>

#include "cards/ability/notation.h"
#include "catalog/library_state.h"
#include "formats/card_json.h"
#include "request/cards/engine_catalog.h"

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

static void add_reading(asking *ask, json_t *row, const card_reading *reading, const card *rules)
{
    const card_verdict *verdict = &reading->verdict;
    if (verdict->left_out.count > 0) {
        json_t *phrases = json_array();
        for (uint32_t i = 0; i < verdict->left_out.count; i++) {
            answer_append(ask, phrases, json_string(verdict->left_out.items[i]));
        }
        answer_put(ask, row, "left_out", phrases);
    }
    if (verdict->not_understood) {
        answer_put(ask, row, "not_understood", json_string(verdict->not_understood));
    }
    answer_put(ask, row, "card",
               reading->written ? json_deep_copy(reading->written) : card_to_json(rules));
}

json_t *card_row(asking *ask, const catalog *cards, const card_provenance *source,
                 const card *rules)
{
    bool from_catalog = source->origin == ORIGIN_CATALOG;
    bool known = source->origin != ORIGIN_UNKNOWN_ID && source->origin != ORIGIN_NAME_ONLY;
    card_status status = source->reading.verdict.status;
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
    }
    if (known && source->origin != ORIGIN_ALWAYS_DEFINED) {
        add_reading(ask, row, &source->reading, rules);
    }
    if (from_catalog && source->version->set) {
        copy_keys(ask, row, source->version->source, WORDS("set", "text"));
    }
    if (from_catalog && source->version->library) {
        answer_put(ask, row, "set", json_string(source->version->set));
    }
    return row;
}

static void add_board_facts(asking *ask, json_t *row, const printed_card *facts,
                            const board_card *lowered)
{
    text abilities = {0};
    notation_write(lowered->tree, true, &abilities);
    answer_put(ask, row, "abilities", json_from_text(&abilities));
    answer_put(ask, row, "game_id", json_string(facts->id));
    answer_put(ask, row, "collectible", json_boolean(facts->collectible));
    if (facts->type != LABEL_COUNT) {
        answer_put(ask, row, "board_type", json_string(label_names[facts->type]));
    }
    if (facts->type == LABEL_MINION || facts->type == LABEL_WEAPON ||
        facts->type == LABEL_LOCATION) {
        answer_put(ask, row, "attack", json_integer(facts->attack));
        answer_put(ask, row, "health", json_integer(facts->health));
    }
}

void card_row_add_board(asking *ask, json_t *row, const card_provenance *source, const char *name)
{
    const card_library *library = engine_library(ask->engine);
    card_preference wanted = {.types = TYPES_IN_HAND | 1 << LABEL_POWER};
    uint32_t index = CARD_NOT_FOUND;
    if (library && source->id > 0) {
        index = library_find_dbf_id(library, source->id);
    } else if (library && source->origin != ORIGIN_USER) {
        index = library_find_exactly(library, name, wanted);
    }
    const board_card *lowered = index != CARD_NOT_FOUND ? library_card(library, index) : NULL;
    ask->out_of_memory |= !library || (index != CARD_NOT_FOUND && !lowered);
    board_status status = strcmp(name, "blank") == 0 ? BOARD_FULL : BOARD_UNMODELLED;
    if (lowered) {
        status = (board_status)lowered->status;
        add_board_facts(ask, row, library_facts(library, index), lowered);
    }
    answer_put(ask, row, "board_status", json_string(board_status_name(status)));
}
