/* Positions and moves as users give them, and the command that plays them. */
#include "support/testing.h"

#include <string.h>

static void assert_first_outcome(const char *position, const char *side, const char *key,
                                 const char *expected)
{
    json_t *answer = test_ask("{'ask': 'cards.play', %s}", position);
    const json_t *value = json_object_get(
        json_object_get(json_array_get(json_object_get(answer, "outcomes"), 0), side), key);
    char *dumped = json_dumps(value ? value : answer, JSON_ENCODE_ANY | JSON_COMPACT);
    assert_contains(dumped, expected);
    outs_free(dumped);
    json_decref(answer);
}

static void assert_invalid(const char *position, const char *path, const char *words)
{
    json_t *answer = test_ask("{'ask': 'cards.play', %s}", position);
    json_t *expected = test_json("%s", path);
    const json_t *error = json_object_get(answer, "error");
    assert_non_null(error);
    assert_string_equal(json_string_value(json_object_get(error, "kind")), "invalid");
    assert_contains(json_string_value(json_object_get(error, "message")), words);
    assert_true(json_equal(json_object_get(error, "path"), expected));
    json_decref(expected);
    json_decref(answer);
}

TEST(a_board_may_be_typed)
{
    assert_shell_prints("outs cards play --board 'chillwind yeti 4/2, Wisp asleep; 2x Silver Hand "
                        "Recruit, 3/2 Taunt Divine Shield' "
                        "--enemy-board \"Sen'jin Shieldmasta no taunt frozen\" --hand 'Windfury, "
                        "Reno, Lone Ranger costs 3, blank x2' | head -5",
                        "  Enemy: 30 health\n"
                        "    board    Sen'jin Shieldmasta 3/5 frozen\n"
                        "  You: 30 health, 10 mana\n"
                        "    board    Chillwind Yeti 4/2, Wisp 1/1 asleep, Silver Hand Recruit "
                        "1/1, Silver Hand Recruit 1/1, 3/2 taunt divine shield\n"
                        "    hand     Windfury (2), Reno, Lone Ranger (3), blank, blank\n");
    assert_shell("outs cards play --board 'Chilwind Yeti 4/2'", 2, "", "Chillwind Yeti");
    assert_shell(": >empty; outs cards lethal --list empty", 2, "", "you.list: holds no cards");
    assert_shell("outs cards lethal \"$SOURCE/examples/Power.log\"", 2, "", "a log needs --log");
    assert_shell("outs cards play --board taunt", 2, "", "needs its numbers");
    assert_shell("outs cards play --hand Fireball --line 'Play fireball on enemy; end'", 0,
                 "Fireball the enemy hero (6). End the turn.", "");
    assert_shell("outs cards play --line 'cast 1'", 2, "", "a move starts with");
}

TEST(a_saved_position_opens_and_flags_override_it)
{
    assert_shell("outs cards play --hand Fireball --enemy 9 --counters corpses=2 --save p.json "
                 ">/dev/null && "
                 "outs cards play p.json --enemy 7 --line 'play 1 enemy'",
                 0, "Enemy: 1 health", "");
}

TEST(a_list_gives_up_the_cards_that_are_elsewhere)
{
    assert_first_outcome("'you': {'list': '2 Fireball, 2 Wisp, Moonfire', 'hand': ['Fireball', "
                         "'The Coin'], 'board': ['Wisp'], 'gone': {'Wisp': 1, 'Moonfire': 1}}",
                         "you", "deck", "{\"Fireball\":1}");
    assert_first_outcome("'you': {'class': 'Demon Hunter'}", "you", "power", "Demon Claws");
    assert_first_outcome("'you': {'class': 'mage', 'power': null}", "you", "power", "null");
}

TEST(an_impossible_position_names_its_place_and_rule)
{
    assert_invalid("'you': {'board': '8 Wisp'}", "['you', 'board']", "only 7 places");
    assert_invalid("'you': {'hand': '11 Wisp'}", "['you', 'hand']", "only 10 cards");
    assert_invalid("'enemy': {'board': ['Wisp', 'Fireball']}", "['enemy', 'board', 1]",
                   "not a minion");
    assert_invalid("'you': {'board': [{'health': 0}]}", "['you', 'board', 0, 'health']",
                   "at least 1");
    assert_invalid("'you': {'board': [{'health': 3, 'max_health': 2}]}",
                   "['you', 'board', 0, 'health']", "above its max_health");
    assert_invalid("'you': {'board': [{'keywords': ['tuant']}]}",
                   "['you', 'board', 0, 'keywords', 0]", "taunt");
    assert_invalid("'you': {'counters': {'corpse': 1}}", "['you', 'counters', 'corpse']",
                   "corpses");
    assert_invalid("'enemy': {'mana': 3}", "['enemy', 'mana']", "mana");
    assert_invalid("'enemy': {'secrets': 6}", "['enemy', 'secrets']", "five");
    assert_invalid("'you': {'deck': {'Wisp': 1}, 'list': 'Wisp'}", "['you', 'list']", "whole deck");
    assert_refusal("{'ask': 'cards.play', 'enemy': {'health': 1000000}}", "limit", "30000");
}

