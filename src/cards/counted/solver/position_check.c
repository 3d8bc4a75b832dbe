/* What makes a position wrong or too large, apart from the shape of its JSON. */
#include <inttypes.h>

#include "cards/counted/no_choice.h"
#include "cards/counted/rules/find.h"
#include "cards/counted/solve.h"

static bool check_size(const position *turn, failure *why)
{
    uint64_t cards = (uint64_t)turn->top.count + turn->bottom.count;
    uint64_t in_hand = 0;
    for (uint32_t place = 0; place < turn->card_count; place++) {
        in_hand += turn->cards[place].in_hand;
        cards += (uint64_t)turn->cards[place].in_hand + turn->cards[place].in_deck;
    }
    if (in_hand > turn->hand_limit && turn->hand_limit != POSITION_NO_LIMIT) {
        return fail_invalid_key(why, "hand", "holds %" PRIu64 " cards, but hand_limit is %" PRIu32,
                                in_hand, turn->hand_limit);
    }
    if (cards > NO_CHOICE_MOST_CARDS) {
        return fail_limit(why,
                          "the hand and the deck hold %" PRIu64
                          " cards; the limit is %d, or %d where no choice matters",
                          cards, SEARCH_MOST_CARDS, NO_CHOICE_MOST_CARDS);
    }
    if (turn->card_count > GAME_MOST_NAMES) {
        return fail_limit_key(why, "cards", "a position may use %d different cards at most",
                              GAME_MOST_NAMES);
    }
    if (turn->board.count > SEARCH_MOST_CARDS || turn->powers.count > SEARCH_MOST_CARDS ||
        turn->enemy_minions.count > SEARCH_MOST_CARDS) {
        return fail_limit(why, "board, powers and enemy_minions may each list %d at most",
                          SEARCH_MOST_CARDS);
    }
    return true;
}

static bool check_finds(const position *turn, failure *why)
{
    uint64_t tags = 0;
    for (uint32_t hand = 0; hand < turn->find_count; hand++) {
        tags += turn->finds[hand].count;
        if (turn->finds[hand].count > FIND_MOST_TAGS_IN_HAND || tags > GAME_MOST_FIND_TAGS) {
            return fail_item(why, OUTS_LIMIT, "find", hand,
                             "the limit is %d tags in a hand, and %d in all",
                             FIND_MOST_TAGS_IN_HAND, GAME_MOST_FIND_TAGS);
        }
    }
    return true;
}

static bool check_powers(const position *turn, failure *why)
{
    for (uint32_t i = 0; i < turn->powers.count; i++) {
        const card *power = &turn->cards[turn->powers.items[i]].rules;
        if (power->type != CARD_POWER) {
            return fail_item(why, OUTS_INVALID, "powers", i,
                             "\"%.80s\" must have the type \"power\"", power->name);
        }
        for (uint32_t earlier = 0; earlier < i; earlier++) {
            if (turn->powers.items[earlier] == turn->powers.items[i]) {
                return fail_item(why, OUTS_INVALID, "powers", i,
                                 "\"%.80s\" is listed twice; each power is usable once",
                                 power->name);
            }
        }
    }
    return true;
}

static bool is_listed(const position_list *list, uint32_t place)
{
    for (uint32_t i = 0; i < list->count; i++) {
        if (list->items[i] == place) {
            return true;
        }
    }
    return false;
}

static bool gives_another(void *name, const effect *seen)
{
    return !seen->card_name || strcmp(seen->card_name, name) != 0;
}

static const char *zone_of(const position *turn, uint32_t place)
{
    const position_card *held = &turn->cards[place];
    for (uint32_t giver = 0; giver < turn->card_count; giver++) {
        if (!card_visit_effects(&turn->cards[giver].rules, gives_another, held->rules.name)) {
            return "cards";
        }
    }
    if (held->in_hand > 0 || held->in_deck > 0) {
        return held->in_hand > 0 ? "hand" : "deck";
    }
    return is_listed(&turn->top, place) ? "top" : is_listed(&turn->bottom, place) ? "bottom" : NULL;
}

bool position_check(const position *turn, failure *why)
{
    if (turn->health == POSITION_NO_LIMIT && turn->find_count == 0) {
        return fail_invalid_key(
            why, "health", "is missing; give the damage that wins, or the hands that win as find");
    }
    if (turn->mana > turn->max_mana) {
        return fail_invalid_key(why, "mana", "is %" PRIu32 ", but max_mana is %" PRIu32, turn->mana,
                                turn->max_mana);
    }
    if (!check_size(turn, why) || !check_finds(turn, why) || !check_powers(turn, why)) {
        return false;
    }
    for (uint32_t place = 0; place < turn->card_count; place++) {
        const card *held = &turn->cards[place].rules;
        const char *zone_name = held->type == CARD_POWER ? zone_of(turn, place) : NULL;
        if (zone_name) {
            return fail_invalid_key(
                why, zone_name, "\"%.80s\" is a power, not a card to hold; list it under powers",
                held->name);
        }
    }
    const char *missing = position_missing_card(turn);
    return !missing ||
           fail_invalid_key(why, "cards", "give: no card is named \"%.80s\"; define it under cards",
                            missing);
}
