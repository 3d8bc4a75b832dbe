/* cards.search: the built-in and the catalogue's cards, by any part of their names. */
#include <string.h>
#include <strings.h>

#include "render/card_table.h"
#include "request/cards/card_row.h"
#include "request/cards/zones.h"

typedef struct card_search {
    asking *ask;
    const catalog *cards;
    const char *type; /* or NULL */
    int status;       /* or -1 */
    bool versions;
    uint32_t limit;
    json_t *rows;
    size_t total;
} card_search;

/* A card is read only if it is shown, or if a filter needs it. */
static bool offer(card_search *search, const catalog_card *version)
{
    bool shown = search->total < search->limit;
    if (!shown && !search->type && search->status < 0) {
        search->total++;
        return true;
    }
    card_source source = {ORIGIN_CATALOG, version, version->id, NULL};
    card rules = {0};
    bool ok = catalog_make_card(search->cards, version, version->name, &rules, &source.reading,
                                search->ask->why);
    const char *type = card_type_name(rules.type);
    if (ok && (!search->type || (type && strcasecmp(type, search->type) == 0)) &&
        (search->status < 0 || search->status == (int)reading_status(source.reading))) {
        search->total++;
        if (shown) {
            answer_append(search->ask, search->rows,
                          card_row(search->ask, search->cards, &source, &rules));
        }
    }
    card_clear(&rules);
    json_decref(source.reading);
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

static bool answer(asking *ask)
{
    const field *request = ask->request;
    card_search search = {
        .ask = ask, .cards = engine_catalog(ask->engine), .status = -1, .limit = 20};
    const char *typed = "";
    if (!search.cards) {
        return fail_memory(ask->why);
    }
    if (!field_string(FIELD_KEY(request, "name"), &typed) ||
        !field_string(FIELD_KEY(request, "type"), &search.type) ||
        !field_choice(FIELD_KEY(request, "status"), CARD_STATUS_NAMES, &search.status) ||
        !field_flag(FIELD_KEY(request, "versions"), &search.versions) ||
        !field_whole32(FIELD_KEY(request, "limit"), 0, CARD_MOST_NUMBER, &search.limit)) {
        return false;
    }
    name_key key;
    name_fold(typed, &key);
    search.rows = json_array();
    bool ok = offer_holding(&search, &key, true) && offer_holding(&search, &key, false) &&
              (search.total > 0 || offer_near(&search, &key));
    answer_set(ask, "total", json_integer((json_int_t)search.total));
    answer_set(ask, "cards", search.rows);
    return ok;
}

const question cards_search_question = {
    .name = "cards.search",
    .keys = WORDS(COMMON_KEYS, "name", "type", "status", "versions", "limit"),
    .answer = answer,
    .render = {[RENDER_TEXT] = card_search_text},
};
