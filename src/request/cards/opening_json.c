#include "request/cards/opening_json.h"

#include <inttypes.h>
#include <stdlib.h>
#include <strings.h>

#include "request/cards/card_index.h"
#include "request/cards/goal.h"
#include "request/cards/tags.h"

static const struct opening_rules {
    const char *title;
    mulligan_rule rule;
    uint32_t dealt;
    uint32_t usual_mulligans;
    uint32_t most_mulligans;
} games[] = {
    [GAME_HEARTHSTONE] = {"Hearthstone", MULLIGAN_PARTIAL, 3, 1, 1},
    [GAME_MAGIC] = {"Magic", MULLIGAN_LONDON, 7, 2, 7},
    [GAME_YUGIOH] = {"Yu-Gi-Oh", MULLIGAN_LONDON, 5, 0, 0},
};

static bool settle_game(asked_opening *asked, const deck_list *list)
{
    const field *request = asked->cards.ask->request;
    asked->game = asked->game == GAME_UNKNOWN ? deck_game_of(list) : asked->game;
    if (asked->game == GAME_UNKNOWN) {
        return field_invalid(FIELD_KEY(request, "game"),
                             "is needed, since the list does not show it: hearthstone, magic or "
                             "yugioh");
    }
    if (asked->commander && asked->game != GAME_MAGIC) {
        return field_invalid(FIELD_KEY(request, "commander"), "is a form of Magic only");
    }
    if (deck_list_size(list, SECTION_COMMANDER) > 0 && !FIELD_KEY(request, "commander")->value) {
        card_warn(&asked->cards, "the list has a commander; for a free first mulligan and a draw "
                                 "on turn 1, set `commander`");
    }
    deck_warn_of_size(&asked->cards, list, asked->game);
    return true;
}

static bool read_deck(asked_opening *asked)
{
    const field *request = asked->cards.ask->request;
    card_pool *pool = &asked->cards.pool;
    const field *at = FIELD_KEY(request, json_object_get(request->value, "deck") ? "deck" : "list");
    if (json_object_get(request->value, "deck") && json_object_get(request->value, "list")) {
        return field_invalid(at, "give the deck once, as `list` or as `deck`");
    }
    static const deck_use uses[] = {[GAME_HEARTHSTONE] = USE_HEARTHSTONE_OR_OWN,
                                    [GAME_MAGIC] = USE_OTHER_GAME,
                                    [GAME_YUGIOH] = USE_OTHER_GAME,
                                    [GAME_UNKNOWN] = USE_FIND};
    card_zone deck = {0};
    bool ok = field_require(at, "a deck code or a deck list") &&
              zone_read_deck(&asked->cards, at, uses[asked->game], false, &deck);
    uint64_t size = deck_list_size(&deck.list, SECTION_MAIN);
    ok = ok && (size > 0 || field_invalid(at, "holds no cards")) &&
         (size <= OPENING_MOST_CARDS ||
          field_limit(at, "has more cards than the limit of %d", OPENING_MOST_CARDS)) &&
         settle_game(asked, &deck.list);
    for (size_t i = 0; ok && i < deck.list.count; i++) {
        if (deck.places[i] != POSITION_NO_CARD) {
            pool->turn.cards[deck.places[i]].in_deck += deck.list.entries[i].count;
        }
    }
    zone_clear(&deck);
    return ok && card_pool_settle(pool, true) && card_pool_check_unused(pool);
}

static bool read_mulligans(asked_opening *asked)
{
    const field *request = asked->cards.ask->request;
    const struct opening_rules *game_rules = &games[asked->game];
    opening *rules = &asked->rules;
    uint32_t most = game_rules->most_mulligans + asked->commander;
    if (!field_whole32(FIELD_KEY(request, "taken"), 0, UINT32_MAX, &rules->taken)) {
        return false;
    }
    rules->mulligans =
        rules->taken > game_rules->usual_mulligans ? rules->taken : game_rules->usual_mulligans;
    if (!field_whole32(FIELD_KEY(request, "mulligans"), 0, UINT32_MAX, &rules->mulligans)) {
        return false;
    }
    if (rules->mulligans > most) {
        return field_invalid(FIELD_KEY(request, rules->taken > most ? "taken" : "mulligans"),
                             "can be at most %" PRIu32 " in %s", most, game_rules->title);
    }
    return rules->taken <= rules->mulligans ||
           field_invalid(FIELD_KEY(request, "taken"), "is more than `mulligans`, the most allowed");
}

