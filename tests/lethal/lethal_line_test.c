/* The line that cards.lethal gives: how soon it is found, and how it reads. */
#include <stdlib.h>
#include <string.h>

#include "support/lethal_turns.h"
#include "support/testing.h"

TEST(a_sure_line_has_no_needless_move)
{
    assert_answer(LETHAL "'plan':true,'you':{'class':'warrior','hand':['The "
                         "Coin','Wisp','Fireball']},'enemy':{'health':6}}",
                  "{'odds':'1/1','best':{'play':3,'target':'enemy'},'plan':{'words':'Fireball the "
                  "enemy hero (6). Lethal.','end':'win'}}");
    assert_answer(LETHAL THROUGH_A_TAUNT "}",
                  "{'odds':'1/1','exact':true,'at_least':false,'no_bound':false}");
}

TEST(a_sure_line_does_not_fork_on_a_draw)
{
    json_t *answer = test_ask(LETHAL "'plan':true,'you':{'hand':['Shiv','Eviscerate'],'mana':4,'"
                                     "deck':'Sap, Wisp, Backstab'},'enemy':{'health':5}}");
    json_t *next = json_object_get(json_object_get(answer, "plan"), "next");
    assert_int_equal(json_array_size(next), 1);
    assert_string_equal(json_string_value(json_object_get(json_array_get(next, 0), "end")), "win");
    json_decref(answer);
}

#define FILLERS                                                                                    \
    "Wisp, Sap, Backstab, Shiv, Sprint, Conceal, Vanish, Betrayal, Eviscerate, Assassinate"

/* Whether the plan is one line, which ends in a win. */
static bool is_one_winning_line(const json_t *answer)
{
    const json_t *line = json_object_get(answer, "plan");
    while (json_array_size(json_object_get(line, "next")) == 1) {
        line = json_array_get(json_object_get(line, "next"), 0);
    }
    const char *end = json_string_value(json_object_get(line, "end"));
    return end && strcmp(end, "win") == 0;
}

TEST(a_card_that_acts_unplayed_does_not_hide_a_sure_line)
{
    static const char *const cards[] = {"Shadow of Demise",  "Patches the Pirate",
                                        "Genn, Cursed King", "Blackwater Cutlass",
                                        "Sea Reaver",        "Arcane Flow"};
    for (size_t i = 0; i < COUNT_OF(cards); i++) {
        json_t *answer = test_ask(
            LETHAL "'plan':true,'max_states':100,'you':{'hand':['Ultimate Infestation'],"
                   "'deck':'" FILLERS "','shuffled':[{'card':'%s'}]},'enemy':{'health':5}}",
            cards[i]);
        assert_string_equal(json_string_value(json_object_get(answer, "odds")), "1/1");
        assert_true(is_one_winning_line(answer));
        json_decref(answer);
    }
}

TEST(a_sure_line_goes_through_discovers_and_names_the_cards_to_avoid)
{
    json_t *answer = test_ask(
        LETHAL
        "'plan':true,'max_states':100,'format':'wild','you':{'class':'mage','mana':6,'power':null,'"
        "hand':'3 "
        "Runed Orb','board':'Gadgetzan Auctioneer asleep, Mana Wraith asleep','deck':'" FILLERS
        "'},'enemy':{'health':6}}");
    char *plan = json_dumps(json_object_get(answer, "plan"), 0);
    assert_string_equal(json_string_value(json_object_get(answer, "odds")), "1/1");
    assert_true(is_one_winning_line(answer));
    assert_contains(plan, "Take any card but Arcane Flow");
    free(plan);
    json_decref(answer);
}

/* The Rite adds a random spell to the hand before it deals its damage. */
TEST(a_sure_line_through_one_wide_fork_is_found_among_many)
{
    json_t *answer = test_ask(
        LETHAL
        "'max_states':3000,'threads':1,'plan':true,'format':'standard','you':{'class':'rogue','"
        "mana':7,"
        "'hand':'Eventuality, Rite of Twilight, Flashback, Preparation','board':'3/2, 2/3, 2/1'},"
        "'enemy':{'health':5,'board':'3/6 taunt, 0/2, 1/1'}}");
    assert_string_equal(json_string_value(json_object_get(answer, "odds")), "1/1");
    assert_true(is_one_winning_line(answer));
    json_decref(answer);
}

/* A spell that Shatters moves the cards of the hand, so its line differs from most. */
TEST(a_plan_joins_the_outcomes_that_most_of_a_fork_share)
{
    json_t *answer = test_ask(
        LETHAL "'plan':true,'format':'standard','you':{'class':'rogue','mana':3,'power':null,"
               "'hand':'Babbling Book, Eviscerate'},'enemy':{'health':4}}");
    json_t *next = json_object_get(json_object_get(answer, "plan"), "next");
    assert_string_equal(json_string_value(json_object_get(answer, "odds")), "1/1");
    assert_in_range(json_array_size(next), 2, 10);
    json_decref(answer);
}

/* It shows three of the four cards, and shuffles the one that is picked into the deck. */
TEST(any_card_leaves_out_a_pick_that_would_lose)
{
    json_t *answer = test_ask(LETHAL "'plan':true,'you':{'mana':0,'hand':'Dispose of Evidence, "
                                     "Eviscerate costs 0, Sap, Vanish, Sprint'},"
                                     "'enemy':{'health':7}}");
    char *plan = json_dumps(json_object_get(answer, "plan"), 0);
    assert_contains(plan, "Take any card but Eviscerate:");
    free(plan);
    json_decref(answer);
}

/* The other picks lead to Sinestra's pools, which don't fit in so little memory. */
TEST(a_sure_line_goes_through_a_pick_without_solving_the_others)
{
    assert_answer(
        "{'ask':'cards.lethal','max_megabytes':4,'plan':true,'format':'wild','you':{'class':'"
        "warrior','mana':6,'board':'Spine Crawler, Bone Flinger 2/1','hand':'Gruesome Nightmare, "
        "Warbot, Sinestra','deck':{'blank':1}},'enemy':{'health':5}}",
        "{'odds':'1/1','plan':{'end':'win'}}");
}

TEST(a_sure_line_is_looked_for_first_where_the_bound_is_loose)
{
    assert_answer(LETHAL "'threads':1,'max_states':60000,'max_seconds':900,"
                         "'you':{'class':'death knight','mana':8,'board':'Frontline Ironborn, 2/2',"
                         "'hand':[{'card':'Oondasta','cost':2},{'card':'TOY_601','cost':3}]},"
                         "'enemy':{'health':12,'board':'2 Rioter'}}",
                  "{'odds':'1/1'}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_sure_line_has_no_needless_move),
        cmocka_unit_test(a_sure_line_does_not_fork_on_a_draw),
        cmocka_unit_test(a_card_that_acts_unplayed_does_not_hide_a_sure_line),
        cmocka_unit_test(a_sure_line_goes_through_discovers_and_names_the_cards_to_avoid),
        cmocka_unit_test(a_sure_line_through_one_wide_fork_is_found_among_many),
        cmocka_unit_test(a_plan_joins_the_outcomes_that_most_of_a_fork_share),
        cmocka_unit_test(any_card_leaves_out_a_pick_that_would_lose),
        cmocka_unit_test(a_sure_line_goes_through_a_pick_without_solving_the_others),
        cmocka_unit_test(a_sure_line_is_looked_for_first_where_the_bound_is_loose),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
