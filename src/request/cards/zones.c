#include "request/cards/zones.h"

#include <inttypes.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "core/utf8.h"

enum { MOST_WARNINGS = 40 };

bool card_asking_init(card_asking *cards, asking *ask)
{
    *cards = (card_asking){.ask = ask, .warnings = json_array()};
    return card_pool_init(&cards->pool, engine_catalog(ask->engine),
                          FIELD_KEY(ask->request, "cards"));
}

void card_asking_clear(card_asking *cards)
{
    card_pool_clear(&cards->pool);
    json_decref(cards->warnings);
}

void card_warn(card_asking *cards, const char *format, ...)
{
    char words[1024];
    va_list values;
    va_start(values, format);
    vsnprintf(words, sizeof words, format, values);
    va_end(values);
    utf8_mend(words);
    size_t count = json_array_size(cards->warnings);
    if (count <= MOST_WARNINGS) {
        answer_append(cards->ask, cards->warnings,
                      json_string(count < MOST_WARNINGS ? words : "more warnings are left out"));
    }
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
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach (at->value, name, value) {
        list_entry entry = {0};
        if (!field_whole32(FIELD_KEY(at, name), 0, LIST_MOST_COPIES, &entry.count)) {
            return false;
        }
        if (!deck_list_add(list, name, strlen(name), entry, at->why)) {
            return field_fail(at);
        }
    }
    return true;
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

bool zone_read_names(card_asking *cards, const field *at, zone_shape shape, name_oracle names,
                     deck_list *list)
{
    if (!json_is_string(at->value)) {
        return shape == ZONE_COUNTS ? read_counts(at, list) : read_row(at, list);
    }
    if (!deck_list_read(json_string_value(at->value), json_string_length(at->value), &names, list,
                        at->why)) {
        return field_fail(at);
    }
    warn_of_commas(cards, list);
    return true;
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
    if (lookup_is_other_game(scope, list)) {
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

bool zone_read_deck(card_asking *cards, const field *at, deck_use use, bool all_sections,
                    card_zone *read)
{
    name_scope *scope = &cards->pool.scope;
    if (!zone_read_names(cards, at, ZONE_COUNTS, lookup_oracle(scope), &read->list)) {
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
                   pool->scope.rule == NAMES_OPEN && polled++ < MOST_WARNINGS) {
            warn_of_name(cards, name);
        }
    }
    if (ids.length > 0) {
        card_warn(cards, "%s: %s",
                  pool->scope.cards->file
                      ? "the catalogue, which may be older than the deck, lacks these ids"
                      : "no catalogue is loaded (--catalog), so these ids have no names",
                  text_string(&ids));
    }
    cards->ask->out_of_memory |= ids.failed;
    text_clear(&ids);
}
