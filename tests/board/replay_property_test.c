/* Random turns of real cards. After each move the outcome is read back as a position, and the next
 * move must turn out the same from it as from the start of the line. OUTS_TEST_TIMES makes more. */
#include <gmp.h>
#include <stdlib.h>
#include <string.h>

#include "request/cards/engine_catalog.h"
#include "support/random.h"
#include "support/testing.h"

enum { TURNS = 120, MOVES_A_TURN = 6, MOST_COMPARED = 40 };

typedef struct table {
    outs_engine *engine;
    card_list pool;
    dice roll;
    uint32_t compared;
    uint32_t differed;
} table;

static json_t *random_cards(table *at, uint32_t types, uint32_t count)
{
    json_t *list = json_array();
    while (json_array_size(list) < count) {
        const printed_card *printed =
            at->pool.cards[dice_between(&at->roll, 0, at->pool.count - 1)];
        const board_card *card = library_card(engine_library(at->engine), printed->index);
        if (((types >> printed->type) & 1) && card->status == BOARD_FULL && printed->cost <= 8) {
            json_array_append_new(list, json_string(printed->id));
        }
    }
    return list;
}

/* One small set fills the pools, so that a random card has few outcomes. */
static json_t *random_request(table *at)
{
    dice *roll = &at->roll;
    return json_pack(
        "{ss s[s] s{ss si si si so so so so} s{si si so}}", "ask", "cards.play", "sets",
        "PATH_OF_ARTHAS", "you", "class", "death knight", "mana", 20, "max_mana", 20, "health", 25,
        "hand", random_cards(at, TYPES_IN_HAND, dice_between(roll, 3, 7)), "board",
        random_cards(at, TYPES_ON_BOARD, dice_between(roll, 0, 4)), "shuffled",
        random_cards(at, TYPES_IN_HAND, dice_between(roll, 0, 4)), "graveyard",
        random_cards(at, 1 << LABEL_MINION, dice_between(roll, 0, 2)), "enemy", "health", 25,
        "hand_size", 2, "board", random_cards(at, 1 << LABEL_MINION, dice_between(roll, 0, 4)));
}

static void assert_chances_add_up(const json_t *outcomes)
{
    mpq_t sum, one;
    mpq_inits(sum, one, NULL);
    for (size_t i = 0; i < json_array_size(outcomes); i++) {
        mpq_set_str(one, json_string_value(json_object_get(json_array_get(outcomes, i), "chance")),
                    10);
        mpq_add(sum, sum, one);
    }
    assert_int_equal(mpq_cmp_ui(sum, 1, 1), 0);
    mpq_clears(sum, one, NULL);
}

/* Piles have no order, and the words tell of one way among several. */
static bool alike(const json_t *one, const json_t *other, bool in_order)
{
    if (json_is_array(one) && json_is_array(other)) {
        bool all = json_array_size(one) == json_array_size(other);
        for (size_t i = 0; all && i < json_array_size(one); i++) {
            bool found = alike(json_array_get(one, i), json_array_get(other, i), true);
            for (size_t k = 0; !found && !in_order && k < json_array_size(other); k++) {
                found = alike(json_array_get(one, i), json_array_get(other, k), true);
            }
            all = found;
        }
        return all;
    }
    if (!json_is_object(one) || json_object_size(one) != json_object_size(other)) {
        return json_equal(one, other);
    }
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach ((json_t *)one, key, value) {
        bool ordered = strcmp(key, "board") == 0 || strcmp(key, "hand") == 0 ||
                       strcmp(key, "top") == 0 || strcmp(key, "bottom") == 0;
        if (strcmp(key, "words") != 0 && strcmp(key, "card") != 0 &&
            !alike(value, json_object_get(other, key), ordered)) {
            return false;
        }
    }
    return true;
}

static void compare(table *at, const json_t *request, const json_t *before, json_t *move,
                    const json_t *outcomes)
{
    json_t *afresh = json_pack("{ss s[s] sO sO s[O]}", "ask", "cards.play", "sets",
                               "PATH_OF_ARTHAS", "you", json_object_get(before, "you"), "enemy",
                               json_object_get(before, "enemy"), "line", move);
    json_t *answer = test_ask_engine(at->engine, afresh);
    if (!alike(outcomes, json_object_get(answer, "outcomes"), false)) {
        char *lines[] = {json_dumps(request, JSON_COMPACT), json_dumps(afresh, JSON_COMPACT)};
        fprintf(stderr, "these differ:\n%s\n%s\n", lines[0], lines[1]);
        free(lines[0]);
        free(lines[1]);
        at->differed++;
    }
    at->compared++;
    json_decref(answer);
    json_decref(afresh);
}

static void play_a_turn(table *at)
{
    json_t *request = random_request(at);
    json_t *line = json_array();
    json_object_set_new(request, "line", line);
    json_t *before = NULL;
    for (uint32_t made = 0; made <= MOVES_A_TURN; made++) {
        json_t *answer = test_ask_engine(at->engine, request);
        json_t *outcomes = json_object_get(answer, "outcomes");
        size_t count = json_array_size(outcomes);
        if (count == 0) {
            assert_string_equal(
                json_string_value(json_object_get(json_object_get(answer, "error"), "kind")),
                "limit");
            json_decref(answer);
            break;
        }
        assert_chances_add_up(outcomes);
        json_t *move = json_array_get(line, made - 1);
        if (before && !json_object_get(before, "offer") && count <= MOST_COMPARED) {
            compare(at, request, before, move, outcomes);
        }
        uint32_t chosen = dice_between(&at->roll, 1, (uint32_t)count);
        json_decref(before);
        before = json_incref(json_array_get(outcomes, chosen - 1));
        json_decref(answer);
        json_t *legal = json_object_get(before, "legal");
        if (json_array_size(legal) == 0) {
            break;
        }
        if (move) {
            json_object_set_new(move, "outcome", json_integer(chosen));
        }
        json_array_append_new(
            line, json_copy(json_array_get(
                      legal, dice_between(&at->roll, 0, (uint32_t)json_array_size(legal) - 1))));
    }
    json_decref(before);
    json_decref(request);
}

TEST(an_outcome_is_a_position_from_which_the_turn_goes_on_alike)
{
    const char *times = getenv("OUTS_TEST_TIMES");
    uint32_t turns = TURNS * (times ? (uint32_t)strtoul(times, NULL, 10) : 1);
    table at = {.engine = outs_engine_new(), .roll = {2026}};
    at.pool = library_format_pool(engine_library(at.engine), true);
    for (uint32_t turn = 0; turn < turns; turn++) {
        play_a_turn(&at);
    }
    outs_engine_free(at.engine);
    assert_int_equal(at.differed, 0);
    assert_true(at.compared > 2 * turns);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_outcome_is_a_position_from_which_the_turn_goes_on_alike)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
