#include "support/card_testing.h"

#define OPENING "{'ask':'cards.opening',"
#define BLUE OPENING "'list':'4 Peek, 24 Island, 32 blank',"
#define GARNETS OPENING "'game':'yugioh','deck':'8 Starter, 3 Garnet, 29 blank',"

static void assert_goal(const char *typed, const char *hands)
{
    json_t *answer = test_ask(
        OPENING "'find':'%s','game':'magic','deck':{'Peek':4,'Pry':4,'Island':20,"
                "'Rise and Shine':2,'No Mercy':2,'Mira, the Warden':2,'Mercy':2,"
                "'1996 Champion':1,'Ebb (Old)':1,'blank':22},'tags':{'cheap':'Peek, Pry'}}",
        typed);
    json_t *expected = test_json("%s", hands);
    if (!json_equal(json_object_get(answer, "find"), expected)) {
        fail_msg("%s\n  gave %s", typed, json_dumps(answer, 0));
    }
    json_decref(expected);
    json_decref(answer);
}

TEST(reads_counts_as_people_say_them)
{
    static const char *const goals[][2] = {
        {"2-4 land, Peek", "[{'land':[2,4],'Peek':1}]"},
        {"2 – 4 Lands; 2x peek", "[{'land':[2,4],'Peek':2}]"},
        {"2 to 4 U and Pry x2", "[{'U':[2,4],'Pry':2}]"},
        {"no Pry, 0 Peek, without Island", "[{'Pry':[0,0],'Peek':[0,0],'Island':[0,0]}]"},
        {"2+ land, at least 2 Pry, 2 or more Peek", "[{'land':2,'Pry':2,'Peek':2}]"},
        {"exactly 2 land, at most 1 Pry, 2 or fewer Peek",
         "[{'land':[2,2],'Pry':[0,1],'Peek':[0,2]}]"},
        {"Peek, peek,", "[{'Peek':2}]"},
        {"2 Peek (ABC) 12", "[{'Peek':2}]"},
        {"cheap&!Pry", "[{'cheap&!Pry':1}]"},
    };
    for (size_t i = 0; i < COUNT_OF(goals); i++) {
        assert_goal(goals[i][0], goals[i][1]);
    }
}

TEST(and_binds_tighter_than_or)
{
    assert_goal("Peek and Island or Pry", "[{'Peek':1,'Island':1},{'Pry':1}]");
    assert_goal("Peek, Island, or Pry | 2 Mercy", "[{'Peek':1,'Island':1},{'Pry':1},{'Mercy':2}]");
    assert_goal("2-4 land and (Peek or Pry)", "[{'land':[2,4],'Peek':1},{'land':[2,4],'Pry':1}]");
    assert_goal("(Peek or Pry), (Mercy or Ebb (Old))",
                "[{'Peek':1,'Mercy':1},{'Peek':1,'Ebb (Old)':1},{'Pry':1,'Mercy':1},"
                "{'Pry':1,'Ebb (Old)':1}]");
    assert_card_warning(BLUE "'find':'Island, Peek or 2 Peek'}", "(A and B) or C");
}

TEST(a_whole_name_comes_first)
{
    assert_goal("Rise and Shine and Peek", "[{'Rise and Shine':1,'Peek':1}]");
    assert_goal("No Mercy or no No Mercy", "[{'No Mercy':1},{'No Mercy':[0,0]}]");
    assert_goal("Mira, the Warden, 1996 Champion", "[{'Mira, the Warden':1,'1996 Champion':1}]");
    assert_goal("2 mira or rise", "[{'Mira, the Warden':2},{'Rise and Shine':1}]");
}

TEST(refuses_a_goal_that_it_cannot_follow)
{
    assert_refusal(BLUE "'find':'Peak'}", "invalid", "did you mean \"Peek\"");
    assert_refusal(BLUE "'find':[{'ramp':1}]}", "invalid", "no card of this deck matches \"ramp\"");
    assert_refusal(BLUE "'find':'4-2 land'}", "invalid", "lower end");
    assert_refusal(BLUE "'find':[{'land':[2]}]}", "invalid", "find[0].land: must be a count, or");
    assert_refusal(BLUE "'find':'(Peek or land'}", "invalid", "must end with \")\"");
    assert_refusal(BLUE "'find':'Peek, no Peek'}", "invalid", "twice");
    assert_refusal(BLUE "'find':''}", "invalid", "must name a card");
}

