#include "catalog/lookup.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "catalog/library_state.h"

enum { MOST_NAMES_POLLED = 60 };

static const card_preference ANY_CARD = {.types = TYPES_IN_HAND | 1 << LABEL_POWER};

bool name_scope_init(name_scope *scope, const catalog *cards, json_t *defined, failure *why)
{
    *scope = (name_scope){.cards = cards, .memory = calloc(1, sizeof(arena)), .defined = defined};
    if (!scope->memory) {
        return fail_memory(why);
    }
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach (defined, name, value) {
        if (!name_index_add(&scope->defined_names, name, 0, why)) {
            return false;
        }
    }
    name_index_sort(&scope->defined_names);
    return true;
}

void name_scope_clear(name_scope *scope)
{
    if (scope->memory) {
        arena_clear(scope->memory);
        free(scope->memory);
    }
    name_index_clear(&scope->defined_names);
    name_index_clear(&scope->listed_names);
}

static bool mean(card_meaning *meaning, card_origin origin, const char *name)
{
    meaning->origin = origin;
    snprintf(meaning->name, sizeof meaning->name, "%s", name);
    return true;
}

static bool mean_version(card_meaning *meaning, const catalog_card *version)
{
    meaning->version = version;
    meaning->id = version ? version->id : 0;
    return version && mean(meaning, ORIGIN_CATALOG, version->name);
}

/* "blank", "draw N" and "deal N", in any case. Whether N is in range is the card reader's say. */
static bool mean_always_defined(const char *typed, card_meaning *meaning)
{
    if (strcasecmp(typed, "blank") == 0 || strcasecmp(typed, "blanks") == 0) {
        return mean(meaning, ORIGIN_ALWAYS_DEFINED, "blank");
    }
    bool draws = strncasecmp(typed, "draw ", 5) == 0;
    if (!(draws || strncasecmp(typed, "deal ", 5) == 0) ||
        !name_is_number(typed + 5, &(uint32_t){0})) {
        return false;
    }
    meaning->origin = ORIGIN_ALWAYS_DEFINED;
    snprintf(meaning->name, sizeof meaning->name, "%s %s", draws ? "draw" : "deal", typed + 5);
    return true;
}

static bool mean_users(const name_scope *scope, const char *name, card_meaning *meaning)
{
    if (json_object_get(scope->defined, name)) {
        return mean(meaning, ORIGIN_USER, name);
    }
    name_key key;
    name_fold(name, &key);
    name_range alike = name_index_equal(&scope->defined_names, &key);
    return alike.count == 1 && mean(meaning, ORIGIN_USER, alike.first->name);
}

static const catalog_card *library_version(const name_scope *scope, const char *typed)
{
    uint32_t index =
        scope->library ? library_find_exactly(scope->library, typed, ANY_CARD) : CARD_NOT_FOUND;
    return index != CARD_NOT_FOUND
               ? catalog_adopt(scope->cards, scope->library, index, scope->memory)
               : NULL;
}

static bool mean_id(const name_scope *scope, const char *typed, card_meaning *meaning)
{
    uint32_t id = 0;
    if (!name_is_number(typed, &id) || id == 0) {
        return false;
    }
    const catalog_card *version = catalog_find_id(scope->cards, id);
    version = version ? version : library_version(scope, typed);
    if (mean_version(meaning, version)) {
        mean_users(scope, version->name, meaning);
        return true;
    }
    meaning->origin = ORIGIN_UNKNOWN_ID;
    meaning->id = id;
    snprintf(meaning->name, sizeof meaning->name, "%" PRIu32, id);
    return true;
}

