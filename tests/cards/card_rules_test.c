/* Small turns whose odds can be worked out on paper, among them the examples of
 * docs/reference/card-rules.md and cases on which pruning could go wrong. */
#include "support/testing.h"

static void assert_turn(const char *keys, const char *expected)
{
    text request = {0};
    text_printf(&request, "{'ask':'cards.odds',%s}", keys);
    assert_answer(text_string(&request), expected);
    text_clear(&request);
}

TEST(the_order_of_play_matters)
{
    assert_turn(
        "'health':4,'mana':3,'hand':{'Bolt':1,'Peek':1},'deck':{'Adept':1,'blank':3},'cards':{"
        "'Bolt':{'cost':1,'do':[{'damage':3}]},'Peek':{'cost':1,'do':[{'draw':1}]},"
        "'Adept':{'cost':1,'type':'minion','aura':[{'add':'spell_damage'}]}}",
        "{'odds':'1/4','plays':{'Peek':'1/4','Bolt':'0/1'}}");
}

TEST(a_missile_that_kills_a_minion_improves_the_next)
{
    assert_turn("'health':2,'enemy_minions':[2],'hand':{'Volley':1},'cards':{'Volley':{'do':[{'"
                "missiles':3}]}}",
                "{'odds':'1/2'}");
    assert_turn("'health':3,'enemy_minions':[1,1],'hand':{'Volley':1},'cards':{'Volley':{'do':[{'"
                "missiles':4}]}}",
                "{'odds':'23/108'}");
}

TEST(a_cantrip_helps_to_find_a_pair)
{
    assert_turn("'find':[{'Lock':1,'Key':1}],'hand':{'Lock':1},'draw':1,'deck':{'Key':2,'draw "
                "1':2,'blank':6},"
                "'cards':{'Lock':{},'Key':{}}",
                "{'odds':'1/4'}");
}

TEST(the_hero_attacks_once_with_the_last_weapon)
{
    const char *cards =
        "'hand':{'Axe':2,'Oil':1},'cards':{'Axe':{'type':'weapon','do':[{'equip':3}]},"
        "'Oil':{'do':[{'add':'hero:attack','n':2}]}}";
    text keys = {0};
    text_printf(&keys, "'health':6,'curve':true,%s", cards);
    assert_turn(text_string(&keys), "{'curve':['1/1','1/1','1/1','1/1','1/1','0/1']}");
    text_clear(&keys);
    assert_turn("'health':2,'counters':{'weapon:attack':2}", "{'plays':{'Hero attack':'1/1'}}");
    assert_turn("'health':2,'counters':{'weapon:attack':2},'taunt':true", "{'odds':'0/1'}");
}

TEST(discover_shows_different_names)
{
    assert_turn("'health':3,'hand':{'Scout':1},'deck':{'deal 3':1,'Dud':3,'blank':1},"
                "'cards':{'Scout':{'do':[{'discover':2}]},'Dud':{}}",
                "{'odds':'11/20'}");
}

TEST(dredge_trade_and_give_move_cards)
{
    assert_turn("'health':3,'hand':{'Dig':1,'draw 1':1},'deck':{'deal "
                "3':1,'blank':5},'cards':{'Dig':{'do':[{'dredge':3}]}}",
                "{'odds':'1/2'}");
    assert_turn("'health':3,'mana':1,'hand':{'Ware':1},'deck':{'deal "
                "3':1,'blank':3},'cards':{'Ware':{'cost':5,'tradeable':true}}",
                "{'plays':{'trade Ware':'1/4'}}");
    assert_turn("'health':4,'hand':{'Pack':1},'cards':{'Pack':{'do':[{'give':'deal 2','n':2}]}}",
                "{'odds':'1/1'}");
}

/* Scry 2 and a draw see three of the five cards. */
TEST(scry_keeps_or_buries_the_next_cards)
{
    assert_turn("'health':3,'hand':{'Gaze':1},'deck':{'deal 3':1,'blank':4},"
                "'cards':{'Gaze':{'do':[{'scry':2},{'draw':1}]}}",
                "{'odds':'3/5'}");
    assert_turn("'health':3,'hand':{'Gaze':1},'top':['blank','deal 3'],'plan':true,"
                "'cards':{'Gaze':{'do':[{'scry':5},{'draw':1}]}}",
                "{'plan':{'words':'Gaze, put on top blank, put on top \\'deal 3\\', it draws "
                "\\'deal 3\\' from the top, \\'deal 3\\': lethal'}}");
}

TEST(an_out_that_would_burn_is_no_out)
{
    assert_turn("'health':6,'hand_limit':10,'hand':{'blank':10},'deck':{'deal 6':1},'draw':1,"
                "'outs':true",
                "{'odds':'0/1','outs':{'deal 6':'0/1'}}");
}

