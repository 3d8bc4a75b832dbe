/* cards.search: the built-in and the catalogue's cards, by any part of their names. */
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "render/card_table.h"
#include "request/cards/card_row.h"
#include "request/cards/zones.h"

typedef struct card_search {
    asking *ask;
    const catalog *cards;
    const card_library *library;
    const char *type; /* or NULL */
    int status;       /* or -1 */
    int board_status; /* likewise */
    bool versions;
    uint32_t limit;
    json_t *rows;
    size_t total;
} card_search;

static bool has_board_status(const card_search *search, const json_t *row)
{
    const char *status = json_string_value(json_object_get(row, "board_status"));
    return search->board_status < 0 ||
           (status && strcmp(status, CARD_STATUS_NAMES[search->board_status]) == 0);
}

/* A card is read only if it is shown, or if a filter needs it. */
static bool offer(card_search *search, const catalog_card *version)
{
    bool shown = search->total < search->limit;
    if (!shown && !search->type && search->status < 0 && search->board_status < 0) {
        search->total++;
        return true;
    }
    card_provenance source = {.origin = ORIGIN_CATALOG, .version = version, .id = version->id};
    card rules = {0};
    bool ok = catalog_make_card(search->cards, engine_library_opener(search->ask->engine), version,
                                version->name, &rules, &source.reading, search->ask->why);
    const char *type = card_type_name(rules.type);
    if (ok && (!search->type || (type && strcasecmp(type, search->type) == 0)) &&
        (search->status < 0 || search->status == (int)source.reading.verdict.status)) {
        json_t *row = card_row(search->ask, search->cards, &source, &rules);
        card_row_add_board(search->ask, row, &source, version->name);
        bool fits = has_board_status(search, row);
        search->total += fits;
        if (fits && shown) {
            answer_append(search->ask, search->rows, json_incref(row));
        }
        json_decref(row);
    }
    card_clear(&rules);
    reading_clear(&source.reading);
    return ok;
}

static bool offer_holding(card_search *search, const name_key *typed, bool at_start)
{
    const name_index *names = &search->cards->names;
    for (size_t i = 0; i < names->count; i++) {
        const indexed_name *item = &names->items[i];
        const char *found = strstr(item->key, typed->letters);
        bool later_version = i > 0 && strcmp(item->key, item[-1].key) == 0;
        const catalog_card *version = &search->cards->cards[item->value];
        if (found && (found == item->key) == at_start &&
            (!later_version || (search->versions && version->id > 0)) && !offer(search, version)) {
            return false;
        }
    }
    return true;
}

static bool offer_near(card_search *search, const name_key *typed)
{
    name_matches near = {0};
    name_matches_add_near(&near, &search->cards->names, typed);
    for (size_t i = 0; i < near.count; i++) {
        if (!offer(search, &search->cards->cards[near.names[i]->value])) {
            return false;
        }
    }
    return true;
}

static bool search_catalog(card_search *search, const char *typed)
{
    name_key key;
    name_fold(typed, &key);
    return offer_holding(search, &key, true) && offer_holding(search, &key, false) &&
           (search->total > 0 || offer_near(search, &key));
}

/* `type` may name several, as "minion location" does. */
static bool read_types(const field *at, const char *words, uint32_t *types)
{
    *types = words ? 0 : TYPES_IN_HAND | 1 << LABEL_POWER;
    while (words && *(words += strspn(words, " ,"))) {
        size_t length = strcspn(words, " ,");
        int32_t label = name_place(label_names, words, (uint32_t)length);
        if (label < 0 || label > LABEL_LAST_TYPE) {
            return field_invalid(at, "must be one or more of minion, spell, weapon, hero, "
                                     "location, power and enchantment");
        }
        *types |= UINT32_C(1) << label;
        words += length;
    }
    return true;
}

static bool search_library(card_search *search, const char *typed)
{
    uint32_t types = 0;
    if (!read_types(FIELD_KEY(search->ask->request, "type"), search->type, &types)) {
        return false;
    }
    search->type = NULL;
    uint32_t count = 0;
    uint32_t *found = library_search(search->library, typed, types, search->versions, &count);
    arena memory = {0};
    bool ok = found || fail_memory(search->ask->why);
    for (uint32_t i = 0; ok && i < count; i++) {
        const catalog_card *version =
            catalog_adopt(search->cards, search->library, found[i], &memory);
        ok = version ? offer(search, version) : fail_memory(search->ask->why);
    }
    arena_clear(&memory);
    free(found);
    return ok;
}

/* Without `game`, only the names that cards.odds takes for any game are listed. */
static void count_hearthstone_cards(const card_search *search, const char *typed)
{
    uint32_t count = 0;
    uint32_t *found =
        library_search(search->library, typed, TYPES_IN_HAND | 1 << LABEL_POWER, false, &count);
    answer_set(search->ask, "hearthstone_total", found ? json_integer(count) : NULL);
    free(found);
}

static bool answer(asking *ask)
{
    const field *request = ask->request;
    card_search search = {.ask = ask,
                          .cards = engine_catalog(ask->engine),
                          .library = engine_library(ask->engine),
                          .status = -1,
                          .board_status = -1,
                          .limit = 20};
    const char *typed = "";
    int game = -1;
    if (!search.cards || !search.library) {
        return fail_memory(ask->why);
    }
    if (!field_string(FIELD_KEY(request, "name"), &typed) ||
        !field_choice(FIELD_KEY(request, "game"), WORDS("hearthstone"), &game) ||
        !field_string(FIELD_KEY(request, "type"), &search.type) ||
        !field_choice(FIELD_KEY(request, "status"), CARD_STATUS_NAMES, &search.status) ||
        !field_choice(FIELD_KEY(request, "board_status"), CARD_STATUS_NAMES,
                      &search.board_status) ||
        !field_flag(FIELD_KEY(request, "versions"), &search.versions) ||
        !field_whole32(FIELD_KEY(request, "limit"), 0, CARD_MOST_NUMBER, &search.limit)) {
        return false;
    }
    search.rows = json_array();
    bool ok = game == 0 ? search_library(&search, typed) : search_catalog(&search, typed);
    if (game == 0) {
        answer_set(ask, "game", json_string("hearthstone"));
    } else if (!search.cards->file && !search.type && search.status < 0) {
        count_hearthstone_cards(&search, typed);
    }
    answer_set(ask, "total", json_integer((json_int_t)search.total));
    answer_set(ask, "cards", search.rows);
    return ok;
}

const question cards_search_question = {
    .name = "cards.search",
    .keys =
        WORDS(COMMON_KEYS, "name", "game", "type", "status", "board_status", "versions", "limit"),
    .answer = answer,
    .render = {[RENDER_TEXT] = card_search_text},
};
