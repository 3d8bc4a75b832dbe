/* cards.deck: the cards of a deck code or a deck list, and how much of each is understood. */
#include <stdio.h>

#include "formats/decks/deck_code.h"
#include "render/card_table.h"
#include "request/cards/card_row.h"
#include "request/cards/deck_game.h"
#include "request/cards/tags.h"

static const char *const SECTION_KEYS[] = {"cards", "sideboard", "commander", "companion", "extra"};

static json_t *tags_of(asking *ask, const card *rules)
{
    json_t *tags = json_array();
    for (uint32_t i = 0; i < rules->tag_count; i++) {
        answer_append(ask, tags, json_string(rules->tags[i]));
    }
    return tags;
}

/* On a board, Zilliax is the card that its modules in the sideboard make. */
static uint32_t assembled_id(const card_pool *pool, const card_zone *deck, uint32_t id)
{
    enum { MOST_OF_ONE_OWNER = 8 };
    const card_library *library = pool->scope.library;
    const printed_card *aside[MOST_OF_ONE_OWNER];
    uint32_t count = 0;
    for (size_t i = 0; library && i < deck->list.count && count < COUNT_OF(aside); i++) {
        uint32_t index = deck->list.entries[i].owner == id && id > 0
                             ? library_find_dbf_id(library, pool->sources[deck->places[i]].id)
                             : CARD_NOT_FOUND;
        if (index != CARD_NOT_FOUND) {
            aside[count++] = library_facts(library, index);
        }
    }
    uint32_t frame = count > 0 ? library_find_dbf_id(library, id) : CARD_NOT_FOUND;
    return frame == CARD_NOT_FOUND
               ? id
               : library_facts(library, library_assemble(library, library_facts(library, frame),
                                                         aside, count))
                     ->dbf_id;
}

static json_t *entry_row(card_asking *cards, const card_zone *deck, size_t entry, uint32_t id)
{
    const card_pool *pool = &cards->pool;
    uint32_t place = deck->places[entry];
    card_provenance source = pool->sources[place];
    source.id = id > 0 ? id : source.id;
    json_t *row = card_row(cards->ask, pool->scope.cards, &source, &pool->turn.cards[place].rules);
    if (pool->scope.rule != NAMES_OTHER_GAME) {
        source.id = assembled_id(pool, deck, source.id);
        card_row_add_board(cards->ask, row, &source, pool->turn.cards[place].rules.name);
    }
    if (pool->turn.cards[place].rules.tag_count > 0) {
        answer_put(cards->ask, row, "tags", tags_of(cards->ask, &pool->turn.cards[place].rules));
    }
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
    const char *class_name = catalog_hero_class(cards->pool.scope.library, list->hero);
    answer_set(ask, "hero", json_integer(list->hero));
    set_if_known(ask, "class", class_name);
    set_if_known(ask, "power", catalog_class_power(known, class_name));
    answer_set(ask, "format", json_integer(list->format));
    set_if_known(ask, "format_name", deck_code_format_name(list->format));
}

static void answer_deck(card_asking *cards, const card_zone *deck, deck_game played)
{
    asking *ask = cards->ask;
    const deck_list *list = &deck->list;
    answer_set(ask, "form", json_string(list->form == FORM_CODE ? "code" : "text"));
    set_if_known(ask, "list_format", list->file_format);
    set_if_known(ask, "game", deck_game_names[played]);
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
    deck_warn_of_size(cards, list, played);
    card_warn_of_unknown(cards);
    answer_set(ask, "warnings", json_incref(cards->warnings));
}

static bool answer(asking *ask)
{
    static const deck_use uses[] = {[GAME_HEARTHSTONE] = USE_HEARTHSTONE,
                                    [GAME_MAGIC] = USE_OTHER_GAME,
                                    [GAME_YUGIOH] = USE_OTHER_GAME,
                                    [GAME_UNKNOWN] = USE_SHOW};
    const field *at = FIELD_KEY(ask->request, "list");
    deck_game played = GAME_UNKNOWN;
    card_asking cards;
    card_zone deck = {0};
    bool ok = card_asking_init(&cards, ask) && field_require(at, "a deck code or a deck list") &&
              deck_game_read(ask->request, &played) &&
              zone_read_deck(&cards, at, uses[played], true, &deck) &&
              (deck.list.count > 0 || field_invalid(at, "holds no cards")) &&
              card_pool_check_unused(&cards.pool) && tags_read(&cards, TAGS_ADD);
    if (ok) {
        answer_deck(&cards, &deck, played == GAME_UNKNOWN ? deck_game_of(&deck.list) : played);
    }
    zone_clear(&deck);
    card_asking_clear(&cards);
    return ok;
}

const question cards_deck_question = {
    .name = "cards.deck",
    .keys = WORDS(COMMON_KEYS, "list", "list_format", "cards", "game"),
    .answer = answer,
    .render = {[RENDER_TEXT] = card_deck_text},
};
