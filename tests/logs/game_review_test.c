/* cards.review, its command, and the flags that take a position from a log. */
#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#include "support/log_writer.h"

#define IN_HAND "ZONE=HAND CONTROLLER=1 CARDTYPE=SPELL"
#define FIREBALL "CS2_029 COST=4 " IN_HAND
#define INTELLECT "CS2_023 COST=3 " IN_HAND
#define IN_DECK "- ZONE=DECK CONTROLLER=1"
/* Bo's hand is face down, and Ann's power is used, so that only her cards can win. */
#define BO_AT(damage)                                                                              \
    "new 40 - ZONE=HAND CONTROLLER=2; new 41 - ZONE=DECK CONTROLLER=2; set 66 DAMAGE=" #damage     \
    "; set 65 EXHAUSTED=1; set 2 RESOURCES=10;"

#define EXAMPLE "\"$SOURCE/examples/Power.log\""

static json_t *review_with(outs_engine *engine, const char *script, const char *more)
{
    text log = {0};
    log_write(&log, AS_POWER_LOG, script);
    json_t *request =
        test_json("{'ask': 'cards.review', 'max_megabytes': 32, 'max_seconds': 60 %s}", more);
    json_object_set_new(request, "log", json_string(text_string(&log)));
    json_t *answer = test_ask_engine(engine, request);
    json_decref(request);
    text_clear(&log);
    return answer;
}

static json_t *review(const char *script, const char *more)
{
    outs_engine *engine = outs_engine_new();
    json_t *answer = review_with(engine, script, more);
    outs_engine_free(engine);
    return answer;
}

/* The turn has these values; null stands for a key that is absent or false. */
static void assert_turn(const json_t *answer, size_t place, const char *expected)
{
    const json_t *game = json_array_get(json_object_get(answer, "games"), 0);
    const json_t *turn = json_array_get(json_object_get(game, "turns"), place);
    json_t *wanted = test_json("%s", expected);
    const char *key = NULL;
    const json_t *value = NULL;
    json_object_foreach (wanted, key, value) {
        const json_t *found = json_object_get(turn, key);
        if (!turn ||
            (json_is_null(value) ? found && !json_is_false(found) : !json_equal(found, value))) {
            fail_msg("%s differs in %s", key, json_dumps(turn ? turn : answer, JSON_COMPACT));
        }
    }
    json_decref(wanted);
}

static void assert_first_turn(const char *script, const char *more, const char *expected)
{
    json_t *answer = review(script, more);
    assert_turn(answer, 0, expected);
    json_decref(answer);
}

TEST(a_sure_win_is_missed_only_if_the_game_went_on)
{
#define SURE "game; new 4 " FIREBALL ";" BO_AT(24) "turn 1 1;"
    json_t *answer = review(SURE "turn 2 2; turn 3 1; win 1", "");
    assert_turn(answer, 0, "{'odds': '1/1', 'missed': true, 'won': false, 'at_least': true}");
    assert_turn(answer, 1, "{'odds': null, 'missed': null}");
    assert_turn(answer, 2, "{'odds': '1/1', 'missed': false, 'won': true, 'line': null}");
    json_t *summary = test_json("{'games': 1, 'turns': 2, 'lethals': 2, 'missed': 1}");
    assert_true(json_equal(json_object_get(answer, "summary"), summary));
    json_decref(summary);
    json_decref(answer);

    answer = review(SURE "win 1; " SURE "set 66 ZONE=GRAVEYARD; win 1", ", 'render': 'text'");
    const char *rendered = json_string_value(json_object_get(answer, "rendered"));
    assert_contains(rendered, "won, as the enemy gave up\n\nGame 2");
    assert_contains(rendered, "won\n\nIn 2 games");
    json_decref(answer);

    assert_first_turn(SURE, "", "{'odds': '1/1', 'missed': false, 'won': false}");
    assert_first_turn(SURE "win 2", "", "{'missed': false, 'won': false}");
    assert_first_turn("game; new 4 " FIREBALL ";" BO_AT(23) "turn 1 1; turn 2 2", "",
                      "{'odds': '0/1', 'missed': false}");
}

