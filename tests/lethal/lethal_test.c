/* The parts of a cards.lethal answer, and its caveats. */
#include <string.h>

#include "cards/board/solver/lethal.h"
#include "support/lethal_turns.h"
#include "support/made_up_turn.h"

TEST(there_is_no_best_move_at_odds_of_0)
{
    json_t *answer = test_ask(LETHAL "'you':{'hand':['Fireball']},'enemy':{'health':7}}");
    assert_string_equal(json_string_value(json_object_get(answer, "odds")), "0/1");
    assert_null(json_object_get(answer, "best"));
    json_decref(answer);
}

TEST(the_curve_the_outs_and_the_damage)
{
    assert_answer(LETHAL "'outs':true,'damage':true," ONE_DRAW "}",
                  "{'odds':'1/2','outs':{'Fireball':'1/1','blank':'2/"
                  "3'},'damage':{'sure':0,'possible':6,'exact':true}}");
    assert_answer(LETHAL "'curve':true,'damage':true,'you':{'hand':['Arcane "
                         "Missiles']},'enemy':{'health':3,'armor':1,'board':'1/1'}}",
                  "{'curve':['1/1','1/8','0/1'],'damage':{'sure':2,'possible':3}}");
    assert_answer(LETHAL "'damage':true,'you':{'board':'20/1 windfury'},'enemy':{}}",
                  "{'odds':'1/1','assumed_health':true,'damage':{'sure':40,'possible':40}}");
}

TEST(equal_moves_are_listed_once)
{
    json_t *answer = test_ask(
        LETHAL "'moves':true,'you':{'board':'2 Wisp'},'enemy':{'health':2,'board':'2 Wisp'}}");
    json_t *expected = test_json("[{'move':{'attack':'you:1','target':'enemy'},'odds':'1/"
                                 "1'},{'move':{'attack':'you:1','target':'enemy:1'},'odds':'0/"
                                 "1'},{'move':{'end':true},'odds':'0/1'}]");
    json_t *moves = json_object_get(answer, "moves");
    for (size_t i = 0; i < json_array_size(moves); i++) {
        json_object_del(json_array_get(moves, i), "words");
    }
    assert_true(json_equal(moves, expected));
    json_decref(expected);
    json_decref(answer);
}

TEST(only_unknown_cards_that_could_have_a_part_are_named)
{
    assert_answer(LETHAL "'you':{'mana':3,'hand':[{'card':'NEW_001','cost':3},{'card':'NEW_002','"
                         "cost':4}],'deck':{'NEW_003':1}},'enemy':{}}",
                  "{'odds':'0/1','unmodelled':['NEW_001'],'at_least':true,'no_bound':false}");
    assert_answer(LETHAL "'you':{'hand':['Arcane Intellect'],'deck':{'NEW_003':1}},'enemy':{}}",
                  "{'unmodelled':['NEW_003'],'at_least':true}");
}

TEST(a_card_that_takes_a_hidden_one_leaves_a_lower_bound)
{
    assert_answer(LETHAL "'you':{'hand':['Thoughtsteal']},'enemy':{'hand_size':3}}",
                  "{'odds':'0/1','unmodelled':[],'at_least':true}");
    assert_answer(LETHAL "'you':{'mana':0,'hand':['Thoughtsteal']},'enemy':{'hand_size':3}}",
                  "{'at_least':false}");
}

TEST(a_sure_win_has_no_warning_that_its_odds_may_be_higher)
{
    const char *request = LETHAL "'curve':%s,'render':'text','you':{'hand':['Fireball','"
                                 "Thoughtsteal','NEW_001']},'enemy':{'health':6,'hand_size':3}}";
    json_t *sure = test_ask(request, "false");
    json_t *with_more = test_ask(request, "true");
    assert_null(strstr(json_string_value(json_object_get(sure, "rendered")), "higher"));
    assert_contains(json_string_value(json_object_get(sure, "rendered")),
                    "not needed to win: NEW_001");
    assert_contains(json_string_value(json_object_get(with_more, "rendered")),
                    "Thoughtsteal, so the odds may be higher");
    json_decref(sure);
    json_decref(with_more);
}

TEST(an_enemy_trigger_on_their_own_plays_does_not_stop_yours)
{
    assert_answer(LETHAL
                  "'you':{'hand':['Fireball']},'enemy':{'health':6,'board':'Twisted Webweaver'}}",
                  "{'odds':'1/1','at_least':false,'no_bound':false}");
}

TEST(the_enemy_may_lose_the_top_of_their_hidden_deck)
{
    assert_answer(LETHAL "'you':{'hand':['Fireball']},'enemy':{'health':6,'board':'Fel Reaver'}}",
                  "{'odds':'1/1','at_least':false,'no_bound':false}");
}

