/* The positions, decks and moves that are read from a log. */
#include "support/testing.h"

#include "support/log_testing.h"

TEST(a_position_has_every_number_as_the_game_shows_it)
{
    json_t *answer = ask_script(
        "game; new 4 - ZONE=HAND CONTROLLER=2; new 5 - ZONE=DECK CONTROLLER=2;"
        "new 6 - ZONE=SECRET CONTROLLER=2; turn 1 2;"
        "new 10 CS2_182 ZONE=PLAY CONTROLLER=1 CARDTYPE=MINION ATK=6 HEALTH=7 ZONE_POSITION=2;"
        "new 11 CS2_179 ZONE=PLAY CONTROLLER=2 CARDTYPE=MINION ATK=3 HEALTH=5 SILENCED=1 "
        "EXHAUSTED=1;"
        "new 12 REV_990 ZONE=PLAY CONTROLLER=1 CARDTYPE=LOCATION HEALTH=3 DAMAGE=1 EXHAUSTED=1 "
        "ZONE_POSITION=1;"
        "new 13 CS2_009e ZONE=PLAY CONTROLLER=1 CARDTYPE=ENCHANTMENT ATTACHED=10;"
        "new 14 CS2_092e ZONE=GRAVEYARD CONTROLLER=1 CARDTYPE=ENCHANTMENT ATTACHED=10;"
        "new 15 CS2_106 ZONE=PLAY CONTROLLER=1 CARDTYPE=WEAPON ATK=3 DURABILITY=2 DAMAGE=1;"
        "new 16 CS2_112 ZONE=PLAY CONTROLLER=2 CARDTYPE=WEAPON ATK=5 HEALTH=2;"
        "new 17 CS2_029 ZONE=HAND CONTROLLER=1 CARDTYPE=SPELL COST=3 ZONE_POSITION=2;"
        "new 18 CS2_231 ZONE=HAND CONTROLLER=1 CARDTYPE=MINION ATK=2 HEALTH=2 ZONE_POSITION=1;"
        "new 19 EX1_287 ZONE=SECRET CONTROLLER=1 CARDTYPE=SPELL;"
        "set 10 DAMAGE=3 TAUNT=1 FROZEN=1; set 64 ATK=5 ARMOR=4 DAMAGE=9; set 65 COST=1;"
        "set 2 RESOURCES=7 RESOURCES_USED=2 OVERLOAD_LOCKED=2 TEMP_RESOURCES=1 FATIGUE=3 CORPSES=9 "
        "2639=5; turn 2 "
        "1; win 1",
        false);
    json_t *turn = value_at(answer, "games/0/turns/1");
    assert_at(turn, "hand_shown", "true");
    assert_at(turn, "position/format", "'wild'");
    json_t *you = value_at(turn, "position/you");
    const char *const expected[][2] = {
        {"class", "'MAGE'"},
        {"health", "21"},
        {"armor", "4"},
        {"attack", "2"},
        {"mana", "6"},
        {"crystals", "7"},
        {"overload", "2"},
        {"fatigue", "4"},
        {"counters/corpses", "4"},
        {"secrets", "[{'card': 'EX1_287'}]"},
        {"power", "{'card': 'HERO_08bp', 'cost': 1, 'uses': 0}"},
        {"weapon", "{'card': 'CS2_106', 'attack': 3, 'durability': 1, 'keywords': []}"},
        {"hand/0/attack", "2"},
        {"hand/1", "{'card': 'CS2_029', 'cost': 3, 'keywords': [], 'created': true}"},
        {"board/0", "{'card': 'REV_990', 'type': 'location', 'attack': 0, 'health': 2,"
                    "'keywords': [], 'asleep': true, 'order': 3}"},
        {"board/1", "{'card': 'CS2_182', 'attack': 6, 'health': 4, 'max_health': 7, 'keywords':"
                    "['taunt', 'frozen'], 'silenced': false, 'asleep': false, 'attacks': 0,"
                    "'order': 1, 'enchantments': ['CS2_009e']}"},
    };
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        assert_at(you, expected[i][0], expected[i][1]);
    }
    json_t *enemy = value_at(turn, "position/enemy");
    assert_at(enemy, "weapon/durability", "2");
    assert_at(enemy, "board/0/silenced", "true");
    assert_at(enemy, "secrets", "1");
    assert_at(enemy, "hand_size", "1");
    assert_at(enemy, "deck_size", "1");
    assert_at(answer, "games/0/turns/0/hand_shown", "false");
    assert_at(answer, "games/0/turns/0/position/you/hand", "[{'card': 'blank'}]");
    assert_at(answer, "games/0/winner", "1");
    assert_at(answer, "games/0/players/1/name", "'Бо tag=Bo#5678'");
    assert_at(answer, "warnings", "[]");
    json_decref(answer);
}

