#include "request/cards/position_json.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "catalog/interplay.h"
#include "formats/typed_numbers.h"
#include "request/cards/deck_game.h"
#include "request/cards/goal.h"
#include "request/cards/tags.h"

static bool read_number(const field *request, const char *key, uint32_t *number)
{
    return field_whole32(FIELD_KEY(request, key), 0, CARD_MOST_NUMBER, number);
}

static bool read_numbers(const field *request, position *turn)
{
    int game = -1;
    if (!field_choice(FIELD_KEY(request, "game"), WORDS("hearthstone"), &game)) {
        return false;
    }
    if (game == 0) {
        turn->hand_limit = 10;
        turn->board_limit = 7;
        turn->max_mana = 10;
        turn->own_health = 30;
        turn->fatigue = 1;
    }
    return read_number(request, "health", &turn->health) &&
           read_number(request, "draw", &turn->draw) && read_number(request, "mana", &turn->mana) &&
           read_number(request, "attack", &turn->attack) &&
           read_number(request, "fatigue", &turn->fatigue) &&
           read_number(request, "hand_limit", &turn->hand_limit) &&
           read_number(request, "board_limit", &turn->board_limit) &&
           read_number(request, "max_mana", &turn->max_mana) &&
           read_number(request, "own_health", &turn->own_health) &&
           field_flag(FIELD_KEY(request, "taunt"), &turn->taunt);
}

static bool read_enemy_minions(const field *at, position *turn)
{
    bool ok = field_list(at, LIST_MOST_ENTRIES);
    for (size_t i = 0; ok && i < json_array_size(at->value); i++) {
        uint32_t health = 0;
        ok = field_whole32(FIELD_ITEM(at, i), 0, CARD_MOST_NUMBER, &health) &&
             position_list_add(&turn->enemy_minions, health, at->why);
    }
    return ok;
}

static bool read_counters(const field *at, position *turn)
{
    if (!field_object(at, NULL)) {
        return false;
    }
    if (json_object_size(at->value) > MOST_COUNTERS) {
        return field_limit(at, "has more counters than the limit of %d", MOST_COUNTERS);
    }
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach (at->value, name, value) {
        int64_t count = 0;
        if (!field_signed(FIELD_KEY(at, name), CARD_MOST_NUMBER, &count) ||
            !count_list_add(&turn->counters, name, (int32_t)count, at->why)) {
            return false;
        }
    }
    return true;
}

/* Typed text is first turned into the JSON that it stands for, so that one reader checks both. */
static bool read_either_form(const field *at, json_t *(*split)(const char *typed),
                             bool (*read)(const field *at, position *turn), position *turn)
{
    if (!json_is_string(at->value)) {
        return read(at, turn);
    }
    field plain = *at;
    plain.value = split(json_string_value(at->value));
    bool ok = plain.value ? read(&plain, turn) : fail_memory(at->why);
    json_decref(plain.value);
    return ok;
}

static bool add_copies(uint32_t *copies, uint32_t more, const field *at)
{
    *copies += more;
    return *copies <= LIST_MOST_COPIES ||
           field_limit(at, "has more copies of a card than the limit of %d", LIST_MOST_COPIES);
}

static bool add_hero_power(asked_position *asked, uint32_t hero, const field *at)
{
    card_pool *pool = &asked->cards.pool;
    const char *power =
        catalog_class_power(pool->scope.cards, catalog_hero_class(pool->scope.library, hero));
    uint32_t place = 0;
    if (!power) {
        asked->power_unknown = true;
        card_warn(&asked->cards, "the power of hero %" PRIu32 " is not known; name it in `powers`",
                  hero);
        return true;
    }
    return card_pool_find(pool, power, at, 0, false, &place) &&
           position_list_add(&pool->turn.powers, place, at->why);
}

static bool read_deck(asked_position *asked)
{
    const field *request = asked->cards.ask->request;
    card_pool *pool = &asked->cards.pool;
    bool whole = json_object_get(request->value, "list") != NULL;
    const field *at = FIELD_KEY(request, whole ? "list" : "deck");
    if (whole && json_object_get(request->value, "deck")) {
        return field_invalid(at, "give `list`, the whole deck, or `deck`, what is left to draw, "
                                 "but not both");
    }
    deck_use use = pool->turn.health == POSITION_NO_LIMIT ? USE_FIND : USE_DAMAGE;
    card_zone deck = {0};
    bool ok = zone_read_deck(&asked->cards, at,
                             json_object_get(request->value, "game") ? USE_HEARTHSTONE : use, false,
                             &deck);
    for (size_t i = 0; ok && i < deck.list.count; i++) {
        ok = deck.places[i] == POSITION_NO_CARD ||
             add_copies(&pool->turn.cards[deck.places[i]].in_deck, deck.list.entries[i].count, at);
    }
    ok = ok && (deck.list.count > 0 || !whole || field_invalid(at, "holds no cards")) &&
         (!whole || card_pool_start_game(pool)) && card_pool_settle(pool, whole);
    if (ok && whole) {
        deck_warn_of_size(&asked->cards, &deck.list, deck_game_of(&deck.list));
    }
    if (ok && deck.list.form == FORM_CODE) {
        ok = json_object_get(request->value, "powers") || add_hero_power(asked, deck.list.hero, at);
    }
    zone_clear(&deck);
    return ok;
}