static bool mean_exactly(const name_scope *scope, const char *typed, card_meaning *meaning)
{
    *meaning = (card_meaning){0};
    if (json_object_get(scope->defined, typed)) {
        return mean(meaning, ORIGIN_USER, typed);
    }
    if (mean_always_defined(typed, meaning) || mean_users(scope, typed, meaning)) {
        return true;
    }
    name_key key;
    name_fold(typed, &key);
    if (name_index_equal(&scope->defined_names, &key).count > 1) {
        return false;
    }
    meaning->listed = name_index_equal(&scope->listed_names, &key);
    if (meaning->listed.count > 0) {
        return mean(meaning, ORIGIN_LISTED, meaning->listed.first->name);
    }
    char set[NAME_KEY_SIZE];
    return scope->rule != NAMES_OTHER_GAME &&
           (mean_id(scope, typed, meaning) ||
            mean_version(meaning, catalog_find_name(scope->cards, &key)) ||
            (name_split_version(typed, &key, set) &&
             mean_version(meaning, catalog_find_version(scope->cards, &key, set))) ||
            mean_version(meaning, library_version(scope, typed)));
}

/* The deck's own names come first, so that a few letters are enough for a card in hand. */
static name_matches names_starting(const name_scope *scope, const name_key *key)
{
    name_matches matches = {0};
    if (scope->rule == NAMES_KNOWN || scope->list_is_whole) {
        name_matches_add_range(&matches, name_index_starting(&scope->listed_names, key));
    }
    if (scope->rule == NAMES_KNOWN && matches.count == 0) {
        name_matches_add_range(&matches, name_index_starting(&scope->defined_names, key));
        name_matches_add_range(&matches, name_index_starting(&scope->cards->names, key));
    }
    if (scope->rule == NAMES_KNOWN && matches.count == 0 && scope->library) {
        matches = library_names_starting(scope->library, key, ANY_CARD);
    }
    return matches;
}

name_matches lookup_nearest(const name_scope *scope, const char *typed)
{
    name_key key;
    name_fold(typed, &key);
    name_matches matches = {0};
    name_matches_add_near(&matches, &scope->listed_names, &key);
    name_matches_add_near(&matches, &scope->defined_names, &key);
    if (scope->rule != NAMES_OTHER_GAME) {
        name_matches_add_near(&matches, &scope->cards->names, &key);
    }
    if (scope->library) {
        library_add_names_near(scope->library, &key, ANY_CARD.types, &matches);
    }
    return matches;
}

static void write_versions(const name_scope *scope, name_range versions, text *out)
{
    text_add(out, scope->cards->file ? "; that card's sets are" : "; a set needs a catalogue");
    for (size_t i = 0, written = 0; i < versions.count; i++) {
        const char *set = scope->cards->cards[versions.first[i].value].set;
        if (set) {
            text_printf(out, "%s %s", written++ > 0 ? "," : "", set);
        }
    }
}

static bool refuse_unknown(const name_scope *scope, const char *typed, failure *why)
{
    text advice = {0};
    name_key key;
    char set[NAME_KEY_SIZE];
    name_matches near = lookup_nearest(scope, typed);
    bool has_set = name_split_version(typed, &key, set);
    if (has_set && scope->library) {
        library_write_sets(scope->library, &key, &advice);
    }
    if (advice.length == 0 && has_set && catalog_find_name(scope->cards, &key)) {
        write_versions(scope, name_index_equal(&scope->cards->names, &key), &advice);
    } else if (advice.length == 0 && near.count > 0) {
        text_add(&advice, "; did you mean ");
        name_matches_write(&near, &advice);
        text_add(&advice, "?");
    } else if (advice.length == 0) {
        text_printf(&advice, "; %sdefine it in `cards`, or write \"blank\" if it can't help",
                    scope->cards->file ? "" : "load a catalogue (--catalog), ");
    }
    if (!scope->library && !scope->cards->file) {
        text_add(&advice, " (all of Hearthstone's cards are known with --game hearthstone)");
    }
    failure_set(why, OUTS_INVALID, "unknown card \"%.80s\"%s", typed, text_string(&advice));
    text_clear(&advice);
    return false;
}