TEST(what_was_played_and_lost_is_remembered)
{
    json_t *answer =
        ask_script("game; new 4 CS2_231 ZONE=HAND CONTROLLER=1 CARDTYPE=MINION HEALTH=1;"
                   "new 5 CS2_029 ZONE=HAND CONTROLLER=1 CARDTYPE=SPELL;"
                   "new 6 CS2_024 ZONE=HAND CONTROLLER=1 CARDTYPE=SPELL; turn 1 1;"
                   "block PLAY 4; set 4 ZONE=PLAY; set 6 ZONE=GRAVEYARD; end; turn 2 2; turn 3 1;"
                   "new 70 CS2_023 ZONE=HAND CONTROLLER=1 CREATOR=4; block PLAY 70; set 70 "
                   "ZONE=GRAVEYARD; end;"
                   "block ATTACK 64 66; set 64 DAMAGE=2; set 2 464=2; end; turn 4 2; set 64 "
                   "DAMAGE=5; set 4 ZONE=GRAVEYARD; turn 5 1; win 1",
                   false);
    json_t *you = value_at(answer, "games/0/turns/4/position/you");
    assert_at(you, "history",
              "['CS2_231', {'card': 'CS2_023', 'last_turn': true, 'created': true}]");
    assert_at(you, "graveyard", "['CS2_231']");
    assert_at(you, "discarded", "['CS2_024']");
    assert_at(you, "counters",
              "{'hero_attacks': 1, 'health_changes': 1, 'earlier_self_damage': 2, "
              "'hero_damage_this_turn': 2}");
    assert_at(you, "started_with", "{'CS2_231': 1, 'CS2_029': 1, 'CS2_024': 1}");
    assert_at(answer, "games/0/turns/3/position/enemy/graveyard", "");
    json_decref(answer);
}

TEST(the_deck_is_what_the_log_shows_later)
{
    json_t *answer = ask_script(
        "game; new 4 - ZONE=DECK CONTROLLER=1; new 5 - ZONE=DECK CONTROLLER=1;"
        "new 6 - ZONE=DECK CONTROLLER=1; new 7 - ZONE=DECK CONTROLLER=1;"
        "show 7 CS2_024 ZONE=HAND; hide 7; set 7 ZONE=DECK; turn 1 1; turn 2 2;"
        "show 4 CS2_029 ZONE=HAND; change 4 CS2_231 COST=0; new 70 CS2_023 ZONE=DECK CONTROLLER=1;"
        "turn 3 1; win 2",
        false);
    assert_at(answer, "games/0/turns/0/position/you/deck",
              "{'CS2_029': 1, 'blank': 2, 'CS2_024': 1}");
    assert_at(answer, "games/0/turns/2/position/you/deck",
              "{'CS2_023': 1, 'blank': 2, 'CS2_024': 1}");
    assert_at(answer, "games/0/turns/2/position/you/hand/0/card", "'CS2_231'");
    assert_at(answer, "games/0/players/0/seen", "{'CS2_029': 1, 'CS2_024': 1}");
    assert_at(answer, "games/0/players/0/unseen", "2");
    json_decref(answer);
}

