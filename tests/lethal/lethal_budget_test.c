/* What cards.lethal makes of its budgets, its threads and being cancelled. */
#include "core/exact.h"
#include "support/boards.h"
#include "support/lethal_turns.h"
#include "support/testing.h"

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

static json_t *random_cards(dice *roll, uint32_t count)
{
    static const char *const names[] = {"Arcane Intellect",
                                        "Frostbolt",
                                        "Fireball",
                                        "Runed Orb",
                                        "Novice Engineer",
                                        "Sap",
                                        "Ysera",
                                        "Shiv",
                                        "Kobold Geomancer",
                                        "Arcane Missiles",
                                        "Stonetusk Boar",
                                        "Tracking (CORE)",
                                        "Moonfire"};
    text cards = {0};
    for (uint32_t i = 0; i < count; i++) {
        text_printf(&cards, "%s%s", i > 0 ? ", " : "",
                    names[dice_between(roll, 0, COUNT_OF(names) - 1)]);
    }
    json_t *made = json_string(text_string(&cards));
    text_clear(&cards);
    return made;
}

static const char *lower_bound(const json_t *odds)
{
    const json_t *exact = json_object_get(odds, "odds");
    return json_string_value(exact ? exact : json_object_get(odds, "lower"));
}

TEST(the_parts_of_a_stopped_answer_agree)
{
    outs_engine *engine = outs_engine_new();
    dice roll = {test_setting("OUTS_TEST_SEED")};
    uint32_t stopped = 0;
    for (uint32_t i = 0; i < 40 * test_setting("OUTS_TEST_TIMES"); i++) {
        json_t *request = test_json(
            LETHAL
            "'format':'wild','moves':true,'damage':true,'threads':1,'max_states':2000,'you':{'"
            "class':'mage','mana':7,'board':'3/3, 2/2'},'enemy':{'health':11,'board':'2/3'}}");
        json_object_set_new(json_object_get(request, "you"), "hand", random_cards(&roll, 4));
        json_object_set_new(json_object_get(request, "you"), "deck", random_cards(&roll, 6));
        json_t *answer = test_ask_engine(engine, request);
        const json_t *first = json_array_get(json_object_get(answer, "moves"), 0);
        const json_t *best = json_object_get(answer, "best");
        assert_non_null(first);
        if (best) {
            assert_true(json_equal(best, json_object_get(first, "move")));
            assert_string_equal(lower_bound(first), lower_bound(answer));
            assert_true(json_integer_value(
                            json_object_get(json_object_get(answer, "damage"), "possible")) >= 11);
            stopped += json_object_get(answer, "stopped") != NULL;
        }
        json_decref(answer);
        json_decref(request);
    }
    assert_true(stopped >= 10);
    outs_engine_free(engine);
}

TEST(the_odds_are_no_lower_than_those_of_a_first_move)
{
    json_t *answer = test_ask(
        LETHAL "'format':'wild','moves':true,'threads':1,'max_states':2500,'you':{'class':'mage','"
               "mana':6,'hand':'Mortal Coil, Sap, Novice Engineer, Moonfire','board':'3/3, "
               "2/2','deck':'Abusive Sergeant, Ysera, Tracking (CORE), Moonfire, Power Word: "
               "Shield, Wisp'},'enemy':{'health':9,'board':'2/3'}}");
    const json_t *moves = json_object_get(answer, "moves");
    assert_non_null(json_object_get(answer, "stopped"));
    assert_true(json_array_size(moves) > 1);
    for (size_t i = 0; i < json_array_size(moves); i++) {
        assert_true(compare_bound(json_array_get(moves, i), "lower", lower_bound(answer)) <= 0);
    }
    json_decref(answer);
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

/* The discard draws three of twelve cards, in more ways than the plan of a bound follows. */
TEST(exact_odds_have_their_whole_plan_though_another_part_was_stopped)
{
    assert_answer(
        LETHAL
        "'threads':1,'plan':true,'damage':true,'max_states':2000,'you':{'class':'warlock','mana':8,"
        "'hand':['Soulfire','Hand of Gul\\u0027dan'],'deck':'Runed Orb, Babbling Book, Wisp, Sap, "
        "Shiv, Ysera, Onyxia, Malygos, Vanish, Sprint, Silence, Backstab'},'enemy':{'health':4}}",
        "{'odds':'1/1','damage':{'exact':false},'plan':{'end':'win'}}");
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
        cmocka_unit_test(a_budget_leaves_bounds_and_the_best_move_so_far),
        cmocka_unit_test(odds_that_take_all_the_budget_leave_some_for_the_other_parts),
        cmocka_unit_test(the_cards_of_a_pool_count_towards_the_budget),
        cmocka_unit_test(the_upper_bound_falls_though_a_pool_is_left_open),
        cmocka_unit_test(a_later_sweep_goes_back_into_a_discover),
        cmocka_unit_test(the_parts_of_a_stopped_answer_agree),
        cmocka_unit_test(the_odds_are_no_lower_than_those_of_a_first_move),
        cmocka_unit_test(it_can_be_cancelled),
        cmocka_unit_test(the_plan_is_whole_though_the_odds_took_all_the_states),
        cmocka_unit_test(exact_odds_have_their_whole_plan_though_another_part_was_stopped),
        cmocka_unit_test(it_warns_if_it_is_stopped_between_the_odds_and_the_plan),
        cmocka_unit_test(threads_agree_on_a_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