bool lookup_name(const name_scope *scope, const char *typed, card_meaning *meaning, failure *why)
{
    if (mean_exactly(scope, typed, meaning)) {
        return true;
    }
    name_key key;
    name_fold(typed, &key);
    name_range alike = name_index_equal(&scope->defined_names, &key);
    if (alike.count > 1) {
        return fail_invalid(why, "\"%.80s\" is ambiguous: it could be \"%.80s\" or \"%.80s\"",
                            typed, alike.first[0].name, alike.first[1].name);
    }
    name_matches starting = names_starting(scope, &key);
    if (starting.count > 1) {
        return name_matches_refuse(&starting, typed, why);
    }
    if (starting.count == 1 && mean_exactly(scope, starting.names[0]->name, meaning)) {
        return true;
    }
    return scope->rule == NAMES_KNOWN ? refuse_unknown(scope, typed, why)
                                      : mean(meaning, ORIGIN_NAME_ONLY, typed);
}

void lookup_whole_name(const name_scope *scope, const char *name, card_meaning *meaning)
{
    if (!mean_exactly(scope, name, meaning)) {
        mean(meaning, ORIGIN_NAME_ONLY, name);
    }
}

static bool knows_name(void *context, const char *typed)
{
    const name_scope *scope = context;
    card_meaning meaning;
    if (mean_exactly(scope, typed, &meaning)) {
        return name_has_commas_of(meaning.name, typed);
    }
    name_key key;
    name_fold(typed, &key);
    name_matches starting = names_starting(scope, &key);
    return starting.count > 0 && name_has_commas_of(starting.names[0]->name, typed);
}

name_oracle lookup_oracle(name_scope *scope)
{
    return (name_oracle){knows_name, scope};
}

bool lookup_is_hearthstone(const name_scope *scope, const card_library *library,
                           const deck_list *list)
{
    size_t known = 0;
    for (size_t i = 0; i < list->count; i++) {
        card_meaning meaning;
        const char *typed = list->entries[i].name;
        /* The list was read without the library, and so may be parted at a name's own comma. */
        char joined[2 * NAME_KEY_SIZE];
        snprintf(joined, sizeof joined, "%s, %s", typed,
                 i + 1 < list->count ? list->entries[i + 1].name : "");
        if (i + 1 < list->count &&
            library_find_exactly(library, joined, ANY_CARD) != CARD_NOT_FOUND) {
            known += 2;
            i++;
        } else if (!name_is_number(typed, &(uint32_t){0})) {
            known += mean_exactly(scope, typed, &meaning) ||
                     library_find_exactly(library, typed, ANY_CARD) != CARD_NOT_FOUND;
        }
    }
    return known * 4 > list->count * 3 && !lookup_is_other_game(scope, list);
}

bool lookup_is_other_game(const name_scope *scope, const deck_list *list)
{
    bool other = list->form == FORM_MAGIC || list->form == FORM_YDK;
    for (size_t i = 0; i < list->count && !other; i++) {
        const char *name = list->entries[i].name;
        other = deck_list_is_basic_land(name) && !json_object_get(scope->defined, name);
    }
    return other;
}

static bool is_near_a_name(const name_scope *scope, const char *typed)
{
    name_key key;
    char set[NAME_KEY_SIZE];
    name_fold(typed, &key);
    return names_starting(scope, &key).count > 0 || lookup_nearest(scope, typed).count > 0 ||
           (name_split_version(typed, &key, set) && catalog_find_name(scope->cards, &key));
}

name_rule lookup_choose_rule(const name_scope *scope, const deck_list *list, bool any_name_serves)
{
    size_t known = 0;
    size_t near = 0;
    size_t strange = 0;
    for (size_t i = 0; i < list->count && near + strange < MOST_NAMES_POLLED; i++) {
        const char *typed = list->entries[i].name;
        card_meaning meaning;
        if (mean_exactly(scope, typed, &meaning)) {
            known += meaning.origin == ORIGIN_CATALOG;
        } else if (is_near_a_name(scope, typed)) {
            near++;
        } else {
            strange++;
        }
    }
    if (strange >= 3 && strange > known + near) {
        return NAMES_OTHER_GAME;
    }
    bool open =
        any_name_serves ? strange > 0 || known == 0 : strange > 0 && strange >= known + near;
    return open ? NAMES_OPEN : NAMES_KNOWN;
}
