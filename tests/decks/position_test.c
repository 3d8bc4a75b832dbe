/* cards.odds, from a request to a position and from a solution to an answer. */
#include "support/card_testing.h"

#define ODDS "{'ask':'cards.odds',"

/* A Mage's Ember Dart (VANILLA) and two Quick Notes; then the same with an unknown card. */
#define CODE "'list':'AAECAbhGAatGAbBGAAA='"
#define CODE_WITH_UNKNOWN "'list':'AAECAbhGAqtGi0cBsEYAAA=='"

TEST(text_and_json_give_the_same_position)
{
    static const char *const expected =
        "{'odds':'46/273','exact':true,'at_least':false,"
        "'deck_size':15,'unmodelled':[],'partial':[],'warnings':[]}";
    assert_answer(ODDS "'health':3,'draw':1,'deck':{'Insight':5,'Spark':'10'},'cards':{"
                       "'Insight':{'do':[{'draw':2}]},'Spark':{'do':[{'damage':1}]}}}",
                  expected);
    assert_answer(ODDS "'health':'3','draw':1,'deck':'5 draw 2, deal 1 x10'}", expected);
}

TEST(reads_every_zone_and_number)
{
    assert_answer(ODDS "'health':5,'draw':2,'top':'deal 2, deal 3','deck':'9 blank'}",
                  "{'odds':'1/1'}");
    assert_answer(ODDS "'health':5,'draw':2,'bottom':['deal 5'],'deck':'2 blank'}",
                  "{'odds':'0/1'}");
    assert_answer(ODDS "'health':9,'hand':'Fireball','board':'2 Bloodmage Thalnos','attack':1}",
                  "{'odds':'1/1'}");
    assert_answer(ODDS "'health':8,'hand':'Fireball','counters':'played, spell_damage = 2'}",
                  "{'odds':'1/1'}");
    assert_answer(ODDS "'health':6,'hand':'Fireball','counters':{'spell_damage':-1}}",
                  "{'odds':'0/1'}");
    assert_answer(ODDS "'health':6,'hand':'Fireball','mana':3}", "{'odds':'0/1'}");
    assert_answer(
        ODDS "'health':1,'hand':'M','enemy_minions':'3, 2','cards':{'M':{'do':[{'missiles':1}]}}}",
        "{'odds':'1/3'}");
    assert_answer(ODDS "'health':1,'draw':1,'hand':'deal 1','game':'hearthstone','own_health':1}",
                  "{'odds':'0/1'}");
    assert_answer(ODDS "'health':1,'draw':1,'hand':'deal 1','game':'hearthstone','own_health':1,"
                       "'fatigue':0}",
                  "{'odds':'1/1'}");
}

TEST(refuses_a_wrong_position_and_says_where)
{
    static const char *const invalid[][2] = {
        {ODDS "'deck':{'blank':1}}", "health: is missing"},
        {ODDS "'health':1,'deck':{'blank':-1}}", "deck.blank: must be 0 or more"},
        {ODDS "'health':1,'hand':['blank']}", "hand: must be {name: count}"},
        {ODDS "'health':1,'top':['blank',3]}", "top[1]: must be a string"},
        {ODDS "'health':1,'board':['Nothing Like It']}", "board[0]: unknown card"},
        {ODDS "'health':1,'list':'blank','deck':'blank'}", "not both"},
        {ODDS "'health':1,'game':'chess'}", "game: unknown value"},
        {ODDS "'health':1,'counters':'a=b'}", "counters.a: must be a whole number"},
        {ODDS "'health':1,'enemy_minions':'2,-1'}", "enemy_minions[1]"},
        {ODDS "'health':1,'mana':11,'game':'hearthstone'}", "mana"},
        {ODDS "'health':1,'hand':'11 blank','game':'hearthstone'}", "hand"},
        {ODDS "'health':1,'powers':['Fireball']}", "power"},
        {ODDS "'health':1,'cards':{'Unused':{'do':[{},{}]}}}", "cards.Unused.do[0]"},
        {ODDS "'health':1,'cards':{'A':{'text':'Draw a card.','do':[]}}}", "cards.A: has both"},
        {ODDS "'health':1,'hand':'A','cards':{'A':{'do':[{'give':'Nil'}]}}}", "cards.A: gives"},
        {ODDS "'find':{'blank':1}}", "find: must be a list"},
        {ODDS "'find':'blank','tags':'land'}", "land=Island,Forest"},
    };
    static const char *const limit[][2] = {
        {ODDS "'health':1000001}", "health"},
        {ODDS "'health':1,'counters':{'a':-1000001}}", "counters.a"},
        {ODDS "'health':1,'deck':'1000000 blank, blank'}", "deck"},
        {ODDS "'health':1,'top':'1000000 blank'}", "top"},
        {ODDS "'health':1,'hand':'deal 1000001'}", "hand"},
        {ODDS "'health':1,'deck':{'blank':100000}}", "cards"},
    };
    for (size_t i = 0; i < COUNT_OF(invalid); i++) {
        assert_refusal(invalid[i][0], "invalid", invalid[i][1]);
    }
    for (size_t i = 0; i < COUNT_OF(limit); i++) {
        assert_refusal(limit[i][0], "limit", limit[i][1]);
    }
    assert_answer(ODDS "'health':0,'max_states':'99999999999','max_seconds':1e7,'threads':2000000}",
                  "{'odds':'1/1'}");
}

