#include "catalog/catalog.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "catalog/library_state.h"

#include "formats/field.h"
#include "formats/json_text.h"

extern const char data_cards_json[];
extern const size_t data_cards_json_size;

enum {
    RANK_BUILT_IN = SET_RANKS,
    RANK_UNCOLLECTIBLE, /* the tokens and bosses of the game's full card file */
    RANK_NAMELESS       /* found by id alone */
};

static uint32_t rank_record(const json_t *record, const char *set, bool marks_collectible)
{
    const char *type = record_string(record, "type");
    if (rank_of_set(set) == RANK_HERO_SKIN || (type && strcmp(type, "ENCHANTMENT") == 0)) {
        return RANK_NAMELESS;
    }
    if (marks_collectible && !json_is_true(json_object_get(record, "collectible"))) {
        return RANK_UNCOLLECTIBLE;
    }
    return rank_of_set(set);
}

static void add_records(catalog *cards)
{
    bool marks_collectible = catalog_file_marks_collectible(cards->file);
    for (size_t i = 0; i < json_array_size(cards->file); i++) {
        json_t *record = json_array_get(cards->file, i);
        const char *set = record_string(record, "set");
        catalog_card version = {.name = record_string(record, "name"),
                                .set = set ? set : "",
                                .id = record_whole(record, "dbfId"),
                                .source = record};
        if (version.name) {
            version.rank = rank_record(record, version.set, marks_collectible);
            cards->cards[cards->card_count++] = version;
        }
    }
}

static int compare_ranks(const void *left, const void *right)
{
    const catalog_card *first = left;
    const catalog_card *second = right;
    if (first->rank != second->rank) {
        return first->rank < second->rank ? -1 : 1;
    }
    return (first->id > second->id) - (first->id < second->id);
}

static int compare_ids(const void *left, const void *right)
{
    uint32_t first = (*(const catalog_card *const *)left)->id;
    uint32_t second = (*(const catalog_card *const *)right)->id;
    return (first > second) - (first < second);
}

static void clear_index(catalog *cards)
{
    name_index_clear(&cards->names);
    free(cards->by_id);
    free(cards->cards);
    json_decref(cards->file);
}

static bool build_index(catalog *cards, failure *why)
{
    json_t *built_in = json_object_get(cards->built_in, "cards");
    size_t most = json_array_size(cards->file) + json_object_size(built_in) + 1;
    cards->cards = calloc(most, sizeof *cards->cards);
    cards->by_id = calloc(most, sizeof(const catalog_card *));
    if (!cards->cards || !cards->by_id) {
        return fail_memory(why);
    }
    add_records(cards);
    const char *name = NULL;
    json_t *reading = NULL;
    json_object_foreach (built_in, name, reading) {
        cards->cards[cards->card_count++] =
            (catalog_card){.name = name, .rank = RANK_BUILT_IN, .source = reading};
    }
    qsort(cards->cards, cards->card_count, sizeof *cards->cards, compare_ranks);
    for (uint32_t place = 0; place < cards->card_count; place++) {
        const catalog_card *version = &cards->cards[place];
        if (version->id > 0) {
            cards->by_id[cards->id_count++] = version;
        }
        if (version->rank != RANK_NAMELESS &&
            !name_index_add(&cards->names, version->name, place, why)) {
            return false;
        }
    }
    name_index_sort(&cards->names);
    qsort(cards->by_id, cards->id_count, sizeof(const catalog_card *), compare_ids);
    return true;
}

catalog *catalog_new(void)
{
    catalog *cards = calloc(1, sizeof *cards);
    if (!cards) {
        return NULL;
    }
    failure why;
    cards->built_in = json_text_parse(data_cards_json, data_cards_json_size, &why);
    if (!cards->built_in || !build_index(cards, &why)) {
        catalog_free(cards);
        return NULL;
    }
    return cards;
}

void catalog_free(catalog *cards)
{
    if (cards) {
        clear_index(cards);
        json_decref(cards->built_in);
        free(cards);
    }
}

bool catalog_load(catalog *cards, json_t *file, failure *why)
{
    catalog loaded = {.built_in = cards->built_in, .file = json_incref(file)};
    bool ok = build_index(&loaded, why);
    clear_index(ok ? cards : &loaded);
    if (ok) {
        *cards = loaded;
    }
    return ok;
}

