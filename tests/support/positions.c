#include "support/positions.h"

#include <stdio.h>
#include <stdlib.h>

#include "formats/card_json.h"
#include "plain/card_search.h"

static void require(bool met, const failure *why)
{
    if (!met) {
        fprintf(stderr, "unusable position: %s\n", why->message);
        abort();
    }
}

static uint32_t place_of(position *turn, json_t *request, const char *name)
{
    uint32_t place = position_card_named(turn, name);
    if (place == POSITION_NO_CARD) {
        failure why = {.message = "an undefined card"};
        json_t *definition = json_object_get(json_object_get(request, "cards"), name);
        card made = {0};
        bool known = true;
        require(definition ? card_from_json(FIELD_ROOT(definition, &why), name, &made)
                           : card_always_defined(name, &made, &known, &why),
                &why);
        require(known && position_add_card(turn, &made, &place, &why), &why);
    }
    return place;
}

static void read_list(position *turn, json_t *request, const char *key, position_list *list)
{
    failure why;
    size_t i = 0;
    json_t *item = NULL;
    json_array_foreach (json_object_get(request, key), i, item) {
        uint32_t value = json_is_string(item) ? place_of(turn, request, json_string_value(item))
                                              : (uint32_t)json_integer_value(item);
        require(position_list_add(list, value, &why), &why);
    }
}

static void read_counts(json_t *object, count_list *list)
{
    failure why;
    const char *name = NULL;
    json_t *count = NULL;
    json_object_foreach (object, name, count) {
        require(list && count_list_add(list, name, (int32_t)json_integer_value(count), &why), &why);
    }
}

static void read_numbers(position *turn, json_t *request)
{
    if (json_object_get(request, "game")) {
        turn->hand_limit = turn->max_mana = 10;
        turn->board_limit = 7;
        turn->own_health = 30;
        turn->fatigue = 1;
    }
    const struct {
        const char *key;
        uint32_t *number;
    } numbers[] = {{"health", &turn->health},
                   {"draw", &turn->draw},
                   {"mana", &turn->mana},
                   {"attack", &turn->attack},
                   {"fatigue", &turn->fatigue},
                   {"hand_limit", &turn->hand_limit},
                   {"board_limit", &turn->board_limit},
                   {"max_mana", &turn->max_mana},
                   {"own_health", &turn->own_health}};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        json_t *given = json_object_get(request, numbers[i].key);
        *numbers[i].number = given ? (uint32_t)json_integer_value(given) : *numbers[i].number;
    }
    turn->taunt = json_is_true(json_object_get(request, "taunt"));
}

void position_of_json(position *made, json_t *request)
{
    failure why;
    const char *name = NULL;
    json_t *value = NULL;
    size_t i = 0;
    position_init(made);
    read_numbers(made, request);
    json_object_foreach (json_object_get(request, "hand"), name, value) {
        uint32_t place = place_of(made, request, name);
        made->cards[place].in_hand = (uint32_t)json_integer_value(value);
    }
    json_object_foreach (json_object_get(request, "deck"), name, value) {
        uint32_t place = place_of(made, request, name);
        made->cards[place].in_deck = (uint32_t)json_integer_value(value);
    }
    read_list(made, request, "top", &made->top);
    read_list(made, request, "bottom", &made->bottom);
    read_list(made, request, "board", &made->board);
    read_list(made, request, "powers", &made->powers);
    read_list(made, request, "enemy_minions", &made->enemy_minions);
    read_counts(json_object_get(request, "counters"), &made->counters);
    json_array_foreach (json_object_get(request, "find"), i, value) {
        read_counts(value, position_add_find(made, &why));
    }
    while ((name = position_missing_card(made))) {
        place_of(made, request, name);
    }
}

bool let_luck_decide(dice *roll, json_t *request)
{
    enum { MOST_STATES = 2000, MOST_HEALTH = 20 };
    position turn;
    plain_search plain;
    mpq_t odds;
    mpq_init(odds);
    position_of_json(&turn, request);
    plain_search_init(&plain, &turn, MOST_STATES);
    bool has_health = turn.health != POSITION_NO_LIMIT;
    bool decides = false;
    for (uint32_t least = 1, most = has_health ? MOST_HEALTH : 1;
         least <= most && !decides && !plain_search_gave_up(&plain);) {
        uint32_t health = dice_between(roll, least, (least + most) / 2);
        if (has_health) {
            plain.start.health = (int)health;
            json_object_set_new(request, "health", json_integer(health));
        }
        plain_opening_odds(&plain, &plain.start, turn.draw, odds);
        decides = !plain_search_gave_up(&plain) && mpz_cmp_ui(mpq_denref(odds), 1) > 0;
        least = mpq_sgn(odds) > 0 ? health + 1 : least;
        most = mpq_sgn(odds) > 0 ? most : health - 1;
    }
    plain_search_clear(&plain);
    position_clear(&turn);
    mpq_clear(odds);
    return decides;
}
