#include "support/positions.h"

#include <stdio.h>
#include <stdlib.h>

#include "cards/solve.h"
#include "formats/card_json.h"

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

bool pick_close_health(dice *roll, json_t *request)
{
    if (!json_object_get(request, "health")) {
        return true;
    }
    position turn;
    solution solved;
    failure why;
    solve_options options = SOLVE_DEFAULTS;
    options.curve = true;
    options.max_states = 500;
    position_of_json(&turn, request);
    turn.health = 20;
    require(cards_solve(&turn, &options, &solved, &why), &why);
    uint32_t close = 0;
    for (uint32_t i = 0; i < solved.curve_count; i++) {
        if (mpz_cmp_ui(mpq_denref(solved.curve[i].lower), 1) > 0 &&
            dice_between(roll, 0, close++) == 0) {
            json_object_set_new(request, "health", json_integer(i + 1));
        }
    }
    solution_clear(&solved);
    position_clear(&turn);
    return close > 0;
}