/* `texts` holds names and their texts in turn, and each of those cards is to be named. */
static void assert_named_as_blind(const char *const *texts)
{
    outs_engine *engine = outs_engine_new();
    json_t *request = test_json("{'you':{'mana':2,'hand':'Shiv, Fireball','deck':'Sap'},"
                                "'enemy':{'health':1,'board':'Wisp'}}");
    test_board *board = test_board_new(engine, request);
    lethal_options options = LETHAL_DEFAULTS;
    lethal_solution solved;
    options.budget.max_megabytes = 16;
    size_t count = 0;
    for (; texts[2 * count]; count++) {
        give_text(&board->position, texts[2 * count], texts[2 * count + 1]);
    }
    assert_true(
        lethal_solve(&board->position.game, board->position.state, &options, &solved, &board->why));
    assert_int_equal(solved.caveats.blind.count, count);
    for (size_t i = 0; i < count; i++) {
        assert_string_equal(solved.caveats.blind.cards[i]->name, texts[2 * i]);
    }
    lethal_solution_clear(&solved);
    test_board_free(board);
    json_decref(request);
    outs_engine_free(engine);
}

TEST(a_card_is_named_if_its_filter_needs_a_hidden_one)
{
    assert_named_as_blind(WORDS("Wisp", "when(play(enemy provided(any(hand minion)))): nothing"));
    assert_named_as_blind(WORDS("Wisp", "when(draw(enemy provided(any(hand minion)))): nothing"));
    assert_named_as_blind(
        WORDS("Shiv", "play: cast(hand spell)", "Fireball",
              "target(hero, any(enemy_hand minion)). play: damage(enemy hero, 6)"));
}

TEST(an_unknown_secret_or_minion_leaves_no_bound)
{
    assert_answer(LETHAL "'you':{'hand':['Fireball']},'enemy':{'health':6,'secrets':1}}",
                  "{'odds':'1/1','no_bound':true}");
    assert_answer(LETHAL "'you':{'hand':['Fireball']},'enemy':{'health':6,'board':[{'card':'NEW_"
                         "001','attack':1,'health':1}]}}",
                  "{'odds':'1/1','no_bound':true,'unmodelled':['NEW_001']}");
}

/* The Fireball is missed only if the three others show: 3/5 x 2/4 x 1/3 of the time. */
TEST(it_warns_if_the_rule_on_copies_changes_the_odds)
{
    const char *request = LETHAL
        "'you':{'hand':['Tracking "
        "(CORE)'],'deck':{'Fireball':%d,'Wisp':1,'Sap':1,'Silence':1}},'enemy':{'health':6}}";
    json_t *answer = test_ask(request, 2);
    assert_string_equal(json_string_value(json_object_get(answer, "odds")), "9/10");
    assert_contains(json_string_value(json_array_get(json_object_get(answer, "warnings"), 0)),
                    "the odds are 3/4");
    json_decref(answer);
    answer = test_ask(request, 1);
    assert_int_equal(json_array_size(json_object_get(answer, "warnings")), 0);
    json_decref(answer);
}

/* The Alpha is out of reach, so nothing sees places until it is an out. */
TEST(an_out_may_see_more_than_the_position_did)
{
    assert_answer(LETHAL "'outs':true,'you':{'board':'2/1, 1/1 asleep','deck':'Dire Wolf Alpha'},"
                         "'enemy':{'health':3}}",
                  "{'odds':'0/1','outs':{'Dire Wolf Alpha':'1/1'}}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(there_is_no_best_move_at_odds_of_0),
        cmocka_unit_test(the_curve_the_outs_and_the_damage),
        cmocka_unit_test(equal_moves_are_listed_once),
        cmocka_unit_test(only_unknown_cards_that_could_have_a_part_are_named),
        cmocka_unit_test(a_card_that_takes_a_hidden_one_leaves_a_lower_bound),
        cmocka_unit_test(a_sure_win_has_no_warning_that_its_odds_may_be_higher),
        cmocka_unit_test(an_enemy_trigger_on_their_own_plays_does_not_stop_yours),
        cmocka_unit_test(the_enemy_may_lose_the_top_of_their_hidden_deck),
        cmocka_unit_test(a_card_is_named_if_its_filter_needs_a_hidden_one),
        cmocka_unit_test(an_unknown_secret_or_minion_leaves_no_bound),
        cmocka_unit_test(it_warns_if_the_rule_on_copies_changes_the_odds),
        cmocka_unit_test(an_out_may_see_more_than_the_position_did),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