TEST(takes_the_other_zones_out_of_a_list)
{
    assert_card_answer(ODDS "'health':3,'draw':1,'list':'5 Ember Dart, 6 blank','gone':'ember x2',"
                            "'bottom':'Ember Dart','hand':'The Coin, 2 blank'}",
                       "{'odds':'1/3','deck_size':7,'warnings':[]}");
    assert_card_answer(ODDS "'health':9,'list':'Ember Dart, blank','hand':'3 Ember Dart'}",
                       "{'odds':'1/1','deck_size':1}");
    assert_card_warning(ODDS "'health':9,'list':'blank','hand':'Ember Dart'}", "not in the list");
    assert_card_warning(ODDS "'health':9,'deck':'blank','gone':'blank'}", "changes nothing");
}

TEST(more_copies_gone_than_the_list_holds_get_a_warning)
{
    assert_card_warning(ODDS "'health':9,'list':'2 Ember Dart, blank','gone':'3 Ember Dart'}",
                        "3 of \"Ember Dart\", but the list has only 2");
    assert_card_warning(
        ODDS "'health':9,'list':'2 Ember Dart, blank','hand':'Ember Dart','gone':'2 Ember Dart'}",
        "only 1");
    assert_card_warning(ODDS "'health':9,'list':'Ember Dart, blank','gone':'2 blank'}", "only 1");
    assert_card_answer(ODDS "'health':9,'list':'2 Ember Dart, blank','gone':'2 Ember Dart'}",
                       "{'warnings':[]}");
}

#define READER                                                                                     \
    ODDS "'health':9,'hand':'A','cards':{'A':{'needs':'armed','cheaper':[{'less':1,'per':'"        \
         "corpses'}],'do':[{'damage':1,'per':'charges'}]}},"

TEST(a_counter_that_nothing_reads_gets_a_warning)
{
    assert_card_warning(READER "'counters':'spell_damge=2'}", "did you mean \"spell_damage\"");
    assert_card_warning(READER "'counters':{'Charges':2}}", "did you mean \"charges\"");
    assert_card_warning(READER "'counters':'elephants'}", "reads \"elephants\"");
    assert_card_answer(READER "'counters':'armed, corpses, charges, played, doubling'}",
                       "{'warnings':[]}");
}

TEST(a_name_means_the_lists_own_version)
{
    assert_card_answer(ODDS "'health':4,'mana':1,'hand':'Ember Dart'," CODE "}",
                       "{'plays':{'Ember Dart':'1/1'},'deck_size':2}");
    assert_card_answer(ODDS "'health':4,'mana':1,'hand':'Ember Dart, 9002'," CODE "}",
                       "{'plays':{'Ember Dart':'1/1','Ember Dart (CORE)':'0/1'}}");
    assert_card_answer(ODDS "'health':4,'hand':'Ember Dart'}", "{'odds':'0/1'}");
    assert_card_answer(ODDS "'find':[{'Ember Dart':2}],'hand':'9001, 9003'}", "{'odds':'1/1'}");
}

TEST(a_code_brings_its_power_unless_it_is_spent)
{
    assert_card_answer(ODDS "'health':1," CODE "}", "{'plays':{'Fireblast':'1/1'}}");
    assert_card_answer(ODDS "'health':1,'powers':[]," CODE "}", "{'odds':'0/1'}");
    assert_card_answer(ODDS "'health':1,'powers':'none'," CODE "}", "{'odds':'0/1'}");
    assert_card_answer(ODDS "'health':1,'list':'AAECAQEBq0YAAA=='}",
                       "{'odds':'0/1','at_least':true}");
}