const catalog_card *catalog_find_id(const catalog *cards, uint32_t id)
{
    const catalog_card *wanted = &(catalog_card){.id = id};
    const catalog_card *const *found =
        bsearch(&wanted, cards->by_id, cards->id_count, sizeof(const catalog_card *), compare_ids);
    return found ? *found : NULL;
}

const catalog_card *catalog_find_name(const catalog *cards, const name_key *name)
{
    name_range versions = name_index_equal(&cards->names, name);
    return versions.count > 0 ? &cards->cards[versions.first->value] : NULL;
}

const catalog_card *catalog_find_version(const catalog *cards, const name_key *name,
                                         const char *set)
{
    name_range versions = name_index_equal(&cards->names, name);
    for (size_t i = 0; i < versions.count; i++) {
        const catalog_card *version = &cards->cards[versions.first[i].value];
        if (version->set && strcasecmp(version->set, set) == 0) {
            return version;
        }
    }
    return NULL;
}

const catalog_card *catalog_adopt(const catalog *cards, const card_library *library, uint32_t index,
                                  arena *memory)
{
    const printed_card *facts = library_facts(library, index);
    const catalog_card *in_file = catalog_find_id(cards, facts->dbf_id);
    catalog_card *made = in_file ? NULL : arena_take(memory, sizeof *made);
    if (made) {
        *made = (catalog_card){.name = facts->name,
                               .set = facts->set,
                               .id = facts->dbf_id,
                               .rank = RANK_NAMELESS + rank_of_set(facts->set),
                               .library = library,
                               .index = index};
    }
    return in_file ? in_file : made;
}

void catalog_write_key(const catalog *cards, const catalog_card *version, bool name_taken,
                       text *out)
{
    name_key key;
    name_fold(version->name, &key);
    if (version->library) {
        library_write_version(version->library, version->index, (card_preference){0}, name_taken,
                              out);
    } else if (version->id == 0 || (!name_taken && catalog_find_name(cards, &key) == version)) {
        text_add(out, version->name);
    } else if (catalog_find_version(cards, &key, version->set) == version) {
        text_printf(out, "%s (%s)", version->name, version->set);
    } else {
        text_add_whole(out, version->id);
    }
}

/* The built-in card that was written for this very version, if its cost has not changed since. */
static json_t *built_in_twin(const catalog *cards, const catalog_card *version)
{
    json_t *twin = json_object_get(json_object_get(cards->built_in, "cards"), version->name);
    const json_t *ids = json_object_get(twin, "ids");
    json_int_t cost = version->library
                          ? library_facts(version->library, version->index)->cost
                          : json_integer_value(json_object_get(version->source, "cost"));
    bool same_cost =
        json_integer_value(json_object_get(json_object_get(twin, "card"), "cost")) == cost;
    for (size_t i = 0; same_cost && i < json_array_size(ids); i++) {
        if (json_integer_value(json_array_get(ids, i)) == version->id) {
            return twin;
        }
    }
    return NULL;
}

bool catalog_make_card(const catalog *cards, library_opener opener, const catalog_card *version,
                       const char *name, card *made, card_reading *reading, failure *why)
{
    if (version->id == 0 && !version->library) {
        return read_built_in_card(version->source, name, made, reading, why);
    }
    const card_library *library = opener.open(opener.context);
    if (!library) {
        return fail_memory(why);
    }
    uint32_t index = version->library ? version->index : library_find_dbf_id(library, version->id);
    if (index == CARD_NOT_FOUND) {
        return read_unknown_card(name, made, reading, why);
    }
    if (!read_library_card(library, index, name, made, reading, why)) {
        return false;
    }
    json_t *twin = built_in_twin(cards, version);
    if (!twin || reading->verdict.status != STATUS_UNMODELLED) {
        return true;
    }
    card_clear(made);
    reading_clear(reading);
    return read_built_in_card(twin, name, made, reading, why);
}

const char *catalog_hero_class(const card_library *library, uint32_t hero)
{
    static const char *const spelt[] = {"DEATHKNIGHT", "DEMONHUNTER", "DRUID",  "HUNTER",
                                        "MAGE",        "PALADIN",     "PRIEST", "ROGUE",
                                        "SHAMAN",      "WARLOCK",     "WARRIOR"};
    card_label label = library_hero_class(library, hero);
    return label == LABEL_COUNT ? NULL : spelt[label - LABEL_DEATH_KNIGHT];
}

const char *catalog_class_power(const catalog *cards, const char *class_name)
{
    return class_name ? record_string(json_object_get(cards->built_in, "powers"), class_name)
                      : NULL;
}
