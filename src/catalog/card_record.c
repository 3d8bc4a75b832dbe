#include "catalog/card_record.h"

#include <string.h>

#include "core/utf8.h"
#include "formats/field.h"
#include "formats/json_text.h"

enum { LARGEST_STAT = 30000 };

static const char WANTED[] =
    "a catalogue is a JSON list of cards, as in HearthstoneJSON's cards.json or "
    "cards.collectible.json";

const char *record_string(const json_t *record, const char *key)
{
    return json_string_value(json_object_get(record, key));
}

uint32_t record_whole(const json_t *record, const char *key)
{
    double number = json_number_value(json_object_get(record, key));
    if (number >= 1 && number <= UINT32_MAX) {
        return (uint32_t)number;
    }
    failure ignored;
    uint32_t whole = 0;
    const field *at = FIELD_ROOT(json_object_get(record, key), &ignored);
    return field_whole32(at, 0, UINT32_MAX, &whole) ? whole : 0;
}

static bool check_record(const field *at)
{
    const char *name = "";
    const char *set = "";
    if (!field_object(at, NULL) ||
        !field_require(FIELD_KEY(at, "dbfId"), "a file of HearthstoneJSON's cards") ||
        !field_whole32(FIELD_KEY(at, "dbfId"), 1, UINT32_MAX, &(uint32_t){0}) ||
        !field_string(FIELD_KEY(at, "set"), &set)) {
        return false;
    }
    if (json_is_object(json_object_get(at->value, "name"))) {
        return field_invalid(FIELD_KEY(at, "name"), "is in every language; use the enUS file");
    }
    const char *id = record_string(at->value, "id");
    return field_string(FIELD_KEY(at, "name"), &name) &&
           field_string(FIELD_KEY(at, "text"), &(const char *){NULL}) &&
           (strlen(name) + strlen(set) <= CATALOG_LONGEST_NAME ||
            field_limit(at, "the name and the set are longer than the limit of %d bytes",
                        CATALOG_LONGEST_NAME)) &&
           (!id || strlen(id) <= CATALOG_LONGEST_NAME ||
            field_limit(FIELD_KEY(at, "id"), "is longer than the limit of %d bytes",
                        CATALOG_LONGEST_NAME));
}

static bool check_file(json_t *file, failure *why)
{
    const field *root = FIELD_ROOT(file, why);
    if (!json_is_array(file)) {
        return fail_invalid(why, "%s", WANTED);
    }
    bool ok = field_list(root, CATALOG_MOST_CARDS);
    for (size_t i = 0; ok && i < json_array_size(file); i++) {
        ok = check_record(FIELD_ITEM(root, i));
    }
    return ok;
}

/* Whether the text opens a list and stops before the end of its last record. */
static bool is_cut(const char *bytes, size_t length)
{
    size_t first = utf8_mark_length(bytes, length);
    while (first < length && strchr(" \t\r\n", bytes[first])) {
        first++;
    }
    char last[2] = {0};
    for (size_t i = length, found = 0; i > first && found < sizeof last; i--) {
        if (!strchr(" \t\r\n", bytes[i - 1])) {
            last[found++] = bytes[i - 1];
        }
    }
    return first < length && bytes[first] == '[' && (last[0] != ']' || last[1] == '"') &&
           !memchr(bytes, '\0', length);
}

json_t *catalog_file_read(const char *bytes, size_t length, failure *why)
{
    if (length > CATALOG_MOST_BYTES) {
        (void)fail_limit(why, "the catalogue is larger than the limit of %d MiB",
                         CATALOG_MOST_BYTES >> 20);
        return NULL;
    }
    json_t *file = json_text_parse(bytes, length, why);
    if (!file && why->status == OUTS_INVALID) {
        failure_prefix(why, "%s; ",
                       is_cut(bytes, length) ? "the catalogue is cut short, so fetch it again"
                                             : WANTED);
    }
    if (file && !check_file(file, why)) {
        json_decref(file);
        return NULL;
    }
    return file;
}

bool catalog_file_marks_collectible(const json_t *file)
{
    for (size_t i = 0; i < json_array_size(file); i++) {
        if (json_object_get(json_array_get(file, i), "collectible")) {
            return true;
        }
    }
    return false;
}

/* The label for one of the game's words, if it lies from `first` to `last`; else LABEL_COUNT. */
static card_label label_of(const char *word, card_label first, card_label last)
{
    static const struct {
        const char *word;
        card_label label;
    } spelt_otherwise[] = {{"HERO_POWER", LABEL_POWER},
                           {"MECHANICAL", LABEL_MECH},
                           {"SPELLPOWER", LABEL_SPELL_DAMAGE},
                           {"CORRUPTED_CARD", LABEL_CORRUPTED},
                           {"MARK_OF_EVIL", LABEL_LACKEY},
                           {"QUESTLINE", LABEL_QUEST},
                           {"START_OF_GAME_KEYWORD", LABEL_START_OF_GAME}};
    int32_t label = word ? name_place(label_names, word, (uint32_t)strlen(word)) : -1;
    for (size_t i = 0; word && label < 0 && i < COUNT_OF(spelt_otherwise); i++) {
        label = strcmp(word, spelt_otherwise[i].word) == 0 ? (int32_t)spelt_otherwise[i].label : -1;
    }
    return label >= (int32_t)first && label <= (int32_t)last ? (card_label)label : LABEL_COUNT;
}