/* 1 - C(296,2) / C(300,2), on more cards than a search may hold; and with room for one card. */
TEST(a_turn_with_nothing_to_play_is_counted)
{
    assert_turn("'find':'Key','draw':2,'deck':'4 Key, 296 blank'",
                "{'odds':'119/4485','states':0}");
    assert_turn("'find':'Key','draw':9,'hand_limit':2,'mana':0,'hand':'Peek','outs':true,"
                "'deck':'1 Key, 3 blank','cards':{'Peek':{'cost':1,'do':[{'draw':1}]}}",
                "{'odds':'1/4','outs':{'Key':'1/1','blank':'0/1'},'states':0}");
}

TEST(the_worst_option_is_assumed)
{
    assert_turn("'health':3,'hand':{'Maybe':1},'deck':{'deal 3':1,'blank':1},"
                "'cards':{'Maybe':{'do':[{'worst':[[{'damage':3}],[{'draw':1}]]}]}}",
                "{'odds':'1/2'}");
}

TEST(a_counter_with_no_colon_is_the_users_own)
{
    static const char *const names[] = {"mana",          "room",          "outcast",
                                        "enemy_minions", "enemy_targets", "all_minions",
                                        "weapon_attack", "hero_attack",   "hero_attacks"};
    for (size_t i = 0; i < COUNT_OF(names); i++) {
        text keys = {0};
        text_printf(&keys,
                    "'health':1,'enemy_minions':[1],'hand':{'Read':1},'cards':{'Read':{'do':[{'"
                    "damage':1,'per':'%s'},{'add':'%s','n':5}]}}",
                    names[i], names[i]);
        assert_turn(text_string(&keys), "{'odds':'0/1'}");
        text_clear(&keys);
        text_printf(&keys,
                    "'health':1,'enemy_minions':[1],'hand':{'Read':1},'cards':{'Read':{'do':[{'"
                    "damage':1,'per':'%s'}]}}",
                    names[i]);
        assert_turn(text_string(&keys), "{'odds':'0/1'}");
        text_clear(&keys);
    }
    assert_turn(
        "'health':9,'mana':9,'hand':{'X':1},'cards':{'X':{'do':[{'damage':1,'per':'turn:mana'}]}}",
        "{'odds':'1/1'}");
}

TEST(a_free_draw_waits_for_a_trigger)
{
    assert_turn(
        "'health':1,'mana':1,'hand':{'draw 1':1,'Muse':1},'deck':{'Hit':1,'blank':3},'cards':{"
        "'Hit':{'type':'minion','do':[{'attack':1}]},"
        "'Muse':{'cost':1,'type':'minion','aura':[{'on':'spell','do':[{'draw':1}]}]}}",
        "{'odds':'1/2','plays':{'draw 1':'1/4'}}");
}

/* Each opens with a draw, since first plays are never pruned. */
TEST(no_play_is_pruned_that_makes_room_for_mana)
{
    assert_turn(
        "'health':6,'mana':2,'max_mana':2,'draw':1,'top':['blank'],'hand':{'Bolt':1,'Well':1},'"
        "deck':{'Bolt':1,'blank':1},"
        "'cards':{'Bolt':{'cost':2,'do':[{'damage':3}]},'Well':{'do':[{'mana':2},{'draw':1}]}}",
        "{'odds':'1/2'}");
    assert_turn("'health':7,'mana':3,'max_mana':4,'draw':1,'hand':{'Dear':1,'Cheap':1,'Big':1,'"
                "Well':1},'cards':{"
                "'Dear':{'cost':3,'do':[{'damage':1}]},'Cheap':{'cost':2,'do':[{'damage':1}]},'Big'"
                ":{'cost':2,'do':[{'damage':5}]},"
                "'Well':{'do':[{'mana':4}]}}",
                "{'odds':'1/1'}");
}

TEST(no_play_is_pruned_for_what_it_triggers)
{
    assert_turn(
        "'health':2,'draw':1,'board':['Eye'],'hand':{'draw "
        "1':1,'Wisp':1},'cards':{'Wisp':{'type':'minion','cost':1},"
        "'Eye':{'type':'minion','aura':[{'on':'spell','do':[{'damage':1,'per':'minions'}]}]}}",
        "{'odds':'1/1'}");
    assert_turn("'health':4,'mana':1,'draw':1,'top':['blank','Well'],'board':['Muse'],'hand':{'"
                "Bolt':1,'Dart':1,'Prick':1},'cards':{"
                "'Muse':{'type':'minion','aura':[{'on':'Bolt','do':[{'draw':1}]}]},'Bolt':{'cost':"
                "1,'do':[{'damage':1}]},"
                "'Dart':{'cost':1,'do':[{'attack':1}]},'Prick':{'cost':2,'do':[{'damage':3},{'draw'"
                ":1}]},'Well':{'do':[{'mana':2}]}}",
                "{'odds':'1/1'}");
}