static bool read_rules(asked_opening *asked)
{
    const field *turns = FIELD_KEY(asked->cards.ask->request, "turns");
    bool hearthstone = asked->game == GAME_HEARTHSTONE;
    opening *rules = &asked->rules;
    *rules = (opening){.goal = &asked->goal,
                       .rule = games[asked->game].rule,
                       .dealt = games[asked->game].dealt + (hearthstone && asked->second),
                       .first_draws = hearthstone || asked->second || asked->commander,
                       .turns = 1,
                       .free_mulligans = asked->commander,
                       .watcher = asked->cards.ask->watcher};
    if (!field_whole32(turns, 1, OPENING_MOST_TURNS, &rules->turns) || !read_mulligans(asked)) {
        return false;
    }
    uint32_t seen = rules->dealt + rules->first_draws + rules->turns - 1;
    return seen <= opening_deck_size(rules) ||
           field_invalid(turns,
                         "%" PRIu32 " cards are dealt and drawn by turn %" PRIu32
                         ", but the deck has only %" PRIu32,
                         seen, rules->turns, opening_deck_size(rules));
}

static bool matches(const void *context, uint32_t place, const char *tag)
{
    const position *turn = context;
    return tag && card_matches(&turn->cards[place].rules, tag);
}

static bool add_hand(hand_goal *goal, json_t *hand, failure *why)
{
    size_t left = json_object_size(hand);
    bool ok = left > 0 || goal_add_place(goal, (goal_place){.ends_hand = true}, why);
    const char *tag = NULL;
    json_t *count = NULL;
    json_object_foreach (hand, tag, count) {
        bool is_range = json_is_array(count);
        goal_place place = {
            .tag = tag,
            .least = (uint32_t)json_integer_value(is_range ? json_array_get(count, 0) : count),
            .most = (uint32_t)json_integer_value(json_array_get(count, 1)),
            .is_range = is_range,
            .ends_hand = --left == 0};
        ok = ok && goal_add_place(goal, place, why);
    }
    return ok;
}

static bool read_goal(asked_opening *asked)
{
    const field *at = FIELD_KEY(asked->cards.ask->request, "find");
    const position *turn = &asked->cards.pool.turn;
    asked->find = goal_read_for_opening(&asked->cards);
    if (!asked->find) {
        return false;
    }
    asked->group_of = calloc(turn->card_count + 1, sizeof *asked->group_of);
    bool ok =
        (asked->group_of || fail_memory(at->why)) &&
        (json_array_size(asked->find) > 0 || fail_invalid(at->why, "must name a card or a tag"));
    for (size_t i = 0; ok && i < json_array_size(asked->find); i++) {
        ok = add_hand(&asked->goal, json_array_get(asked->find, i), at->why);
    }
    if (!ok || !goal_sort_cards(&asked->goal, &(card_set){turn->card_count, matches, turn},
                                asked->group_of, at->why)) {
        return field_fail(at);
    }
    for (uint32_t place = 0; place < turn->card_count; place++) {
        asked->goal.copies[asked->group_of[place]] += turn->cards[place].in_deck;
    }
    return true;
}