TEST(an_illegal_move_names_the_rule)
{
    assert_invalid("'you': {'board': 'Wisp'}, 'enemy': {'board': 'Sen`jin Shieldmasta'}, 'line': "
                   "[{'attack': 'you:1', 'target': 'enemy'}]",
                   "['line', 0]", "Sen'jin Shieldmasta has Taunt");
    assert_invalid(
        "'you': {'hand': 'Fireball', 'mana': 3}, 'line': [{'play': 1, 'target': 'enemy'}]",
        "['line', 0]", "more mana");
    assert_invalid("'you': {'hand': 'Fireball'}, 'line': [{'play': 1}]", "['line', 0]",
                   "needs a target");
    assert_invalid("'you': {'hand': 'Fireball'}, 'line': [{'play': 2}]", "['line', 0, 'play']",
                   "only 1");
    assert_invalid("'line': [{'end': true}, {'end': true}]", "['line', 1]", "turn is over");
    assert_invalid("'you': {'hand': 'Arcane Missiles'}, 'enemy': {'board': 'Wisp'}, 'line': "
                   "[{'play': 1}, {'end': true}]",
                   "['line', 0]", "from 1 to 2");
    assert_invalid("'you': {'hand': 'Tracking', 'deck': 'Wisp, Fireball'}, 'line': [{'play': 1}, "
                   "{'end': true}]",
                   "['line', 1]", "must pick");
}

TEST(an_id_that_is_not_known_keeps_its_numbers)
{
    assert_answer("{'ask': 'cards.play', 'enemy': {'board': [{'card': 'ZZZ_999', 'attack': 2, "
                  "'health': 7}]}}",
                  "{'unmodelled': ['ZZZ_999']}");
    assert_first_outcome("'enemy': {'board': [{'card': 'ZZZ_999', 'attack': 2, 'health': 7}]}",
                         "enemy", "board", "\"attack\":2,\"health\":7");
}

TEST(numbers_that_outgrow_the_board_are_a_limit)
{
    assert_refusal("{'ask': 'cards.play', 'you': {'hand': 'Divine Spirit', 'board': '1/20000'}, "
                   "'line': 'play 1 you:1'}",
                   "limit", "larger numbers");
}

static json_t *play_in_wild(const char *card, const char *line)
{
    json_t *answer =
        test_ask("{'ask': 'cards.play', 'format': 'wild', 'you': {'hand': ['%s']}, 'line': '%s'}",
                 card, line);
    json_t *outcomes = json_incref(json_object_get(answer, "outcomes"));
    assert_non_null(outcomes);
    json_decref(answer);
    return outcomes;
}

static size_t offer_size(const json_t *outcome)
{
    return json_array_size(json_object_get(outcome, "offer"));
}

TEST(a_move_with_too_many_random_cards_pauses_before_the_second)
{
    json_t *outcomes = play_in_wild("Firelands Portal", "play 1 enemy");
    size_t paused = 0;
    for (size_t i = 0; i < json_array_size(outcomes); i++) {
        const json_t *outcome = json_array_get(outcomes, i);
        if (strstr(json_string_value(json_object_get(outcome, "words")), "finds Sinestra.")) {
            assert_true(json_is_true(json_object_get(outcome, "by_chance")));
            assert_true(offer_size(outcome) > 1000);
        }
        paused += json_object_get(outcome, "by_chance") != NULL;
    }
    assert_in_range(paused, 1, 10);
    assert_true(json_array_size(outcomes) > 300);
    json_decref(outcomes);
}

TEST(picks_take_a_paused_move_to_its_end)
{
    json_t *paused = play_in_wild("Cabalist`s Tome", "play 1");
    size_t spells = offer_size(json_array_get(paused, 0));
    assert_int_equal(json_array_size(paused), 1);
    json_t *ends = play_in_wild("Cabalist`s Tome", "play 1; pick Fireball; pick Frostbolt");
    assert_int_equal(json_array_size(ends), spells);
    char chance[32];
    snprintf(chance, sizeof chance, "1/%zu", spells);
    for (size_t i = 0; i < spells; i++) {
        const json_t *outcome = json_array_get(ends, i);
        const json_t *hand = json_object_get(json_object_get(outcome, "you"), "hand");
        assert_string_equal(json_string_value(json_object_get(outcome, "chance")), chance);
        assert_null(json_object_get(outcome, "by_chance"));
        assert_true(json_array_size(hand) >= 3);
        char *cards = json_dumps(hand, 0);
        assert_contains(cards, "\"Fireball\"");
        assert_contains(cards, "\"Frostbolt\"");
        outs_free(cards);
    }
    json_decref(ends);
    json_decref(paused);
    assert_invalid("'format': 'wild', 'you': {'hand': ['Cabalist`s Tome']}, 'line': 'play 1; end'",
                   "['line', 1]", "a random card is waiting");
    assert_shell("outs cards play --format wild --hand \"Cabalist's Tome\" --line 'play 1'", 0,
                 "Pick the random card that comes next: ", "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_board_may_be_typed),
        cmocka_unit_test(a_saved_position_opens_and_flags_override_it),
        cmocka_unit_test(a_list_gives_up_the_cards_that_are_elsewhere),
        cmocka_unit_test(an_impossible_position_names_its_place_and_rule),
        cmocka_unit_test(an_illegal_move_names_the_rule),
        cmocka_unit_test(an_id_that_is_not_known_keeps_its_numbers),
        cmocka_unit_test(numbers_that_outgrow_the_board_are_a_limit),
        cmocka_unit_test(a_move_with_too_many_random_cards_pauses_before_the_second),
        cmocka_unit_test(picks_take_a_paused_move_to_its_end),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