static void take_from_list(card_asking *cards, const field *at, uint32_t place, uint32_t copies)
{
    const name_scope *scope = &cards->pool.scope;
    position_card *taken = &cards->pool.turn.cards[place];
    uint32_t left = taken->in_deck;
    taken->in_deck -= copies < left ? copies : left;
    bool listed = false;
    for (size_t i = 0; i < scope->listed_names.count && !listed; i++) {
        listed = scope->listed_names.items[i].value == place;
    }
    if (!listed && cards->pool.sources[place].origin != ORIGIN_ALWAYS_DEFINED &&
        strcmp(taken->rules.name, "The Coin") != 0) {
        card_warn(cards, "%s: \"%s\" is not in the list, so no card was taken out for it", at->key,
                  taken->rules.name);
    } else if ((listed || left > 0) && copies > left && strcmp(at->key, "gone") == 0) {
        /* Extra copies elsewhere may have been made in play, but what is gone came from the list.
         */
        card_warn(cards,
                  "gone: names %" PRIu32 " of \"%s\", but the list has only %" PRIu32
                  " left to take out",
                  copies, taken->rules.name, left);
    }
}

static bool add_to_row(position_list *row, uint32_t place, uint32_t copies, const field *at)
{
    bool ok = row->count + copies <= LIST_MOST_ENTRIES ||
              field_limit(at, "has more cards than the limit of %d", LIST_MOST_ENTRIES);
    for (uint32_t copy = 0; ok && copy < copies; copy++) {
        ok = position_list_add(row, place, at->why);
    }
    return ok;
}

/* `row` is NULL for a zone without an order: the hand, or the cards that are gone. */
static bool read_zone(card_asking *cards, const char *key, position_list *row)
{
    const field *at = FIELD_KEY(cards->ask->request, key);
    position *turn = &cards->pool.turn;
    card_zone read = {0};
    bool ok = !at->value || zone_read(cards, at, row ? ZONE_ROW : ZONE_COUNTS, &read);
    for (size_t i = 0; ok && i < read.list.count; i++) {
        uint32_t place = read.places[i];
        uint32_t copies = read.list.entries[i].count;
        if (row) {
            ok = add_to_row(row, place, copies, at);
        } else if (strcmp(key, "hand") == 0) {
            ok = add_copies(&turn->cards[place].in_hand, copies, at);
        }
        if (cards->pool.scope.list_is_whole && row != &turn->powers) {
            take_from_list(cards, at, place, copies);
        }
    }
    if (strcmp(key, "gone") == 0 && read.list.count > 0 && !cards->pool.scope.list_is_whole) {
        card_warn(cards, "`gone` changes nothing here: it is taken out of a `list`, and `deck` is "
                         "already what is left to draw");
    }
    zone_clear(&read);
    return ok;
}

static bool read_powers(card_asking *cards)
{
    const char *typed = json_string_value(json_object_get(cards->ask->request->value, "powers"));
    return (typed && strcasecmp(typed, "none") == 0) ||
           read_zone(cards, "powers", &cards->pool.turn.powers);
}

bool position_from_json(asked_position *asked)
{
    card_asking *cards = &asked->cards;
    const field *request = cards->ask->request;
    position *turn = &cards->pool.turn;
    if (!json_object_get(request->value, "find") &&
        !field_require(FIELD_KEY(request, "health"),
                       "the damage that wins, or `find`, the hands that win")) {
        return false;
    }
    if (!read_numbers(request, turn) ||
        !read_either_form(FIELD_KEY(request, "counters"), typed_counters, read_counters, turn) ||
        !read_either_form(FIELD_KEY(request, "enemy_minions"), typed_numbers, read_enemy_minions,
                          turn) ||
        !read_deck(asked) || !read_zone(cards, "hand", NULL) ||
        !read_zone(cards, "board", &turn->board) || !read_zone(cards, "top", &turn->top) ||
        !read_zone(cards, "bottom", &turn->bottom) || !read_zone(cards, "gone", NULL) ||
        !read_powers(cards)) {
        return false;
    }
    return card_pool_add_given(&cards->pool) && card_pool_add_interplay(&cards->pool) &&
           card_pool_check_unused(&cards->pool) && tags_read(cards, TAGS_REPLACE) &&
           goal_read_for_turn(cards);
}
