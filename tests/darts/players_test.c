/* The averages that players know, and advice in their terms. */
#include "support/testing.h"

#include <string.h>

#include "darts/state.h"
#include "darts/x01/standard_route.h"
#include "plain/simulated_match.h"
#include "render/answer_values.h"

static double doubles_sigma(const json_t *answer, const char *zone)
{
    return number_at(
        json_object_get(json_object_get(json_object_get(answer, "skill"), "beds"), zone), "sigma");
}

TEST(a_match_average_is_what_equal_players_score)
{
    static const char *const games[] = {
        "{}", "{'in':'double','out':'master','radii':[8,22,105,124,176,197]}"};
    for (size_t i = 0; i < COUNT_OF(games); i++) {
        json_t *game = test_json("%s", games[i]);
        json_t *found = test_ask("{'ask':'darts.hits','aim':'T20','skill':{'match_average':62}%s%s",
                                 i > 0 ? "," : "", games[i] + 1);
        const json_t *skill = json_object_get(found, "skill");
        match_plan plan = {game, {skill, skill}, 501, 1500, WRITE_TOTALS, {{0}}};
        json_decref(simulate_match(&plan, &(dice){62}));
        const player_tally *tallies = plan.tallies;
        assert_near(3.0 * (tallies[0].points + tallies[1].points) /
                        (tallies[0].darts + tallies[1].darts),
                    62, 0.6);
        assert_near(3.0 * tallies[0].early_points / tallies[0].early_darts,
                    number_at(found, "first_nine"), 1.3);
        json_decref(found);
        json_decref(game);
    }
}

TEST(a_first_nine_beside_an_average_sets_the_doubles)
{
    json_t *found =
        test_ask("{'ask':'darts.hits','aim':'T20','skill':{'match_average':50,'first_nine':60}}");
    assert_near(number_at(found, "first_nine"), 60, 0.3);
    assert_true(doubles_sigma(found, "D") >
                number_at(json_object_get(found, "skill"), "sigma") + 3);
    assert_true(number_at(found, "average") < 46);
    assert_null(json_object_get(found, "warnings"));
    json_decref(found);
}

TEST(a_lucky_doubles_rate_does_not_send_a_player_there_to_score)
{
    static const char *const skills[] = {"'average':55,'doubles':0.25",
                                         "'match_average':40,'doubles':0.2"};
    for (size_t i = 0; i < COUNT_OF(skills); i++) {
        json_t *advice = test_ask("{'ask':'darts.aim','score':501,'skill':{%s}}", skills[i]);
        assert_contains("T20 T19", string_at(advice, "bed"));
        assert_contains(json_string_value(json_array_get(json_object_get(advice, "warnings"), 0)),
                        "noisy");
        json_decref(advice);
    }
}

TEST(the_bull_follows_the_doubles)
{
    json_t *advice =
        test_ask("{'ask':'darts.aim','score':50,'skill':{'average':60,'doubles':0.15}}");
    assert_true(doubles_sigma(advice, "DB") == doubles_sigma(advice, "D"));
    assert_int_equal(*string_at(advice, "bed"), 'S');
    json_decref(advice);
}

static void assert_standard(int score, int darts, const char *expected)
{
    dart_bed route[VISIT_DARTS];
    size_t length = standard_route(&DART_RULES_DEFAULT, score, darts, route);
    text words = {0};
    for (size_t i = 0; i < length; i++) {
        text_printf(&words, "%s%s", i > 0 ? " " : "", bed_name(route[i]));
    }
    assert_string_equal(text_string(&words), expected);
    text_clear(&words);
}

TEST(there_is_a_standard_route_wherever_there_is_a_finish)
{
    for (int i = 0; i < 8 * 3 * 185; i++) {
        dart_rules rules = {RULE_STRAIGHT, (bed_rule)(i % 4), (bull_rule)(i / 4 % 2)};
        dart_result result = {.next = {i / 24 + 1, i / 8 % 3 + 1, i / 24 + 1, true}};
        dart_bed route[VISIT_DARTS];
        size_t length = standard_route(&rules, result.next.score, result.next.darts_left, route);
        assert_int_equal(length > 0,
                         state_can_finish(&rules, result.next.score, result.next.darts_left));
        for (size_t dart = 0; dart < length; dart++) {
            assert_false(result.visit_over);
            result = state_after(&rules, result.next, route[dart]);
        }
        assert_int_equal(length > 0, result.outcome == DART_FINISHES);
    }
    assert_standard(170, 3, "T20 T20 DB");
    assert_standard(120, 3, "T20 S20 D20");
    assert_standard(101, 2, "T17 DB");
    assert_standard(72, 3, "T16 D12");
    assert_standard(64, 2, "T14 D11");
    assert_standard(50, 1, "DB");
    assert_standard(41, 3, "S9 D16");
}