TEST(a_users_card_overrides_any_other)
{
    assert_card_answer(ODDS "'health':9,'draw':3,'powers':[]," CODE
                            ",'cards':{'ember dart':{'text':'Deal 9 damage.'}}}",
                       "{'odds':'1/1','at_least':false}");
    assert_card_answer(ODDS "'health':9,'draw':4," CODE_WITH_UNKNOWN
                            ",'cards':{'9099':{'do':[{'damage':9}]}}}",
                       "{'odds':'1/1','unmodelled':[]}");
    assert_answer(ODDS "'health':4,'mana':3,'hand':'Rider','cards':{'Rider':{'cost':3,"
                       "'type':'minion','attack':4,'health':1,'text':'Charge'}}}",
                  "{'odds':'1/1'}");
    assert_answer(ODDS "'health':4,'hand':'Odd','cards':{'Odd':{'text':'Deal 4 damage. Yodel.'}}}",
                  "{'odds':'0/1','unmodelled':['Odd'],'at_least':true}");
}

#define SLINGER                                                                                    \
    "'hand':'Slinger','cards':{'Slinger':{'text':'Get a 2-Cost Pebble that deals $3 damage.'}"

TEST(a_text_may_define_the_card_that_it_gives)
{
    assert_answer(ODDS "'health':3,'mana':2," SLINGER "}}", "{'odds':'1/1','at_least':false}");
    assert_answer(ODDS "'health':3,'mana':1," SLINGER "}}", "{'odds':'0/1'}");
    assert_answer(ODDS "'health':3," SLINGER ",'Pebble':{'do':[{'damage':1}]}}}", "{'odds':'0/1'}");
}

TEST(says_how_far_the_odds_can_be_trusted)
{
    assert_card_answer(
        ODDS "'health':3,'hand':'Spell Sniffer','deck':'Ember Dart, Riddle of Fog, 9 blank'}",
        "{'odds':'1/2','unmodelled':['Riddle of Fog'],'at_least':true,'no_bound':false}");
    assert_card_answer(ODDS "'health':3,'list':'Riddle of Fog, blank','gone':'Riddle'}",
                       "{'unmodelled':[],'at_least':false}");

    assert_card_warning(ODDS "'health':3,'board':'Ember Dart'}", "is no minion");
    assert_card_warning(ODDS
                        "'health':3,'attack':1,'hand':'Axe','cards':{'Axe':{'do':[{'equip':2}]}}}",
                        "weapon:attack");
    assert_card_answer(
        ODDS "'health':3,'hand':'Giver','cards':{'Giver':{'do':[{'give':'Riddle of Fog'}]}}}",
        "{'unmodelled':['Riddle of Fog']}");
    assert_answer(ODDS "'health':3,'attack':3,'taunt':true}", "{'odds':'0/1','at_least':true}");
    assert_card_warning(ODDS "'health':3,'draw':1,'deck':'Leaky Kettle'}", "not even a bound");
    assert_card_answer(ODDS "'health':3,'hand':'Spell Sniffer'," CODE_WITH_UNKNOWN "}",
                       "{'unmodelled':['9099'],'no_bound':true}");
    assert_card_answer(ODDS "'health':3,'hand':'Quick Notes'," CODE_WITH_UNKNOWN "}",
                       "{'at_least':true,'no_bound':false}");
}

TEST(finds_names_that_stand_for_themselves)
{
    /* Of the 15 pairs from six cards, 2 x 3 hold a Peek and a land. */
    assert_answer(ODDS "'draw':2,'list':'2 Peek\\n2 Island\\n1 Forest\\n1 Pry','find':'peek, LAND',"
                       "'tags':'land=island,Forest'}",
                  "{'odds':'2/5','find':[{'Peek':1,'land':1}],'at_least':false}");
    assert_answer(ODDS "'draw':1,'deck':{'Left Arm':1,'Right Arm':2,'blank':3},"
                       "'find':['Left Arm | right']}",
                  "{'odds':'1/2'}");
    assert_answer(ODDS "'draw':1,'list':'#main\\n123\\n123\\n456\\n!side\\n123','find':[{'k':1}],"
                       "'tags':{'k':['123']}}",
                  "{'odds':'2/3'}");
    assert_answer(ODDS "'draw':1,'list':'1 Peek\\n1 Gem\\n2 Island','find':'Gem',"
                       "'cards':{'Peek':{'do':[{'draw':1}]}}}",
                  "{'odds':'1/3'}");
    assert_answer(ODDS "'health':6,'hand':'Fireball','deck':'9 Island'}",
                  "{'odds':'0/1','unmodelled':['Island','Fireball']}");
    assert_refusal(ODDS "'deck':'9 Island','find':'Islnd'}", "invalid", "did you mean \"Island\"");
    assert_card_warning(ODDS "'deck':'9 Island','find':[{'Gem':1}]}", "no card of this position");
}