TEST(one_turn_refuses_no_and_ranges_but_keeps_a_count_of_zero)
{
#define TURN "{'ask':'cards.odds','draw':5,'deck':'9 Starter, 2 Garnet, 29 blank',"
    assert_refusal(TURN "'find':'Starter, 0 Garnet'}", "invalid", "cards.opening");
    assert_refusal(TURN "'find':'1-2 Starter'}", "invalid", "cards.opening");
    assert_answer(TURN "'find':[{'Starter':1,'Garnet':0}]}", "{'odds':'54233/73112'}");
}

/* (C(37,5) - C(29,5)) / C(40,5), and likewise with 7, 9 ... starters. */
TEST(counts_a_hand_without_a_card)
{
    assert_answer(GARNETS "'find':'Starter and no Garnet','copies':'starter'}",
                  "{'odds':'17619/36556','copies':{'name':'Starter','count':8},"
                  "'by_copies':{'8':'17619/36556','7':'32599/73112','9':'37513/73112'}}");
}

TEST(copies_stop_at_the_hand_and_at_the_last_blank)
{
    assert_card_answer(OPENING "'game':'yugioh','deck':'1 Key, 4 Lock, 1 blank','find':'Key, Lock',"
                               "'copies':'Key'}",
                       "{'by_copies':{'0':'0/1','1':'5/6','2':'1/1'}}");
    assert_refusal(BLUE "'find':'Peek','copies':'Island'}", "invalid", "no part of the goal");
    assert_refusal(BLUE "'find':'Peek, land','tags':'land=Peek','copies':'land'}", "invalid",
                   "name one");
}

TEST(ranks_the_choices_for_a_hand)
{
    assert_card_answer(BLUE "'find':'2-4 land, Peek','hand':'Peek, 5 Island, blank','taken':1}",
                       "{'odds':'1/1','keep':{'Peek':1,'Island':4,'blank':1}}");
    assert_answer(BLUE "'find':'Peek','hand':{'Island':7}}", "{'keep':null}");
    assert_card_answer(OPENING "'game':'hearthstone','deck':'2 Key, 2 Lock, 26 Filler',"
                               "'find':'Key, Lock','hand':'Key, 2 blank'}",
                       "{'keep':{'Key':1}}");
    assert_refusal(BLUE "'find':'Peek','hand':'3 Island'}", "invalid", "3 cards, but 7 are dealt");
    assert_refusal(BLUE "'find':'Peek','hand':'5 Peek, 2 Island'}", "invalid",
                   "than the deck does");
}

TEST(advises_in_words)
{
    assert_answer(BLUE "'find':'Peek','mulligans':1}",
                  "{'advice':'On the first hand, keep a hand with 1+ Peek. That is 39.9% of hands; "
                  "mulligan the others.\\nAfter 1 mulligan, keep whatever comes: no more are "
                  "allowed.'}");
    assert_answer(OPENING "'game':'hearthstone','deck':'2 Key, 2 Lock, 2 Rust, 24 blank',"
                          "'find':'Key, Lock, no Rust'}",
                  "{'advice':'Keep 1 Key and 1 Lock, and replace the rest.\\nBut keep the whole "
                  "hand if it meets the goal.'}");
}

