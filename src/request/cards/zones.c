#include "request/cards/zones.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "formats/decks/deck_counts.h"

enum { MOST_FORMATS = 16 };

static const card_library *library_of(void *engine)
{
    return engine_library(engine);
}

library_opener engine_library_opener(outs_engine *engine)
{
    return (library_opener){engine, library_of};
}

bool card_asking_init(card_asking *cards, asking *ask)
{
    *cards = (card_asking){.ask = ask, .warnings = json_array(), .categories = json_array()};
    return card_pool_init(&cards->pool, engine_catalog(ask->engine),
                          engine_library_opener(ask->engine), FIELD_KEY(ask->request, "cards"));
}

void card_asking_clear(card_asking *cards)
{
    card_pool_clear(&cards->pool);
    json_decref(cards->warnings);
    json_decref(cards->categories);
}

void card_warn(card_asking *cards, const char *format, ...)
{
    va_list values;
    va_start(values, format);
    answer_warn(cards->ask, cards->warnings, format, values);
    va_end(values);
}

void zone_clear(card_zone *cards)
{
    deck_list_clear(&cards->list);
    free(cards->places);
    cards->places = NULL;
}

static bool read_counts(const field *at, deck_list *list)
{
    if (at->value && !json_is_object(at->value)) {
        return field_invalid(at,
                             "must be {name: count}, or text such as \"2 Fireball, Frostbolt\"");
    }
    return field_deck_counts(at, list);
}

static bool read_row(const field *at, deck_list *list)
{
    if (!field_list(at, LIST_MOST_ENTRIES)) {
        return false;
    }
    for (size_t i = 0; i < json_array_size(at->value); i++) {
        const char *name = "";
        if (!field_string(FIELD_ITEM(at, i), &name)) {
            return false;
        }
        if (!deck_list_add(list, name, strlen(name), (list_entry){.count = 1}, at->why)) {
            return field_fail(FIELD_ITEM(at, i));
        }
    }
    return true;
}

static void warn_of_commas(card_asking *cards, const deck_list *list)
{
    for (size_t i = 0; i < list->count; i++) {
        const char *name = list->entries[i].name;
        if (list->entries[i].doubtful_comma && strchr(name, ',')) {
            card_warn(cards,
                      "\"%s\" was read as one name; if it is two, part them with a semicolon",
                      name);
        } else if (list->entries[i].doubtful_comma && i + 1 < list->count) {
            card_warn(cards, "\"%s, %s\" was read as two names; if it is one, put it in quotes",
                      name, list->entries[i + 1].name);
        }
    }
}

static bool read_text(card_asking *cards, const field *at, int format, name_oracle names,
                      deck_list *list)
{
    if (!deck_list_read_as(json_string_value(at->value), json_string_length(at->value), format,
                           &names, list, at->why)) {
        return field_fail(at);
    }
    for (const char *note = text_string(&list->notes); *note;) {
        size_t length = strcspn(note, "\n");
        card_warn(cards, "%.*s", (int)length, note);
        note += length + (note[length] == '\n');
    }
    warn_of_commas(cards, list);
    return !list->notes.failed || fail_memory(at->why);
}

bool zone_read_names(card_asking *cards, const field *at, zone_shape shape, name_oracle names,
                     deck_list *list)
{
    if (!json_is_string(at->value)) {
        return shape == ZONE_COUNTS ? read_counts(at, list) : read_row(at, list);
    }
    return read_text(cards, at, LIST_ANY_FORMAT, names, list);
}

static bool read_deck_names(card_asking *cards, const field *at, deck_list *list)
{
    const char *formats[MOST_FORMATS + 1] = {0};
    for (size_t i = 0; i < MOST_FORMATS; i++) {
        formats[i] = deck_format_name(i);
    }
    int format = LIST_ANY_FORMAT;
    return field_choice(FIELD_KEY(cards->ask->request, "list_format"), formats, &format) &&
           (json_is_string(at->value)
                ? read_text(cards, at, format, lookup_oracle(&cards->pool.scope), list)
                : read_counts(at, list));
}

static bool place_entries(card_asking *cards, const field *at, bool all_sections, card_zone *read)
{
    read->places = calloc(read->list.count + 1, sizeof *read->places);
    if (!read->places) {
        return fail_memory(at->why);
    }
    for (size_t i = 0; i < read->list.count; i++) {
        const list_entry *entry = &read->list.entries[i];
        const field *item = json_is_array(at->value) ? FIELD_ITEM(at, i) : at;
        read->places[i] = POSITION_NO_CARD;
        if ((all_sections || entry->section == SECTION_MAIN) &&
            !card_pool_find(&cards->pool, entry->name, item, entry->line,
                            read->list.form == FORM_CODE, &read->places[i])) {
            return false;
        }
        for (uint32_t tag = 0; read->places[i] != POSITION_NO_CARD && tag < entry->tag_count;
             tag++) {
            answer_append(cards->ask, cards->categories,
                          json_pack("[is]", (int)read->places[i], entry->tags[tag]));
        }
    }
    return true;
}