TEST(a_replay_that_states_the_deck_names_the_cards_that_were_never_drawn)
{
    const char *const cases[][2] = {
        {"<Deck><Card id='CS2_029'/><Card id='EX1_279'/></Deck></Player>", "{'EX1_279': 1}"},
        {"<Deck><Card id='CS2_029' count='2'/></Deck></Player>", "{'CS2_029': 1}"},
        {"<Deck><Card id='CS2_024'/><Card id='EX1_279'/></Deck></Player>", "{'blank': 1}"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        text log = {0};
        log_write(&log, AS_XML, TWO_TURNS "turn 3 1; win 1");
        replace_first(&log, "</Player>", cases[i][0]);
        json_t *answer = ask_log(log.bytes, false);
        assert_at(answer, "games/0/turns/2/position/you/deck", cases[i][1]);
        json_decref(answer);
        text_clear(&log);
    }
}

TEST(moves_come_with_their_positions_and_the_legal_ones)
{
    json_t *answer = ask_script(
        "game; new 4 EX1_154 ZONE=HAND CONTROLLER=1 CARDTYPE=SPELL ZONE_POSITION=1 TRADEABLE=1;"
        "new 5 CS2_124 ZONE=HAND CONTROLLER=1 CARDTYPE=MINION ZONE_POSITION=2 HEALTH=1 CHARGE=1;"
        "new 6 CS2_231 ZONE=PLAY CONTROLLER=2 CARDTYPE=MINION ZONE_POSITION=1 HEALTH=1; turn 1 1;"
        "options; option 4; part 90; target 6; target 66 no; part 91 no; target 6; option 4;"
        "target 4; option 5; option 65 no; target 6; done;"
        "block PLAY 5; set 5 ZONE=PLAY ZONE_POSITION=1; block ATTACK 5 6; end; end;"
        "block PLAY 4 6 2; end; block ATTACK 5 66; set 1 STEP=MAIN_COMBAT; end;"
        "set 1 STEP=MAIN_ACTION; set 66 ZONE=GRAVEYARD; win 1",
        true);
    assert_int_equal(json_array_size(value_at(answer, "games/0/turns")), 1);
    json_t *moves = value_at(answer, "games/0/turns/0/moves");
    assert_int_equal(json_array_size(moves), 3);
    assert_at(moves, "0/legal",
              "[{'play': 1, 'target': 'enemy:1', 'option': 1}, {'trade': 1}, {'play': 2}]");
    assert_at(moves, "0/move", "{'play': 2, 'at': 1}");
    assert_at(moves, "1/move", "{'play': 1, 'target': 'enemy:1', 'option': 2}");
    assert_at(moves, "1/position/you/board/0/asleep", "true");
    assert_at(moves, "1/legal", "");
    assert_at(moves, "2/move", "{'attack': 'you:1', 'target': 'enemy'}");
    assert_at(moves, "2/result", "'win'");
    json_decref(answer);
}

TEST(a_rewind_leaves_only_the_cards_that_it_states_again)
{
    json_t *answer = ask_script(
        "game; turn 1 1; new 70 CS2_231 ZONE=PLAY CONTROLLER=1 CARDTYPE=MINION HEALTH=1;"
        "set 66 DAMAGE=5; block GAME_RESET 1;"
        "new 64 HERO_08 ZONE=PLAY CONTROLLER=1 HEALTH=30; new 66 HERO_01 ZONE=PLAY CONTROLLER=2 "
        "HEALTH=30; end; turn 2 2; win 2",
        false);
    assert_at(answer, "games/0/turns/1/position/you/health", "30");
    assert_at(answer, "games/0/turns/1/position/enemy/board", "[]");
    json_decref(answer);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_position_has_every_number_as_the_game_shows_it),
        cmocka_unit_test(what_was_played_and_lost_is_remembered),
        cmocka_unit_test(the_deck_is_what_the_log_shows_later),
        cmocka_unit_test(a_replay_that_states_the_deck_names_the_cards_that_were_never_drawn),
        cmocka_unit_test(moves_come_with_their_positions_and_the_legal_ones),
        cmocka_unit_test(a_rewind_leaves_only_the_cards_that_it_states_again),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