TEST(advice_says_why)
{
    assert_shell("outs darts aim 72 --sigma 11.2", 0, "set up with double 20 (D20), to leave 32",
                 "");
    assert_shell("outs darts aim 72 --sigma 11.2", 0,
                 "The standard route: T16 D12, which costs 0.01", "");
    assert_shell("outs darts aim 101 --darts-left 2 --sigma 16", 0, "There is a finish, T17 DB,",
                 "");
    assert_shell("outs darts chart --sigma 16.4 --csv | grep ^170,3", 0, ",T20 T20 DB\n", "");
    assert_answer("{'ask':'darts.aim','score':40,'skill':{'sigma':12},'try_bed':'D20'}",
                  "{'tried':{'cost':0.0}}");
    json_t *advice =
        test_ask("{'ask':'darts.aim','score':40,'skill':{'sigma':12},'try_bed':'T20'}");
    assert_true(number_at(json_object_get(advice, "tried"), "cost") > 0.2);
    json_decref(advice);
}

TEST(going_for_the_finish_gains_chance_and_costs_visits)
{
    static const int states[][2] = {{170, 3}, {101, 2}, {50, 1}, {82, 3}, {33, 2}, {200, 3}};
    outs_engine *engine = outs_engine_new();
    for (size_t i = 0; i < COUNT_OF(states); i++) {
        json_t *answers[2];
        for (int eager = 0; eager < 2; eager++) {
            json_t *request = test_json("{'ask':'darts.aim','skill':{'sigma':16},'score':%d,'darts_"
                                        "left':%d,'objective':'%s'}",
                                        states[i][0], states[i][1], eager ? "finish" : "visits");
            answers[eager] = test_ask_engine(engine, request);
            json_decref(request);
        }
        double more_visits = number_at(answers[1], "expected") - number_at(answers[0], "expected");
        assert_true(number_at(answers[1], "finish") >=
                    number_at(answers[0], "finish") + (i < 3 ? 1e-4 : 0));
        assert_true(more_visits > -0.002 && more_visits < (states[i][0] > 180 ? 0.005 : 0.6));
        json_decref(answers[0]);
        json_decref(answers[1]);
    }
    outs_engine_free(engine);
}

TEST(fair_starts_make_the_match_even)
{
    static const char request[] =
        "{'ask':'darts.duel','legs':3,'fair':true,'players':[{'skill':{'sigma':11},"
        "'start':%.0f},{'skill':{'sigma':13},'start':%.0f}]}";
    json_t *level = test_ask(request, 201.0, 201.0);
    const json_t *starts = json_object_get(json_object_get(level, "fair"), "starts");
    json_t *fair = test_ask(request, number_in(starts, 0), number_in(starts, 1));
    assert_true(number_at(level, "match") > 0.65 && number_in(starts, 0) == 201);
    assert_near(number_at(fair, "match"), 0.5,
                0.02); /* a point is worth that much in so short a leg */
    assert_near(number_at(fair, "match"), number_at(json_object_get(level, "fair"), "win"), 1e-3);
    json_decref(level);
    json_decref(fair);
}

TEST(every_question_takes_the_soft_tip_board_and_a_treble_out)
{
    assert_answer("{'ask':'darts.throw','score':100,'at':[0,120],'board':'soft-tip'}",
                  "{'bed':'T20'}");
    assert_answer("{'ask':'darts.throw','score':5,'hit':3,'out':'treble'}", "{'bust':true}");
    assert_answer(
        "{'ask':'darts.aim','score':57,'skill':{'sigma':9},'out':'treble','board':'soft-tip'}",
        "{'bed':'T19'}");
    assert_answer("{'ask':'darts.count','score':4,'out':'treble','board':'soft-tip'}",
                  "{'count':'1'}");
}

TEST(a_list_of_routes_too_long_to_give_is_refused_uncounted)
{
    assert_refusal("{'ask':'darts.routes','score':1000000,'darts':1000000,'order':'all'}", "limit",
                   "63 darts");
    assert_refusal("{'ask':'darts.routes','score':599990,'darts':10000,'order':'all'}", "limit",
                   "63 darts");
    assert_answer("{'ask':'darts.routes','score':599989,'darts':10000,'order':'all'}",
                  "{'routes':[]}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_match_average_is_what_equal_players_score),
        cmocka_unit_test(a_first_nine_beside_an_average_sets_the_doubles),
        cmocka_unit_test(a_lucky_doubles_rate_does_not_send_a_player_there_to_score),
        cmocka_unit_test(the_bull_follows_the_doubles),
        cmocka_unit_test(there_is_a_standard_route_wherever_there_is_a_finish),
        cmocka_unit_test(advice_says_why),
        cmocka_unit_test(going_for_the_finish_gains_chance_and_costs_visits),
        cmocka_unit_test(fair_starts_make_the_match_even),
        cmocka_unit_test(every_question_takes_the_soft_tip_board_and_a_treble_out),
        cmocka_unit_test(a_list_of_routes_too_long_to_give_is_refused_uncounted),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
