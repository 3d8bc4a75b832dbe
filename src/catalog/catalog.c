#include "catalog/catalog.h"

#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "catalog/reading.h"
#include "catalog/text/card_text.h"
#include "formats/field.h"
#include "formats/json_text.h"

extern const unsigned char data_cards_json[];
extern const size_t data_cards_json_size;

enum {
    RANK_CORE,
    RANK_OWN_SET,
    RANK_REPRINT,
    RANK_PLACEHOLDER,
    RANK_VANILLA,
    RANK_BUILT_IN,
    RANK_UNCOLLECTIBLE, /* the tokens and bosses of the game's full card file */
    RANK_NAMELESS       /* found by id alone */
};

static const char *string_at(const json_t *record, const char *key)
{
    return json_string_value(json_object_get(record, key));
}

static uint32_t rank_record(const json_t *record, const char *set, bool marks_collectible)
{
    const char *type = string_at(record, "type");
    if (strcmp(set, "HERO_SKINS") == 0 || (type && strcmp(type, "ENCHANTMENT") == 0)) {
        return RANK_NAMELESS;
    }
    if (marks_collectible && !json_is_true(json_object_get(record, "collectible"))) {
        return RANK_UNCOLLECTIBLE;
    }
    static const struct {
        const char *set;
        uint32_t rank;
    } ranks[] = {{"CORE", RANK_CORE},
                 {"WONDERS", RANK_REPRINT},
                 {"PLACEHOLDER_202204", RANK_PLACEHOLDER},
                 {"VANILLA", RANK_VANILLA}};
    for (size_t i = 0; i < COUNT_OF(ranks); i++) {
        if (strcmp(set, ranks[i].set) == 0) {
            return ranks[i].rank;
        }
    }
    return RANK_OWN_SET;
}

static bool add_record(catalog *cards, const field *at, bool marks_collectible)
{
    catalog_card version = {.set = "", .source = at->value};
    if (!field_object(at, NULL) ||
        !field_require(FIELD_KEY(at, "dbfId"), "a file of HearthstoneJSON's cards") ||
        !field_whole32(FIELD_KEY(at, "dbfId"), 1, UINT32_MAX, &version.id) ||
        !field_string(FIELD_KEY(at, "set"), &version.set)) {
        return false;
    }
    if (json_is_object(json_object_get(at->value, "name"))) {
        return field_invalid(FIELD_KEY(at, "name"), "is in every language; use the enUS file");
    }
    if (!field_string(FIELD_KEY(at, "name"), &version.name) ||
        !field_string(FIELD_KEY(at, "text"), &(const char *){NULL})) {
        return false;
    }
    if (version.name && strlen(version.name) + strlen(version.set) > CATALOG_LONGEST_NAME) {
        return field_limit(at, "the name and the set are longer than the limit of %d bytes",
                           CATALOG_LONGEST_NAME);
    }
    if (version.name) {
        version.rank = rank_record(at->value, version.set, marks_collectible);
        cards->cards[cards->card_count++] = version;
    }
    return true;
}

static bool add_records(catalog *cards, failure *why)
{
    const field *root = FIELD_ROOT(cards->file, why);
    bool marks_collectible = false;
    for (size_t i = 0; i < json_array_size(cards->file) && !marks_collectible; i++) {
        marks_collectible = json_object_get(json_array_get(cards->file, i), "collectible") != NULL;
    }
    for (size_t i = 0; i < json_array_size(cards->file); i++) {
        if (!add_record(cards, FIELD_ITEM(root, i), marks_collectible)) {
            return false;
        }
    }
    return true;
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
    if (!add_records(cards, why)) {
        return false;
    }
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
    cards->built_in = json_text_parse((const char *)data_cards_json, data_cards_json_size, &why);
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

bool catalog_load(catalog *cards, const char *bytes, size_t length, failure *why)
{
    if (length > CATALOG_MOST_BYTES) {
        return fail_limit(why, "the catalogue is larger than the limit of %d MiB",
                          CATALOG_MOST_BYTES >> 20);
    }
    catalog loaded = {.built_in = cards->built_in, .file = json_text_parse(bytes, length, why)};
    bool ok = loaded.file &&
              (json_is_array(loaded.file) ||
               fail_invalid(why, "a catalogue is a JSON list of cards, as in HearthstoneJSON's "
                                 "cards.collectible.json")) &&
              field_list(FIELD_ROOT(loaded.file, why), CATALOG_MOST_CARDS) &&
              build_index(&loaded, why);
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

void catalog_write_key(const catalog *cards, const catalog_card *version, bool name_taken,
                       text *out)
{
    name_key key;
    name_fold(version->name, &key);
    if (version->id == 0 || (!name_taken && catalog_find_name(cards, &key) == version)) {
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
    bool same_cost = json_integer_value(json_object_get(json_object_get(twin, "card"), "cost")) ==
                     json_integer_value(json_object_get(version->source, "cost"));
    for (size_t i = 0; same_cost && i < json_array_size(ids); i++) {
        if (json_integer_value(json_array_get(ids, i)) == version->id) {
            return twin;
        }
    }
    return NULL;
}

static json_t *read_version(const catalog *cards, const catalog_card *version)
{
    if (version->id == 0) {
        return json_incref(version->source);
    }
    card_facts facts = card_facts_of_record(version->source);
    json_t *reading = card_text_read(&facts);
    json_t *twin = built_in_twin(cards, version);
    if (reading && twin && reading_status(reading) == STATUS_UNMODELLED) {
        json_decref(reading);
        return json_incref(twin);
    }
    return reading;
}

bool catalog_make_card(const catalog *cards, const catalog_card *version, const char *name,
                       card *made, json_t **reading, failure *why)
{
    const field *root = FIELD_ROOT(NULL, why);
    *reading = read_version(cards, version);
    if (!*reading) {
        return fail_memory(why);
    }
    bool ok = reading_make_card(*reading, name, root, made);
    if (ok || why->status == OUTS_FAILED) {
        return ok;
    }
    /* One card past the rules' limits must not cost the player the whole answer. */
    json_t *refused = *reading;
    card_clear(made);
    *reading = reading_without_effects(refused, why->message);
    json_decref(refused);
    return *reading ? reading_make_card(*reading, name, root, made) : fail_memory(why);
}

const char *catalog_hero_class(const catalog *cards, uint32_t hero)
{
    /* Most codes name one of these, so their class is known without a file. */
    static const struct {
        uint32_t id;
        const char *class_name;
    } first_heroes[] = {{7, "WARRIOR"},         {31, "HUNTER"},        {274, "DRUID"},
                        {637, "MAGE"},          {671, "PALADIN"},      {813, "PRIEST"},
                        {893, "WARLOCK"},       {930, "ROGUE"},        {1066, "SHAMAN"},
                        {56550, "DEMONHUNTER"}, {78065, "DEATHKNIGHT"}};
    const catalog_card *record = catalog_find_id(cards, hero);
    if (record) {
        return string_at(record->source, "cardClass");
    }
    for (size_t i = 0; i < COUNT_OF(first_heroes); i++) {
        if (first_heroes[i].id == hero) {
            return first_heroes[i].class_name;
        }
    }
    return NULL;
}

const char *catalog_class_power(const catalog *cards, const char *class_name)
{
    return class_name ? string_at(json_object_get(cards->built_in, "powers"), class_name) : NULL;
}