TEST(a_free_draw_waits_while_a_known_card_burns)
{
    assert_turn("'health':3,'hand_limit':3,'draw':1,'top':['blank','blank','blank','deal "
                "3'],'hand':{'draw 1':1,'Two':1},"
                "'cards':{'Two':{'cost':1,'do':[{'draw':2}]}}",
                "{'odds':'1/1'}");
}

TEST(tags_may_have_several_parts)
{
    assert_turn(
        "'health':3,'hand':{'Seek':1},'deck':{'Ogre':1,'Imp':1,'Blaze':1,'blank':5},'cards':{"
        "'Seek':{'do':[{'draw':1,'tag':'cost>=5&!Blaze'}]},'Ogre':{'type':'minion','cost':5,'do':[{"
        "'attack':3}]},"
        "'Imp':{'type':'minion','cost':4},'Blaze':{'cost':6}}",
        "{'odds':'1/1'}");
}

TEST(a_second_copy_that_can_be_traded_is_kept)
{
    assert_turn("'health':5,'mana':2,'draw':1,'top':['blank'],'hand':{'Ware':2},'deck':{'deal "
                "3':1,'blank':1},"
                "'cards':{'Ware':{'cost':1,'tradeable':true,'do':[{'damage':2}]}}",
                "{'odds':'1/2'}");
}

TEST(the_closed_form_counts_missiles_after_a_draw)
{
    assert_turn("'health':3,'hand':{'Both':1},'deck':{'deal "
                "2':1,'blank':1},'cards':{'Both':{'do':[{'draw':1},{'missiles':1}]}}",
                "{'odds':'1/2','states':0}");
}

TEST(the_closed_form_answers_all_that_a_search_does)
{
    assert_turn(
        "'health':2,'hand':{'draw 1':1},'deck':{'deal 1':100,'deal "
        "2':100,'blank':400},'curve':true,'outs':true,'plan':true",
        "{'odds':'1/6','states':0,'plays':{'draw 1':'1/6'},'curve':['1/3','1/6'],"
        "'outs':{'deal 2':'1/1','deal 1':'199/599','blank':'100/599'},'plan':{'odds':'1/6'}}");
}

TEST(large_numbers_neither_wrap_nor_hang)
{
    assert_turn("'health':1000000,'mana':1,'hand':{'X':1},'counters':{'doubling':1000000},'cards':{"
                "'X':{'cost':1,'do':[{'damage':1}]}}",
                "{'odds':'1/1'}");
    assert_turn("'health':1,'own_health':1000000,'fatigue':1,'hand':{'X':1},'cards':{'X':{'do':[{'"
                "draw':1000000},{'damage':1}]}}",
                "{'odds':'0/1'}");
    assert_turn("'health':30,'enemy_minions':[5,5],'hand':{'X':1},'cards':{'X':{'do':[{'missiles':"
                "1000000}]}}",
                "{'odds':'1/1'}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_order_of_play_matters),
        cmocka_unit_test(a_missile_that_kills_a_minion_improves_the_next),
        cmocka_unit_test(a_cantrip_helps_to_find_a_pair),
        cmocka_unit_test(the_hero_attacks_once_with_the_last_weapon),
        cmocka_unit_test(discover_shows_different_names),
        cmocka_unit_test(dredge_trade_and_give_move_cards),
        cmocka_unit_test(scry_keeps_or_buries_the_next_cards),
        cmocka_unit_test(an_out_that_would_burn_is_no_out),
        cmocka_unit_test(a_turn_with_nothing_to_play_is_counted),
        cmocka_unit_test(the_worst_option_is_assumed),
        cmocka_unit_test(a_counter_with_no_colon_is_the_users_own),
        cmocka_unit_test(a_free_draw_waits_for_a_trigger),
        cmocka_unit_test(no_play_is_pruned_that_makes_room_for_mana),
        cmocka_unit_test(no_play_is_pruned_for_what_it_triggers),
        cmocka_unit_test(a_free_draw_waits_while_a_known_card_burns),
        cmocka_unit_test(tags_may_have_several_parts),
        cmocka_unit_test(a_second_copy_that_can_be_traded_is_kept),
        cmocka_unit_test(the_closed_form_counts_missiles_after_a_draw),
        cmocka_unit_test(the_closed_form_answers_all_that_a_search_does),
        cmocka_unit_test(large_numbers_neither_wrap_nor_hang),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
