/* cards.lethal as its users ask it. */
#include <stdlib.h>
#include <string.h>

#include "cards/board/solver/lethal.h"
#include "support/made_up_turn.h"

#define LETHAL "{'ask':'cards.lethal','max_megabytes':32,"
#define THROUGH_A_TAUNT                                                                            \
    "'you':{'mana':7,'hand':['Ironbeak Owl','Fireball'],'board':['Chillwind "                      \
    "Yeti']},'enemy':{'health':10,'board':'3/3 taunt'}"
#define ONE_DRAW                                                                                   \
    "'you':{'mana':7,'hand':['Arcane "                                                             \
    "Intellect'],'deck':{'Fireball':1,'blank':3}},'enemy':{'health':6}"
#define LONG_TURN                                                                                  \
    "'you':{'hand':'Preparation, The Coin, Backstab, Shiv, Eviscerate','board':['Gadgetzan "       \
    "Auctioneer'],'deck':'2 Shiv, 2 Cold Blood, 2 Sap, 2 Shadowstep, Leeroy Jenkins, 2 Sinister "  \
    "Strike, 2 Fan of Knives'},'enemy':{'health':19,'board':'3/3, 3/4'}"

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

TEST(a_budget_leaves_bounds_and_the_best_move_so_far)
{
    json_t *answer = test_ask(LETHAL "'threads':1,'max_states':3000," LONG_TURN "}");
    assert_string_equal(json_string_value(json_object_get(answer, "stopped")), "max_states");
    assert_int_equal(json_integer_value(json_object_get(answer, "states")), 3000);
    assert_string_not_equal(json_string_value(json_object_get(answer, "lower")), "0/1");
    assert_non_null(json_object_get(answer, "best"));
    json_decref(answer);
    assert_answer(
        LETHAL
        "'max_seconds':0,'curve':true,'moves':true,'outs':true,'damage':true,'plan':true," LONG_TURN
        "}",
        "{'stopped':'max_seconds','lower':'0/1','damage':{'exact':false}}");
}

TEST(odds_that_take_all_the_budget_leave_some_for_the_other_parts)
{
    json_t *answer = test_ask(
        LETHAL "'threads':1,'max_states':6000,'plan':true,'damage':true,'curve':true," LONG_TURN
               "}");
    const json_t *damage = json_object_get(answer, "damage");
    const json_t *easiest = json_array_get(json_object_get(answer, "curve_bounds"), 0);
    assert_string_equal(json_string_value(json_object_get(answer, "stopped")), "max_states");
    assert_true(json_integer_value(json_object_get(damage, "sure")) >= 9);
    assert_true(json_integer_value(json_object_get(damage, "possible")) >
                json_integer_value(json_object_get(damage, "sure")));
    assert_string_equal(json_string_value(json_array_get(easiest, 0)), "1/1");
    json_decref(answer);
}

/* Each pair of the 1-Cost minions ends the game. */
TEST(the_cards_of_a_pool_count_towards_the_budget)
{
    assert_answer(
        LETHAL "'threads':1,'max_states':2000,'format':'wild','you':{'class':'warlock','mana':2,'"
               "power':null,"
               "'hand':'Disposable Acolytes','board':'Knife Juggler asleep'},'enemy':{'health':1}}",
        "{'stopped':'max_states'}");
}

static int compare_bound(const json_t *answer, const char *key, const char *fraction)
{
    mpq_t bound;
    mpq_t other;
    mpq_inits(bound, other, NULL);
    assert_int_equal(mpq_set_str(bound, json_string_value(json_object_get(answer, key)), 10), 0);
    assert_int_equal(mpq_set_str(other, fraction, 10), 0);
    int order = mpq_cmp(bound, other);
    mpq_clears(bound, other, NULL);
    return order;
}

/* Renew brings a card from a pool, which no search so short can follow to its end. */
TEST(the_upper_bound_falls_though_a_pool_is_left_open)
{
    json_t *answer = test_ask(
        LETHAL "'threads':1,'max_states':45000,'format':'wild','you':{'class':'priest','mana':8,"
               "'hand':'Shadow Visions, Holy Smite, Mind Blast','board':'3/2, 2/3','deck':'Mind "
               "Blast, Holy Nova, 2 Power Word: Shield, Renew, Silence, Inner Fire, Divine "
               "Spirit'},'enemy':{'health':17,'board':'2/2'}}");
    assert_true(compare_bound(answer, "upper", "2/3") < 0);
    json_decref(answer);
}

TEST(a_later_sweep_goes_back_into_a_discover)
{
    json_t *answer = test_ask(
        LETHAL "'threads':1,'max_states':5000,'format':'wild','you':{'class':'priest','mana':7,"
               "'hand':'2 Shadow Visions, Mind Blast','deck':'Mind Blast, Holy Smite, Renew, "
               "Silence, Inner Fire, Divine Spirit'},'enemy':{'health':10}}");
    assert_true(compare_bound(answer, "lower", "1/2") > 0);
    assert_true(compare_bound(answer, "upper", "1") < 0);
    json_decref(answer);
}