TEST(a_secret_that_is_face_down_makes_no_win_sure)
{
    assert_first_turn("game; new 4 " FIREBALL
                      "; new 5 - ZONE=SECRET CONTROLLER=2;" BO_AT(24) "turn 1 1; turn 2 2",
                      "", "{'odds': '1/1', 'no_bound': true, 'missed': false}");
}

TEST(a_list_names_the_cards_that_were_never_drawn)
{
#define DRAWS                                                                                      \
    "game; new 4 " INTELLECT "; new 5 " IN_DECK "; new 6 " IN_DECK "; new 7 " IN_DECK              \
    "; new 8 " IN_DECK ";" BO_AT(24) "turn 1 1; show 5 " FIREBALL "; turn 2 2; win 2"
    assert_first_turn(DRAWS, "", "{'odds': '1/2', 'at_least': true}");
    assert_first_turn(DRAWS, ", 'list': 'Arcane Intellect, 2 Fireball, 2 Wisp'",
                      "{'odds': '5/6', 'at_least': null}");
    assert_first_turn(DRAWS, ", 'list': 'Arcane Intellect, 3 Fireball, Wisp'",
                      "{'odds': '1/1', 'missed': true}");

    const char *const misfits[][2] = {
        {", 'list': '2 Fireball, 3 Wisp'", "game 1: the list is short of Arcane Intellect"},
        {", 'list': 'Arcane Intellect, 2 Fireball'", "leaves 1 cards undrawn, and the game left 3"},
    };
    for (size_t i = 0; i < COUNT_OF(misfits); i++) {
        json_t *answer = review(DRAWS, misfits[i][0]);
        assert_turn(answer, 0, "{'odds': '1/2', 'at_least': true}");
        assert_contains(json_string_value(json_array_get(json_object_get(answer, "warnings"), 0)),
                        misfits[i][1]);
        json_decref(answer);
    }
}

/* Sense Demons draws two Demons, and the only one that the log shows has Charge. */
TEST(a_search_of_a_deck_that_is_partly_shown_is_not_sure)
{
#define SEARCHES                                                                                   \
    "game; new 4 EX1_317 COST=3 " IN_HAND "; new 5 " IN_DECK "; new 6 " IN_DECK "; new 7 " IN_DECK \
    ";" BO_AT(25) "turn 1 1; turn 2 2; show 5 EX1_310 ZONE=HAND; win 2"
    assert_first_turn(SEARCHES, "", "{'odds': '1/1', 'no_bound': true, 'missed': false}");
    assert_first_turn(SEARCHES, ", 'list': 'Sense Demons, Doomguard, 2 Voidwalker'",
                      "{'odds': '2/3', 'missed': false}");
}

/* A Yeti has the last 4 damage to deal, once a Taunt with 6 Health left is gone. */
#define BEHIND_TAUNT                                                                               \
    "new 8 CS2_182 ZONE=PLAY CONTROLLER=1 CARDTYPE=MINION ATK=4 HEALTH=5; new 5 " IN_DECK ";"      \
    "new 9 CS2_179 ZONE=PLAY CONTROLLER=2 CARDTYPE=MINION HEALTH=7 DAMAGE=1 TAUNT=1;" BO_AT(       \
        26) "turn 1 1; turn 2 2"
#define DOUBTED "{'odds': '1/1', 'no_bound': true, 'missed': false}"
#define MISSED "{'odds': '1/1', 'no_bound': false, 'missed': true}"

/* Malfunction deals 3, or 6 if the deck has no minions. */
TEST(a_win_that_takes_blanks_for_spells_is_not_sure)
{
#define MALFUNCTION "game; new 4 MIS_107 COST=2 " IN_HAND ";"
    assert_first_turn(MALFUNCTION BEHIND_TAUNT, "", DOUBTED);
    assert_first_turn(MALFUNCTION BEHIND_TAUNT,
                      ", 'list': 'Malfunction, Chillwind Yeti, Frostbolt'", MISSED);
    assert_first_turn(MALFUNCTION "new 6 " FIREBALL ";" BEHIND_TAUNT, "", MISSED);
}

