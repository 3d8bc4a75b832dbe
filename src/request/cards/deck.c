/* cards.deck: the cards of a deck code or a deck list, and how much of each is understood. */
#include <stdio.h>

#include "formats/deck_code.h"
#include "render/card_table.h"
#include "request/cards/card_row.h"
#include "request/cards/zones.h"

static const char *const SECTION_KEYS[] = {"cards", "sideboard", "commander", "companion", "extra"};

static json_t *entry_row(card_asking *cards, const card_zone *deck, size_t entry, uint32_t id)
{
    const card_pool *pool = &cards->pool;
    uint32_t place = deck->places[entry];
    card_source source = pool->sources[place];
    source.id = id > 0 ? id : source.id;
    json_t *row = card_row(cards->ask, pool->scope.cards, &source, &pool->turn.cards[place].rules);
    if (deck->list.entries[entry].owner > 0) {
        answer_put(cards->ask, row, "owner", json_integer(deck->list.entries[entry].owner));
    }
    return row;
}

/* Entries for the same card, such as two printings of it, make one row. */
static json_t *section_rows(card_asking *cards, const card_zone *deck, deck_section section)
{
    json_t *rows = json_array();
    json_t *seen = json_object();
    for (size_t i = 0; i < deck->list.count; i++) {
        const list_entry *entry = &deck->list.entries[i];
        if (entry->section != section) {
            continue;
        }
        uint32_t id = 0; /* a user's card may stand in for several of a code's */
        if (deck->list.form == FORM_CODE) {
            name_is_number(entry->name, &id);
        }
        char identity[48];
        snprintf(identity, sizeof identity, "%u %u %u", deck->places[i], id, entry->owner);
        if (!json_object_get(seen, identity)) {
            answer_put(cards->ask, seen, identity, entry_row(cards, deck, i, id));
            answer_append(cards->ask, rows, json_incref(json_object_get(seen, identity)));
        }
        json_t *row = json_object_get(seen, identity);
        json_int_t count = json_integer_value(json_object_get(row, "count")) + entry->count;
        answer_put(cards->ask, row, "count", json_integer(count));
    }
    json_decref(seen);
    return rows;
}

static void set_if_known(asking *ask, const char *key, const char *words)
{
    if (words) {
        answer_set(ask, key, json_string(words));
    }
}

static void answer_code(card_asking *cards, const deck_list *list)
{
    asking *ask = cards->ask;
    const catalog *known = cards->pool.scope.cards;
    const char *class_name = catalog_hero_class(known, list->hero);
    answer_set(ask, "hero", json_integer(list->hero));
    set_if_known(ask, "class", class_name);
    set_if_known(ask, "power", catalog_class_power(known, class_name));
    answer_set(ask, "format", json_integer(list->format));
    set_if_known(ask, "format_name", deck_code_format_name(list->format));
}

static void answer_deck(card_asking *cards, const card_zone *deck)
{
    asking *ask = cards->ask;
    const deck_list *list = &deck->list;
    answer_set(ask, "form", json_string(list->form == FORM_CODE ? "code" : "text"));
    set_if_known(ask, "title", list->title);
    if (list->form == FORM_CODE) {
        answer_code(cards, list);
    }
    answer_set(ask, "size", json_integer((json_int_t)deck_list_size(list, SECTION_MAIN)));
    for (deck_section section = SECTION_MAIN; section < SECTION_KINDS; section++) {
        if (section <= SECTION_SIDEBOARD || deck_list_size(list, section) > 0) {
            answer_set(ask, SECTION_KEYS[section], section_rows(cards, deck, section));
        }
    }
    card_warn_of_unknown(cards);
    answer_set(ask, "warnings", json_incref(cards->warnings));
}

static bool answer(asking *ask)
{
    const field *at = FIELD_KEY(ask->request, "list");
    int game = -1;
    card_asking cards;
    card_zone deck = {0};
    bool ok = card_asking_init(&cards, ask) && field_require(at, "a deck code or a deck list") &&
              field_choice(FIELD_KEY(ask->request, "game"), WORDS("hearthstone"), &game) &&
              zone_read_deck(&cards, at, game == 0 ? USE_HEARTHSTONE : USE_SHOW, true, &deck) &&
              (deck.list.count > 0 || field_invalid(at, "holds no cards")) &&
              card_pool_check_unused(&cards.pool);
    if (ok) {
        answer_deck(&cards, &deck);
    }
    zone_clear(&deck);
    card_asking_clear(&cards);
    return ok;
}

const question cards_deck_question = {
    .name = "cards.deck",
    .keys = WORDS(COMMON_KEYS, "list", "cards", "game"),
    .answer = answer,
    .render = {[RENDER_TEXT] = card_deck_text},
};