/* "blank" stands for any card that the goal does not name, so it need not be in the list. */
static bool deal_card(asked_opening *asked, card_index *names, const field *at,
                      const list_entry *entry)
{
    position *turn = &asked->cards.pool.turn;
    name_range found = card_index_match(names, entry->name, false);
    bool any_blank = found.count == 0 && (strcasecmp(entry->name, "blank") == 0 ||
                                          strcasecmp(entry->name, "blanks") == 0);
    found = found.count > 0 || any_blank ? found : card_index_match(names, entry->name, true);
    if (found.count == 0 && !any_blank) {
        return card_index_report(names, at, entry->name, UNMATCHED_FAILS);
    }
    uint32_t left = entry->count;
    for (size_t i = 0; i < found.count; i++) {
        position_card *dealt = &turn->cards[found.first[i].value];
        uint32_t copies = dealt->in_deck - dealt->in_hand;
        copies = copies < left ? copies : left;
        dealt->in_hand += copies;
        asked->hand[asked->group_of[found.first[i].value]] += copies;
        left -= copies;
    }
    asked->hand[GROUP_OF_BLANKS] += any_blank ? left : 0;
    return ((left == 0 || any_blank) &&
            asked->hand[GROUP_OF_BLANKS] <= asked->goal.copies[GROUP_OF_BLANKS]) ||
           field_invalid(at, "holds more of \"%.80s\" than the deck does", entry->name);
}

static bool read_hand(asked_opening *asked)
{
    const field *at = FIELD_KEY(asked->cards.ask->request, "hand");
    if (!at->value) {
        return true;
    }
    card_index names;
    deck_list hand = {0};
    bool ok = card_index_init(&names, &asked->cards, false) &&
              zone_read_names(&asked->cards, at, json_is_array(at->value) ? ZONE_ROW : ZONE_COUNTS,
                              card_index_oracle(&names), &hand);
    uint64_t size = 0;
    for (size_t i = 0; ok && i < hand.count; i++) {
        ok = deal_card(asked, &names, at, &hand.entries[i]);
        size += hand.entries[i].count;
    }
    card_index_clear(&names);
    deck_list_clear(&hand);
    asked->rules.hand = asked->hand;
    return ok && (size == asked->rules.dealt ||
                  field_invalid(at,
                                "has %" PRIu64 " cards, but %" PRIu32 " are dealt%s; write "
                                "\"blank\" for a card that the goal does not name",
                                size, asked->rules.dealt,
                                asked->game != GAME_HEARTHSTONE ? ""
                                : asked->second                 ? " to the second player"
                                                                : " to the first player"));
}

static bool read_varied(asked_opening *asked)
{
    const field *at = FIELD_KEY(asked->cards.ask->request, "copies");
    const char *typed = NULL;
    if (!field_string(at, &typed) || !typed) {
        return !at->value;
    }
    card_index words;
    bool ok = card_index_init(&words, &asked->cards, true);
    name_range found = card_index_match(&words, typed, true);
    ok = ok && (found.count > 0 || card_index_report(&words, at, typed, UNMATCHED_FAILS));
    for (size_t i = 0; ok && i < found.count; i++) {
        uint32_t group = asked->group_of[found.first[i].value];
        ok = (group == asked->group_of[found.first->value] ||
              field_invalid(at, "the goal tells the cards of \"%.80s\" apart; name one", typed)) &&
             (group != GROUP_OF_BLANKS ||
              field_invalid(at, "\"%.80s\" is no part of the goal, so its copies change nothing",
                            typed));
        asked->varied = found.first[i].name;
    }
    card_index_clear(&words);
    return ok;
}

bool opening_from_json(asking *ask, asked_opening *asked)
{
    const field *request = ask->request;
    *asked = (asked_opening){0};
    if (!card_asking_init(&asked->cards, ask) || !deck_game_read(request, &asked->game) ||
        !field_flag(FIELD_KEY(request, "second"), &asked->second) ||
        !field_flag(FIELD_KEY(request, "commander"), &asked->commander)) {
        return false;
    }
    asked->game = asked->commander && asked->game == GAME_UNKNOWN ? GAME_MAGIC : asked->game;
    return read_deck(asked) &&
           field_require(FIELD_KEY(request, "find"),
                         "the cards to hold, as in \"2-4 land, Opt\"") &&
           tags_read(&asked->cards, TAGS_ADD) && read_goal(asked) && read_rules(asked) &&
           read_hand(asked) && read_varied(asked);
}

void asked_opening_clear(asked_opening *asked)
{
    card_asking_clear(&asked->cards);
    json_decref(asked->find);
    goal_clear(&asked->goal);
    free(asked->group_of);
}