/* The Alpha is out of reach, so nothing sees places until it is an out. */
TEST(an_out_may_see_more_than_the_position_did)
{
    assert_answer(LETHAL "'outs':true,'you':{'board':'2/1, 1/1 asleep','deck':'Dire Wolf Alpha'},"
                         "'enemy':{'health':3}}",
                  "{'odds':'0/1','outs':{'Dire Wolf Alpha':'1/1'}}");
}

static int cancel_after(void *calls)
{
    return --*(int *)calls < 0;
}

TEST(it_can_be_cancelled)
{
    int calls = 0;
    outs_engine *engine = outs_engine_new();
    outs_engine_set_cancel(engine, cancel_after, &calls);
    json_t *request = test_json(LETHAL LONG_TURN "}");
    json_t *answer = test_ask_engine(engine, request);
    assert_string_equal(json_string_value(json_object_get(answer, "stopped")), "cancelled");
    json_decref(answer);
    json_decref(request);
    outs_engine_free(engine);
}

#define LARVAE                                                                                     \
    LETHAL "'threads':1,'plan':true,'plan_chance':0,'format':'wild','you':{'class':'paladin','"    \
           "mana':5,'board':'Jade Spirit, 1/2 "                                                    \
           "asleep','hand':['TOY_602','TSC_952','BE_720'],'deck':{'ETC_334':1,'MAW_013':2,'GIL_"   \
           "207':1},'counters':{'corpses':1}},'enemy':{'health':4,'board':[{'card':'SCH_142','"    \
           "health':1}]}"

TEST(the_plan_is_whole_though_the_odds_took_all_the_states)
{
    json_t *whole = test_ask(LARVAE "}");
    json_t *tight = test_ask(LARVAE ",'max_states':%d}",
                             1 + (int)json_integer_value(json_object_get(whole, "states")));
    assert_string_equal(json_string_value(json_object_get(tight, "odds")), "3/5");
    assert_true(json_equal(json_object_get(tight, "plan"), json_object_get(whole, "plan")));
    assert_int_equal(json_array_size(json_object_get(tight, "warnings")), 0);
    json_decref(whole);
    json_decref(tight);
}

TEST(it_warns_if_it_is_stopped_between_the_odds_and_the_plan)
{
    outs_engine *engine = outs_engine_new();
    json_t *request = test_json(LARVAE "}");
    json_t *answer = NULL;
    for (int allowed = 0; !json_is_true(json_object_get(answer, "exact")); allowed += 4) {
        int calls = allowed;
        outs_engine_set_cancel(engine, cancel_after, &calls);
        json_decref(answer);
        answer = test_ask_engine(engine, request);
    }
    assert_contains(json_string_value(json_array_get(json_object_get(answer, "warnings"), 0)),
                    "during the plan");
    json_decref(answer);
    json_decref(request);
    outs_engine_free(engine);
}

TEST(threads_agree_on_a_board)
{
    const char *request =
        "{'ask':'cards.lethal','max_megabytes':160,'threads':%d,'you':{'mana':10,'hand':'Arcane "
        "Intellect, 2 Arcane Missiles, Shiv','deck':'Frostbolt, Moonfire, Mad Bomber, 2 Arcane "
        "Shot, 3 blank'},'enemy':{'health':11,'board':'3/2, 1/3'}}";
    json_t *alone = test_ask(request, 1);
    json_t *shared = test_ask(request, 3);
    assert_true(json_integer_value(json_object_get(alone, "states")) > 5000);
    assert_true(json_equal(json_object_get(alone, "odds"), json_object_get(shared, "odds")));
    json_decref(alone);
    json_decref(shared);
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
        cmocka_unit_test(there_is_no_best_move_at_odds_of_0),
        cmocka_unit_test(the_curve_the_outs_and_the_damage),
        cmocka_unit_test(equal_moves_are_listed_once),
        cmocka_unit_test(only_unknown_cards_that_could_have_a_part_are_named),
        cmocka_unit_test(a_card_that_takes_a_hidden_one_leaves_a_lower_bound),
        cmocka_unit_test(an_enemy_trigger_on_their_own_plays_does_not_stop_yours),
        cmocka_unit_test(the_enemy_may_lose_the_top_of_their_hidden_deck),
        cmocka_unit_test(a_card_is_named_if_its_filter_needs_a_hidden_one),
        cmocka_unit_test(an_unknown_secret_or_minion_leaves_no_bound),
        cmocka_unit_test(it_warns_if_the_rule_on_copies_changes_the_odds),
        cmocka_unit_test(a_budget_leaves_bounds_and_the_best_move_so_far),
        cmocka_unit_test(odds_that_take_all_the_budget_leave_some_for_the_other_parts),
        cmocka_unit_test(the_cards_of_a_pool_count_towards_the_budget),
        cmocka_unit_test(the_upper_bound_falls_though_a_pool_is_left_open),
        cmocka_unit_test(a_later_sweep_goes_back_into_a_discover),
        cmocka_unit_test(an_out_may_see_more_than_the_position_did),
        cmocka_unit_test(it_can_be_cancelled),
        cmocka_unit_test(the_plan_is_whole_though_the_odds_took_all_the_states),
        cmocka_unit_test(it_warns_if_it_is_stopped_between_the_odds_and_the_plan),
        cmocka_unit_test(threads_agree_on_a_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