bool zone_read(card_asking *cards, const field *at, zone_shape shape, card_zone *read)
{
    return zone_read_names(cards, at, shape, lookup_oracle(&cards->pool.scope), &read->list) &&
           place_entries(cards, at, true, read);
}

static name_rule choose_rule(const name_scope *scope, const deck_list *list, deck_use use)
{
    if (use == USE_HEARTHSTONE || list->form == FORM_CODE) {
        return NAMES_KNOWN;
    }
    if (use == USE_HEARTHSTONE_OR_OWN) {
        return NAMES_OPEN;
    }
    if (use == USE_OTHER_GAME || lookup_is_other_game(scope, list)) {
        return NAMES_OTHER_GAME;
    }
    return use == USE_DAMAGE ? NAMES_KNOWN : lookup_choose_rule(scope, list, use == USE_FIND);
}

/* No program of Magic's writes "blank". */
static bool may_be_from_magic(const name_scope *scope, const deck_list *list)
{
    bool may_be = scope->rule != NAMES_KNOWN;
    for (size_t i = 0; i < list->count && may_be; i++) {
        may_be = strcasecmp(list->entries[i].name, "blank") != 0;
    }
    return may_be;
}

static bool open_library(card_asking *cards)
{
    cards->pool.scope.library = engine_library(cards->ask->engine);
    return cards->pool.scope.library || fail_memory(cards->ask->why);
}

/* The list is read again, since the library's names tell which commas part two cards. */
static bool open_library_if_it_fits(card_asking *cards, const field *at, deck_list *list)
{
    const card_library *library = engine_library(cards->ask->engine);
    if (!library || !lookup_is_hearthstone(&cards->pool.scope, library, list)) {
        return library || fail_memory(at->why);
    }
    deck_list_clear(list);
    *list = (deck_list){0};
    json_array_clear(cards->warnings);
    return open_library(cards) && read_deck_names(cards, at, list);
}

bool zone_read_deck(card_asking *cards, const field *at, deck_use use, bool all_sections,
                    card_zone *read)
{
    name_scope *scope = &cards->pool.scope;
    scope->rule = use == USE_OTHER_GAME ? NAMES_OTHER_GAME : scope->rule;
    if (((use == USE_HEARTHSTONE || use == USE_HEARTHSTONE_OR_OWN) && !open_library(cards)) ||
        !read_deck_names(cards, at, &read->list) ||
        (read->list.form == FORM_CODE && !open_library(cards)) ||
        (use == USE_SHOW && !scope->library && !open_library_if_it_fits(cards, at, &read->list))) {
        return false;
    }
    scope->rule = choose_rule(scope, &read->list, use);
    uint64_t moved = deck_list_split_at_gap(&read->list, may_be_from_magic(scope, &read->list));
    uint64_t size = deck_list_size(&read->list, SECTION_MAIN);
    if (moved > 0 && size != 60) {
        card_warn(cards,
                  "the %" PRIu64 " cards after the blank line were taken for a sideboard, which "
                  "leaves a deck of %" PRIu64,
                  moved, size);
    }
    return place_entries(cards, at, all_sections, read);
}

static void warn_of_name(card_asking *cards, const char *name)
{
    name_scope others = cards->pool.scope;
    others.listed_names = (name_index){0};
    name_matches near = lookup_nearest(&others, name);
    if (near.count > 0) {
        card_warn(cards, "\"%s\" is no known card, and stands for itself; the nearest is \"%s\"",
                  name, near.names[0]->name);
    }
}

void card_warn_of_unknown(card_asking *cards)
{
    const card_pool *pool = &cards->pool;
    text ids = {0};
    size_t polled = 0;
    for (uint32_t place = 0; place < pool->turn.card_count; place++) {
        const char *name = pool->turn.cards[place].rules.name;
        if (pool->sources[place].origin == ORIGIN_UNKNOWN_ID) {
            text_printf(&ids, "%s%s", ids.length > 0 ? ", " : "", name);
        } else if (pool->sources[place].origin == ORIGIN_NAME_ONLY &&
                   pool->scope.rule == NAMES_OPEN && polled++ < ANSWER_MOST_WARNINGS) {
            warn_of_name(cards, name);
        }
    }
    if (ids.length > 0 && pool->scope.library) {
        text words = {0};
        library_write_unknown_ids(pool->scope.library, text_string(&ids), &words);
        card_warn(cards, "%s", text_string(&words));
        ids.failed |= words.failed;
        text_clear(&words);
    } else if (ids.length > 0) {
        card_warn(cards, "%s: %s",
                  pool->scope.cards->file
                      ? "the catalogue, which may be older than the deck, lacks these ids"
                      : "no catalogue is loaded (--catalog), so these ids have no names",
                  text_string(&ids));
    }
    cards->ask->out_of_memory |= ids.failed;
    text_clear(&ids);
}