/* A Torch that came back has only its excess damage, and Tyrande doubles only three spells. */
TEST(a_win_that_takes_a_used_card_for_a_fresh_one_is_not_sure)
{
    assert_first_turn("game; new 4 CATA_585 COST=1 " IN_HAND ";" BEHIND_TAUNT, "", MISSED);
    assert_first_turn("game; new 4 CATA_585 COST=1 CREATOR=7 " IN_HAND ";" BEHIND_TAUNT, "",
                      DOUBTED);
#define DOUBLED                                                                                    \
    "game; new 4 " FIREBALL                                                                        \
    "; new 70 EDR_464e2 ZONE=PLAY CONTROLLER=1 CARDTYPE=ENCHANTMENT ATTACHED=2;"
    assert_first_turn(DOUBLED BO_AT(18) "turn 1 1; turn 2 2", "", DOUBTED);
    assert_first_turn(DOUBLED BO_AT(24) "turn 1 1; turn 2 2", "", MISSED);
}

TEST(a_budget_gives_bounds_and_a_refused_position_only_loses_its_turn)
{
    assert_first_turn(DRAWS, ", 'max_states': 0", "{'exact': false, 'missed': false}");
    json_t *answer = review(SURE "set 64 DAMAGE=30; turn 2 2; turn 3 1; set 64 DAMAGE=0; turn 4 2;"
                                 "turn 5 1; win 1",
                            ", 'render': 'text'");
    assert_turn(answer, 2, "{'odds': null, 'missed': false}");
    assert_turn(answer, 4, "{'odds': '1/1', 'won': true}");
    assert_contains(json_string_value(json_object_get(answer, "rendered")),
                    "unknown\n          you.health");
    json_decref(answer);
}

static int always_cancel(void *context)
{
    (void)context;
    return 1;
}

TEST(a_cancelled_review_leaves_the_turns_without_odds)
{
    outs_engine *engine = outs_engine_new();
    outs_engine_set_cancel(engine, always_cancel, NULL);
    json_t *answer = review_with(engine, SURE "turn 2 2", "");
    assert_turn(answer, 0, "{'number': 1, 'odds': null, 'missed': null}");
    json_decref(answer);
    outs_engine_free(engine);
}

TEST(a_wrong_request_is_refused)
{
    assert_refusal("{'ask': 'cards.review'}", "invalid", "log");
    assert_refusal("{'ask': 'cards.review', 'games': [], 'log': ''}", "invalid", "not both");
    assert_refusal("{'ask': 'cards.review', 'games': [{'turns': [{}]}]}", "invalid", "position");
    assert_refusal("{'ask': 'cards.review', 'games': [], 'max_states': -1}", "invalid",
                   "max_states");
    assert_refusal("{'ask': 'cards.review', 'games': [], 'list': '2 Firebal Zap'}", "invalid",
                   "list");
}

TEST(the_command_prints_what_one_request_gives)
{
    assert_shell_prints(
        "cat " EXAMPLE " " EXAMPLE " | head -n -30 > two.log; gzip -k two.log;"
        "jq -cRs '{ask: \"cards.review\", log: .}' two.log > request;"
        "outs ask request > answer; outs cards review two.log.gz --json | cmp - answer &&"
        "jq -c '.render = \"text\"' request | outs ask | jq -j .rendered > text &&"
        "outs cards review - --svg drawn.svg < two.log | cmp - text &&"
        "jq -c '.render = \"svg\"' request | outs ask | jq -j .rendered | cmp - drawn.svg &&"
        "grep -c MISSED text; tail -n 2 text",
        "2\nWarning: game 2 is cut off in turn 11, before its end\n"
        "In 2 games and 11 turns: 3 sure lethals, 2 missed.\n");
}

TEST(the_command_keeps_the_games_before_a_fault)
{
#define DAMAGED                                                                                    \
    "cat " EXAMPLE " > log; echo 'D 20:00:00.0 GameState.DebugPrintPower() - TAG_CHANGE' >> log;"
    assert_shell(DAMAGED "outs cards review log", 2, "1 missed", "the line is damaged");
    assert_shell(DAMAGED "outs cards review log --json | jq -r '.summary.missed, .error.kind'", 0,
                 "1\ninvalid\n", "log: line ");
    assert_shell("echo notes > log; outs cards review log", 2, "", "log: line 1: this is neither");
    assert_shell("outs cards review log", 1, "", "log");
    assert_shell("outs cards review " EXAMPLE " --game-number 2", 2, "", "its last is game 1");
    assert_shell("outs cards review " EXAMPLE " --max-states 0", 3, "In 1 game", "");
}