#define TURN                                                                                       \
    ODDS "'health':3,'mana':2,'hand':'Quick Notes, Old Trick','deck':'Ember Dart, 3 blank',"

TEST(answers_with_plays_outs_curve_and_plan)
{
    assert_card_answer(TURN "'outs':true,'curve':true}",
                       "{'odds':'1/4','probability':0.25,'best':'Quick Notes',"
                       "'plays':{'Quick Notes':'1/4','Old Trick (Rank 1)':'0/1'},"
                       "'outs':{'Ember Dart':'1/1','blank':'1/3'},'curve':['1/1','1/1','1/4']}");
    assert_card_answer(
        TURN "'plan':true}",
        "{'plan':{'steps':[{'kind':'play','card':'Quick Notes'}],'chance':'1/1','odds':'1/4',"
        "'words':'Quick Notes','next':["
        "{'steps':[{'kind':'draw','card':'Ember Dart'},{'kind':'play','card':'Ember Dart'}],"
        "'chance':'1/4','odds':'1/1','end':'win',"
        "'words':'if it draws Ember Dart (1/4), then Ember Dart: lethal'},"
        "{'steps':[{'kind':'otherwise'}],'chance':'3/4','odds':'0/1','end':'loss',"
        "'words':'otherwise (3/4): no win'}]}}");
}

static void assert_plan(const char *effects, const char *words)
{
    json_t *answer = test_ask(
        ODDS "'health':2,'hand':'A','deck':'deal 2, blank','enemy_minions':[5],'plan':true,"
             "'render':'text','cards':{'A':{'do':[%s]}}}",
        effects);
    assert_contains(json_string_value(json_object_get(answer, "rendered")), words);
    json_decref(answer);
}

TEST(words_each_kind_of_step)
{
    assert_plan("{'choose':[[],[{'damage':2}]]}", "A, choose option 2 (deal 2): lethal");
    assert_plan("{'worst':[[{'damage':3}],[{'draw':1}]]}", "A, at worst, case 2 (draw 1);");
    assert_plan("{'search':null}", "A, take \"deal 2\", \"deal 2\": lethal");
    assert_plan(
        "{'missiles':2}",
        "if a missile hits the hero (1/2)\n      and a missile hits the hero (1/2): lethal");
    assert_plan("{'look':1}", "if it shows \"deal 2\" (1/2)");
    assert_plan("{'draw':1},{'choose':[[],[{'damage':2}]]}", "A, whatever comes, choose option 2");
}

TEST(a_stopped_search_gives_bounds_in_place_of_odds)
{
    json_t *answer =
        test_ask(ODDS "'health':14,'hand':'2 Arcane Intellect, Frostbolt','max_states':1,"
                      "'deck':'2 Fireball, 2 Ice Lance, The Coin, 9 blank','curve':true,"
                      "'outs':true,'render':'text'}");
    assert_true(json_is_false(json_object_get(answer, "exact")));
    assert_null(json_object_get(answer, "odds"));
    assert_null(json_object_get(answer, "plays"));
    assert_non_null(json_object_get(answer, "lower"));
    assert_int_equal(
        json_array_size(json_object_get(json_object_get(answer, "play_bounds"), "Frostbolt")), 2);
    assert_int_equal(json_array_size(json_object_get(answer, "curve_bounds")), 14);
    assert_int_equal(json_object_size(json_object_get(answer, "out_bounds")), 4);
    assert_contains(json_string_value(json_object_get(answer, "rendered")), "(max_states)");
    json_decref(answer);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(text_and_json_give_the_same_position),
        cmocka_unit_test(reads_every_zone_and_number),
        cmocka_unit_test(refuses_a_wrong_position_and_says_where),
        cmocka_unit_test(takes_the_other_zones_out_of_a_list),
        cmocka_unit_test(more_copies_gone_than_the_list_holds_get_a_warning),
        cmocka_unit_test(a_counter_that_nothing_reads_gets_a_warning),
        cmocka_unit_test(a_name_means_the_lists_own_version),
        cmocka_unit_test(a_code_brings_its_power_unless_it_is_spent),
        cmocka_unit_test(a_users_card_overrides_any_other),
        cmocka_unit_test(a_text_may_define_the_card_that_it_gives),
        cmocka_unit_test(says_how_far_the_odds_can_be_trusted),
        cmocka_unit_test(finds_names_that_stand_for_themselves),
        cmocka_unit_test(answers_with_plays_outs_curve_and_plan),
        cmocka_unit_test(words_each_kind_of_step),
        cmocka_unit_test(a_stopped_search_gives_bounds_in_place_of_odds),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