/* Takes one word, or a list of them. */
static void add_labels(printed_card *facts, const json_t *words, card_label first, card_label last)
{
    size_t count = json_is_array(words) ? json_array_size(words) : 1;
    for (size_t i = 0; i < count; i++) {
        const char *word =
            json_string_value(json_is_array(words) ? json_array_get(words, i) : words);
        card_label label = label_of(word, first, last);
        if (label != LABEL_COUNT) {
            printed_add(facts, label);
        } else if (word && first == (card_label)LABEL_FIRST_TRIBE && strcmp(word, "ALL") == 0) {
            for (uint32_t tribe = first; tribe <= last; tribe++) {
                printed_add(facts, tribe);
            }
        }
    }
}

/* Other tags, such as CANT_ATTACK, also stand on cards for which they hold only at times. */
static uint32_t keywords_of(const json_t *mechanics)
{
    const uint32_t trusted = (KEYWORDS_ALWAYS_LISTED & ~KEYWORD_FROZEN) | KEYWORD_ELUSIVE |
                             KEYWORD_ECHO | KEYWORD_TRADEABLE | KEYWORD_MAGNETIC |
                             KEYWORD_CASTS_WHEN_DRAWN;
    uint32_t keywords = 0;
    for (size_t i = 0; i < json_array_size(mechanics); i++) {
        const char *word = json_string_value(json_array_get(mechanics, i));
        word = word && strcmp(word, "MODULAR") == 0 ? "MAGNETIC" : word;
        int32_t bit = word ? name_place(keyword_names, word, (uint32_t)strlen(word)) : -1;
        keywords |= bit >= 0 ? UINT32_C(1) << bit : 0;
    }
    return keywords & trusted;
}

static int16_t stat_of(const json_t *record, const char *key)
{
    uint32_t stat = record_whole(record, key);
    return (int16_t)(stat < LARGEST_STAT ? stat : LARGEST_STAT);
}

static void add_classes(const json_t *record, printed_card *facts)
{
    const json_t *classes = json_object_get(record, "classes");
    if (json_array_size(classes) > 1) {
        printed_add(facts, LABEL_MULTICLASS);
    } else {
        classes = json_object_get(record, "cardClass");
    }
    add_labels(facts, classes, LABEL_NEUTRAL, (card_label)LABEL_LAST_CLASS);
    const json_t *runes = json_object_get(record, "runeCost");
    static const char *const rune_keys[] = {"blood", "frost", "unholy"};
    for (uint32_t rune = 0; rune < COUNT_OF(rune_keys); rune++) {
        if (record_whole(runes, rune_keys[rune]) > 0) {
            printed_add(facts, LABEL_BLOOD_RUNE + rune);
        }
    }
}

void record_read_facts(const json_t *record, printed_card *facts)
{
    const char *type = record_string(record, "type");
    facts->type = (uint8_t)label_of(type ? type : "SPELL", LABEL_MINION, LABEL_ENCHANTMENT);
    if (facts->type != LABEL_COUNT) {
        printed_add(facts, facts->type);
    }
    facts->cost = stat_of(record, "cost");
    facts->attack = stat_of(record, "attack");
    facts->armor = stat_of(record, "armor");
    /* The game now keeps a weapon's durability as its health. */
    facts->health = stat_of(record, record_whole(record, "health") > 0 ? "health" : "durability");
    add_classes(record, facts);
    const json_t *tribes = json_object_get(record, "races");
    add_labels(facts, tribes ? tribes : json_object_get(record, "race"),
               (card_label)LABEL_FIRST_TRIBE, (card_label)LABEL_LAST_TRIBE);
    add_labels(facts, json_object_get(record, "spellSchool"), (card_label)LABEL_FIRST_SCHOOL,
               (card_label)LABEL_LAST_SCHOOL);
    add_labels(facts, json_object_get(record, "rarity"), LABEL_FREE, LABEL_LEGENDARY);
    const json_t *mechanics = json_object_get(record, "mechanics");
    add_labels(facts, mechanics, LABEL_SECRET, LABEL_COUNT - 1);
    facts->keywords = facts->type == LABEL_ENCHANTMENT ? 0 : keywords_of(mechanics);
}

void record_add_unlisted_labels(const printed_card *known, printed_card *facts)
{
    static const card_label listed[] = {
        LABEL_SECRET,     LABEL_BATTLECRY,   LABEL_DEATHRATTLE,  LABEL_COMBO,    LABEL_CHOOSE_ONE,
        LABEL_OUTCAST,    LABEL_OVERLOAD,    LABEL_SPELL_DAMAGE, LABEL_DISCOVER, LABEL_BLOOD_RUNE,
        LABEL_FROST_RUNE, LABEL_UNHOLY_RUNE, LABEL_MULTICLASS};
    for (uint32_t label = LABEL_SECRET; label < LABEL_COUNT; label++) {
        bool adds = printed_has(known, label);
        for (size_t i = 0; adds && i < COUNT_OF(listed); i++) {
            adds = listed[i] != label;
        }
        if (adds) {
            printed_add(facts, label);
        }
    }
}

set_rank rank_of_set(const char *set)
{
    static const struct {
        const char *set;
        set_rank rank;
    } ranks[] = {{"CORE", RANK_CORE},
                 {"WONDERS", RANK_REPRINT},
                 {"PLACEHOLDER_202204", RANK_PLACEHOLDER},
                 {"CORE_HIDDEN", RANK_PLACEHOLDER},
                 {"VANILLA", RANK_VANILLA},
                 {"HERO_SKINS", RANK_HERO_SKIN}};
    for (size_t i = 0; i < COUNT_OF(ranks); i++) {
        if (*set == *ranks[i].set && strcmp(set, ranks[i].set) == 0) {
            return ranks[i].rank;
        }
    }
    return RANK_OWN_SET;
}