TEST(names_stay_text)
{
    assert_shell_prints(
        "sed 's/Ann#1234/<b>\\x1b[2J\\xff\\&/' " EXAMPLE " > log;"
        "outs cards review log --svg drawn.svg > text; head -n 1 text | cut -d' ' -f3;"
        "grep -c '&#60;b&#62;.*&#38;' drawn.svg",
        "<b>\uFFFD[2J?&\n1\n");
}

TEST(one_turn_is_a_position_like_any_other)
{
    assert_shell_prints("outs cards lethal --log " EXAMPLE " --turn 9 --save turn.json --json"
                        " 2>/dev/null | jq -r .odds;"
                        "outs cards lethal turn.json --json | jq -r .odds;"
                        "outs cards lethal --log " EXAMPLE " --turn 9 --mana 2 --json 2>/dev/null"
                        " | jq -r .odds; grep -c -e 1234 -e 5678 turn.json || true",
                        "1/1\n1/1\n0/1\n0\n");
    assert_shell("outs cards play --log " EXAMPLE, 0, "Frostbolt", "this is turn 11 of game 1");
    assert_shell("outs cards play --log " EXAMPLE " --turn 10", 0, NULL, "doesn't show the hand");
    assert_shell("outs cards play --log " EXAMPLE " --turn 12", 2, "", "turns from 1 to 11");
    assert_shell("outs cards play --turn 3", 2, "", "need a --log");
    assert_shell("outs cards play --log " EXAMPLE " --list '30 Wisp'", 2, "",
                 "not the deck of game 1");
    assert_shell("outs cards play --log " EXAMPLE
                 " --turn 11 --json --list '21 Wisp, Bloodfen Raptor,"
                 "Wolfrider, Ironbeak Owl, Chillwind Yeti, Boulderfist Ogre, Fireball, Frostbolt,"
                 "Pyroblast, Arcane Intellect' | jq -c '[.outcomes[0].you.deck[]]'",
                 0, "[21]", "");
}

TEST(replay_check_tells_a_game_that_keeps_the_rules_from_one_that_breaks_them)
{
#define REPLAY_CHECK "\"$SOURCE/tools/replay-check\" --outs \"$(command -v outs)\" --differences "
    assert_shell(REPLAY_CHECK EXAMPLE, 0, "100.0%  moves whose cards are all full", "");
    assert_shell("sed 's/Entity=66 tag=DAMAGE value=7/Entity=66 tag=DAMAGE value=8/' " EXAMPLE
                 " > log; " REPLAY_CHECK "log",
                 1, "enemy hero's health: the game: (22, 0); we: (23, 0)", "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sure_win_is_missed_only_if_the_game_went_on),
        cmocka_unit_test(a_secret_that_is_face_down_makes_no_win_sure),
        cmocka_unit_test(a_list_names_the_cards_that_were_never_drawn),
        cmocka_unit_test(a_search_of_a_deck_that_is_partly_shown_is_not_sure),
        cmocka_unit_test(a_win_that_takes_blanks_for_spells_is_not_sure),
        cmocka_unit_test(a_win_that_takes_a_used_card_for_a_fresh_one_is_not_sure),
        cmocka_unit_test(a_budget_gives_bounds_and_a_refused_position_only_loses_its_turn),
        cmocka_unit_test(a_cancelled_review_leaves_the_turns_without_odds),
        cmocka_unit_test(a_wrong_request_is_refused),
        cmocka_unit_test(the_command_prints_what_one_request_gives),
        cmocka_unit_test(the_command_keeps_the_games_before_a_fault),
        cmocka_unit_test(names_stay_text),
        cmocka_unit_test(one_turn_is_a_position_like_any_other),
        cmocka_unit_test(replay_check_tells_a_game_that_keeps_the_rules_from_one_that_breaks_them),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