TEST(lands_and_categories_are_tags)
{
#define MIXED "'list':'10 Isola\\n8 Snow-Covered Forest\\n4 Reef [Lands]\\n4 Cove\\n34 Elf #Ramp',"
    assert_card_answer(OPENING MIXED "'find':'land, G, ramp','tags':'Land=Cove'}",
                       "{'game':'magic','counted':{'Land':{'Isola':10,'Snow-Covered Forest':8,"
                       "'Reef':4,'Cove':4},'G':{'Snow-Covered Forest':8},'Ramp':{'Elf':34}}}");
    assert_card_warning(OPENING MIXED "'find':'land'}",
                        "counts 10 Isola, 8 Snow-Covered Forest, 4 Reef. Only basic lands");
    assert_answer("{'ask':'cards.odds'," MIXED "'draw':1,'find':'land'}", "{'odds':'11/30'}");
    assert_answer("{'ask':'cards.odds'," MIXED "'draw':1,'find':'land','tags':'land=Cove'}",
                  "{'odds':'1/15'}");
}

TEST(hearthstones_cards_bring_their_types_and_costs)
{
    assert_card_answer(OPENING "'game':'hearthstone','list':'2 Chillwind Yeti, 2 Wisp, 26 Filler',"
                               "'find':'minion&cost<=2'}",
                       "{'counted':{'minion&cost<=2':{'Wisp':2}}}");
}

TEST(refuses_what_the_game_does_not_allow)
{
    assert_refusal(OPENING "'deck':'4 Key, 36 blank','find':'Key'}", "invalid", "game: is needed");
    assert_refusal(GARNETS "'find':'Starter','mulligans':1}", "invalid", "at most 0 in Yu-Gi-Oh");
    assert_refusal(GARNETS "'find':'Starter','commander':true}", "invalid", "Magic only");
    assert_refusal(GARNETS "'find':'Starter','turns':37}", "invalid", "the deck has only 40");
    assert_refusal(BLUE "'find':'Peek','taken':2,'mulligans':1}", "invalid", "taken: is more");
    assert_refusal(OPENING "'list':'1001 Island','find':'land'}", "limit", "limit of 1000");
}

TEST(a_goal_with_too_many_hands_is_refused_at_once)
{
    text deck = {0};
    for (int card = 0; card < 50; card++) {
        text_printf(&deck, "2 c%d;", card);
    }
    json_t *answer =
        test_ask(OPENING "'game':'magic','deck':'%s','find':'%s'}", deck.bytes, deck.bytes);
    assert_contains(json_string_value(json_object_get(json_object_get(answer, "error"), "message")),
                    "join cards that serve alike");
    json_decref(answer);
    text_clear(&deck);
}

/* Any 41 of the 60 cards hold all four copies with the chance C(41,4) / C(60,4). */
TEST(counts_past_64_bits)
{
    assert_answer(BLUE "'find':'4 Peek','turns':35,'mulligans':0}", "{'odds':'1066/5133'}");
}

TEST(the_command_prints_and_draws)
{
    assert_shell("printf '4 Peek\\n56 Island\\n' > deck.txt; outs cards opening --list deck.txt "
                 "--find Peek --turns 2 --mulligans 0 --svg curve.svg && cat curve.svg",
                 0, ">44.48%</text>", "");
    assert_shell("outs cards opening --list '4 Peek, 56 Island' --find Peek --hand '7 Island'", 0,
                 "63.94%  mulligan\n       0%  keep all\n", "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(reads_counts_as_people_say_them),
        cmocka_unit_test(and_binds_tighter_than_or),
        cmocka_unit_test(a_whole_name_comes_first),
        cmocka_unit_test(refuses_a_goal_that_it_cannot_follow),
        cmocka_unit_test(one_turn_refuses_no_and_ranges_but_keeps_a_count_of_zero),
        cmocka_unit_test(counts_a_hand_without_a_card),
        cmocka_unit_test(copies_stop_at_the_hand_and_at_the_last_blank),
        cmocka_unit_test(ranks_the_choices_for_a_hand),
        cmocka_unit_test(advises_in_words),
        cmocka_unit_test(lands_and_categories_are_tags),
        cmocka_unit_test(hearthstones_cards_bring_their_types_and_costs),
        cmocka_unit_test(refuses_what_the_game_does_not_allow),
        cmocka_unit_test(a_goal_with_too_many_hands_is_refused_at_once),
        cmocka_unit_test(counts_past_64_bits),
        cmocka_unit_test(the_command_prints_and_draws),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
