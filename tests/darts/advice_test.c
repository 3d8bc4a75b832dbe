/* The requests and commands about a player's aim, the engine's shelf, and the typed strategy. */
#include "support/testing.h"

#include <string.h>

#include "core/parallel.h"
#include "outs/darts.h"
#include "render/answer_values.h"

static outs_engine *engine;

/* Puts a question to the one engine, so that its strategies are shared; frees the last answer. */
static const json_t *keep_answer(json_t *request)
{
    static json_t *answer;
    json_decref(answer);
    answer = request ? test_ask_engine(engine, request) : NULL;
    json_decref(request);
    return answer;
}

#define ASK(...) keep_answer(test_json(__VA_ARGS__))
#define AIM(keys) ASK("{'ask':'darts.aim'," keys "}")
#define DUEL(first, second, keys)                                                                  \
    ASK("{'ask':'darts.duel','players':[{" first "},{" second "}]" keys "}")
#define GOOD "'skill':{'sigma':8},"
#define FAIR "'skill':{'sigma':25},"

static void assert_bed(const json_t *answer, const char *bed)
{
    assert_string_equal(string_at(answer, "bed"), bed);
}

/* Tibshirani, Price and Taylor, "A statistician plays darts" (2011). */
TEST(the_best_scoring_aim_jumps_from_treble_20_to_treble_19)
{
    assert_bed(ASK("{'ask':'darts.scoring','skill':{'sigma':16.4}}"), "T20");
    assert_bed(ASK("{'ask':'darts.scoring','skill':{'sigma':17.5}}"), "T19");
}

TEST(hits_take_a_bed_or_a_position_and_a_full_bull)
{
    double points = number_at(ASK("{'ask':'darts.hits'," GOOD "'aim':[0,103]}"), "points");
    assert_near(number_at(ASK("{'ask':'darts.hits'," GOOD "'aim':'t20'}"), "points"), points, 0);
    const json_t *beds =
        json_object_get(ASK("{'ask':'darts.hits'," GOOD "'aim':'Bull','bull':'full'}"), "beds");
    assert_near(number_at(beds, "DB"), 0.86125, 1e-4); /* 1 - exp(-15.9² / (2 * 8²)) */
    assert_null(json_object_get(beds, "SB"));
}

TEST(a_beginner_on_2_aims_outside_the_wire)
{
    const json_t *answer = AIM(FAIR "'score':2,'details':true");
    assert_bed(answer, "D1");
    assert_near(number_at(answer, "expected"), 5.9, 0.02);
    assert_contains(string_at(answer, "where"), "outside the wire");
    assert_int_equal(json_array_size(json_object_get(answer, "alternatives")), 1); /* a miss */
    assert_true(json_is_false(json_object_get(answer, "exact")));
}

TEST(a_miss_or_a_bust_may_be_deliberate)
{
    const json_t *answer = AIM("'skill':{'sigma':80},'score':3,'darts_left':3");
    assert_bed(answer, "MISS");
    assert_null(json_object_get(answer, "offset"));
    answer = AIM(FAIR "'score':3,'darts_left':1,'visit_start':40,'render':'text'");
    assert_contains(string_at(answer, "rendered"), "bust on purpose, back to 40");
}

TEST(of_equal_aims_the_bed_worth_more_is_given)
{
    assert_bed(AIM("'skill':{'sigma':1},'score':200"), "T20");
}

TEST(a_bias_moves_the_aim_and_not_the_target)
{
    double expected = number_at(AIM(GOOD "'score':301"), "expected");
    const json_t *answer = AIM("'skill':{'sigma':8,'bias':[25,-20]},'score':301,'details':true");
    assert_near(number_at(answer, "expected"), expected, 0.001);
    assert_bed(answer, "S5");
    assert_string_equal(string_at(answer, "target"), "T20");
    assert_string_equal(string_at(answer, "words"), "treble 20");
    assert_contains(string_at(answer, "where"), "20 mm above and 25 mm left of the middle");
}

TEST(a_preference_costs_little_and_leaves_expected_alone)
{
    int changed = 0;
    for (int score = 2; score <= 170; score += 3) {
        const json_t *answer = ASK("{'ask':'darts.aim'," FAIR "'score':%d}", score);
        double expected = number_at(answer, "expected");
        assert_null(json_object_get(answer, "cost"));
        answer = ASK("{'ask':'darts.aim'," FAIR "'score':%d,'prefer':'conventional'}", score);
        assert_near(number_at(answer, "expected"), expected, 0);
        assert_near(number_at(answer, "cost"), 0.005, 0.005);
        changed += number_at(answer, "cost") > 0;
    }
    assert_in_range(changed, 1, 30);
}

TEST(a_favourite_double_is_followed_within_its_cost)
{
    assert_bed(AIM(GOOD "'score':52,'favourite':'D16'"), "S20");
    assert_bed(AIM(GOOD "'score':52,'favourite':'D20'"), "S12");
    assert_bed(AIM(GOOD "'score':40,'favourite':'D16'"), "D20");
    const json_t *answer = AIM(GOOD "'score':40,'favourite':'D16','max_cost':1");
    assert_bed(answer, "S8");
    assert_near(number_at(answer, "cost"), 0.2, 0.1);
}

TEST(details_give_the_route_the_results_and_other_beds)
{
    const json_t *answer = AIM(GOOD "'score':170,'details':true,'map':true,'map_step':10");
    const json_t *route = json_object_get(answer, "route");
    assert_string_equal(json_string_value(json_array_get(route, 2)), "DB");
    const json_t *single = json_array_get(json_object_get(answer, "next"), 1);
    assert_string_equal(string_at(single, "hit"), "S20");
    assert_int_equal(number_at(single, "score"), 150);
    const json_t *others = json_object_get(answer, "alternatives");
    assert_int_equal(json_array_size(others), 3);
    assert_bed(json_array_get(others, 0), "T19");
    const json_t *rows = json_object_get(json_object_get(answer, "map"), "values");
    assert_int_equal(json_array_size(rows), 41);
    assert_near(number_in(json_array_get(rows, 10), 20), number_at(answer, "expected"), 0.03);
}

TEST(the_skill_of_an_average_has_it_and_can_be_stored)
{
    static const char *const skills[] = {"'average':15", "'average':120",
                                         "'average':60,'doubles':0.2"};
    static const double averages[] = {15, 120, 60};
    for (size_t i = 0; i < COUNT_OF(skills); i++) {
        const json_t *answer =
            ASK("{'ask':'darts.aim','skill':{%s},'score':501,'objective':'darts'}", skills[i]);
        double darts = number_at(answer, "expected");
        assert_near(3 * 501 / darts / averages[i], 1, 5e-4);
        json_t *again = test_json("{'ask':'darts.aim','score':501,'objective':'darts'}");
        json_object_set(again, "skill", json_object_get(answer, "skill"));
        assert_near(number_at(keep_answer(again), "expected"), darts, 0);
    }
    const json_t *hits =
        ASK("{'ask':'darts.hits','skill':{'average':60,'doubles':0.2},'aim':'D20'}");
    assert_near(number_at(json_object_get(hits, "beds"), "D20"), 0.2, 1e-4);

    assert_refusal("{'ask':'darts.scoring','skill':{'average':120,'doubles':0.01}}", "invalid",
                   "skill.average: no player");
}

TEST(a_sector_overrides_its_ring_and_inherits_nothing)
{
    assert_answer("{'ask':'darts.hits','aim':'D16','skill':{'sigma':30,'bias':[40,0],'beds':"
                  "{'d16':{'sigma':1},'D':{'sigma':90}}}}",
                  "{'beds':{'D16':0.9999367}}");
}

TEST(bad_requests_name_the_key)
{
    static const char *const cases[][3] = {
        {"'score':40", "invalid", "skill: "},
        {"'skill':{},'score':40", "invalid", "exactly one of"},
        {"'skill':{'sigma':0},'score':40", "invalid", "skill.sigma: "},
        {"'skill':{'sigma':9,'average':50},'score':40", "invalid", "has both"},
        {"'skill':{'sigma':9,'version':2},'score':40", "invalid", "later one"},
        {"'skill':{'average':50,'doubles':20},'score':40", "invalid", "skill.doubles: "},
        {"'skill':{'covariance':[[4,5],[5,4]]},'score':40", "invalid", "positive definite"},
        {"'skill':{'covariance':[[9,1],[2,9]]},'score':40", "invalid", "symmetric"},
        {"'skill':{'sigma':9,'beds':{'S20':{'sigma':9}}},'score':40", "invalid", "is no zone"},
        {"'skill':{'sigma':9,'beds':{'T':{}}},'score':40", "invalid", "skill.beds.T: "},
        {GOOD "'score':40,'radii':[6,16,107,99,162,170]", "invalid", "radii: must rise"},
        {GOOD "'score':1", "invalid", "score: "},
        {GOOD "'score':3002", "limit", "3001"},
        {GOOD "'score':40,'darts_left':4", "invalid", "darts_left: "},
        {GOOD "'score':40,'visit_start':60", "invalid", "all three darts"},
        {GOOD "'score':40,'darts_left':2,'visit_start':39", "invalid", "at least the score"},
        {GOOD "'score':40,'darts_left':2,'visit_start':63", "invalid",
         "one dart can't score the 23"},
        {GOOD "'score':40,'darts_left':2,'visit_start':65,'bull':'full'", "invalid", "the 25"},
        {GOOD "'score':40,'darts_left':1,'visit_start':159", "invalid", "two darts can't"},
        {GOOD "'score':40,'darts_left':2,'visit_start':60,'in':'double','opened':false", "invalid",
         "has opened"},
        {GOOD "'score':40,'favourite':'T20'", "invalid", "favourite: must be a double"},
    };
    for (size_t i = 0; i < COUNT_OF(cases); i++) {
        const json_t *error = json_object_get(ASK("{'ask':'darts.aim',%s}", cases[i][0]), "error");
        assert_string_equal(string_at(error, "kind"), cases[i][1]);
        assert_contains(string_at(error, "message"), cases[i][2]);
    }
    assert_refusal("{'ask':'darts.duel','players':[{" GOOD "'score':40}]}", "invalid", "players: ");
    assert_refusal("{'ask':'darts.duel','players':[{" GOOD "'score':40},{" GOOD "'score':1002}]}",
                   "limit", "players[1].score: ");
}

TEST(a_dart_moves_the_state_on)
{
    assert_answer("{'ask':'darts.throw','score':100,'at':[0,103]}",
                  "{'bed':'T20','score':40,'darts_left':2,'visit_start':100,'visit_over':false}");
    assert_answer("{'ask':'darts.throw','score':21,'darts_left':2,'visit_start':81,'hit':20}",
                  "{'bust':true,'visit_over':true,'score':81,'darts_left':3}");
    assert_answer("{'ask':'darts.throw','score':50,'hit':'25','bull':'full'}",
                  "{'bed':'DB','finished':true,'score':0}");
    assert_answer("{'ask':'darts.throw','score':30,'hit':'T20','in':'double','opened':false}",
                  "{'points':0,'bust':false,'opened':false,'darts_left':2}");
    assert_answer("{'ask':'darts.throw','score':30,'hit':'D20','in':'double','opened':false}",
                  "{'bust':true,'opened':true,'score':30}");
}

static void count_report(void *context, const outs_progress *progress)
{
    assert_near(progress->done, 0.5, 0.5);
    ++*(int *)context;
}

static int cancel_once_reported(void *context)
{
    return *(int *)context > 0;
}

TEST(a_duel_is_solved_once_for_a_whole_leg_and_can_be_cancelled)
{
    int reports = 0;
    outs_engine_set_progress(engine, count_report, &reports);
    outs_engine_set_cancel(engine, cancel_once_reported, &reports);
    const json_t *answer = DUEL(GOOD "'score':41", FAIR "'score':32", "");
    assert_string_equal(string_at(json_object_get(answer, "error"), "kind"), "limit");
    answer = AIM("'skill':{'sigma':11},'score':100");
    assert_contains(string_at(json_object_get(answer, "error"), "message"), "cancelled");
    outs_engine_set_cancel(engine, NULL, NULL);

    double first = number_at(DUEL(GOOD "'score':41", FAIR "'score':32", ""), "win");
    assert_true(reports > 2);
    reports = 0;
    assert_bed(DUEL(GOOD "'score':32", FAIR "'score':32", ",'darts_left':2,'visit_start':41"),
               "D16");
    double second = 1 - number_at(DUEL(FAIR "'score':32", GOOD "'score':41", ""), "win");
    assert_true(first > second && second > 0.5);
    answer = DUEL(GOOD "'score':41,'won':1", FAIR "'score':32,'won':1", ",'legs':2");
    assert_near(number_at(answer, "match"), first, 0);
    AIM(GOOD "'score':101");
    reports = 0;
    AIM(GOOD "'score':501");
    assert_int_equal(reports, 0);
    outs_engine_set_progress(engine, NULL, NULL);
}

TEST(the_throw_alternates_in_a_match)
{
    double first = number_at(DUEL(GOOD "'score':32", FAIR "'score':32", ""), "win");
    double second = 1 - number_at(DUEL(FAIR "'score':32", GOOD "'score':32", ""), "win");
    const json_t *answer = DUEL(GOOD "'score':32", FAIR "'score':32", ",'legs':2,'start':32");
    assert_near(number_at(answer, "match"),
                first * second + (first * (1 - second) + (1 - first) * second) * first, 5e-4);
}

TEST(a_decided_leg_still_gets_sensible_advice)
{
    const json_t *answer = DUEL(GOOD "'score':8", "'skill':{'sigma':60},'score':400", "");
    assert_near(number_at(answer, "win"), 1, 0.001);
    assert_bed(answer, "D4");
    assert_bed(DUEL(FAIR "'score':501", GOOD "'score':2", ""), "T19");
}

/* More skills than the shelf holds, so that some are dropped while another thread reads them. */
static void ask_many_skills(void *context, uint32_t worker)
{
    double(*expected)[10] = context;
    for (uint32_t i = 0; i < 10; i++) {
        uint32_t which = (i + 3 * worker) % 10;
        json_t *request = json_pack("{s:s,s:{s:f},s:i,s:s}", "ask", "darts.aim", "skill", "sigma",
                                    6 + which / 10.0, "score", 81, "prefer", "conventional");
        json_t *answer = test_ask_engine(engine, request);
        expected[worker][which] = number_at(answer, "expected");
        json_decref(answer);
        json_decref(request);
    }
}

TEST(threads_share_the_shelf)
{
    double expected[2][10] = {{0}};
    parallel_run(2, ask_many_skills, expected);
    assert_memory_equal(expected[0], expected[1], sizeof expected[0]);
    assert_true(expected[0][0] > 1 && expected[0][9] > expected[0][0]);
}

TEST(the_typed_strategy_gives_the_same_advice)
{
    static const char settings[] = "{\"skill\": {\"sigma\": 8}}";
    outs_darts_strategy *strategy = NULL;
    outs_darts_advice advice;
    char *message = NULL;
    assert_int_equal(outs_darts_solve(engine, settings, strlen(settings), 170, &strategy, NULL),
                     OUTS_OK);
    assert_int_equal(outs_darts_look_up(strategy, &(outs_darts_state){61, 2, 81, 0}, &advice),
                     OUTS_OK);
    const json_t *answer = AIM(GOOD "'score':61,'darts_left':2,'visit_start':81");
    assert_bed(answer, advice.bed);
    assert_near(advice.expected, number_at(answer, "expected"), 1e-4);
    assert_near(advice.finish, number_at(answer, "finish"), 1e-4);
    assert_near(advice.y, number_in(json_object_get(answer, "aim"), 1), 0.01);
    static const outs_darts_state wrong[] = {{1, 3, 0, 0}, {40, 0, 0, 0}, {40, 2, 63, 0}};
    for (size_t i = 0; i < COUNT_OF(wrong); i++) {
        assert_int_equal(outs_darts_look_up(strategy, &wrong[i], &advice), OUTS_INVALID);
    }
    assert_int_equal(outs_darts_look_up(strategy, &(outs_darts_state){171, 3, 0, 0}, &advice),
                     OUTS_LIMIT);
    outs_darts_free(strategy);
    assert_int_equal(outs_darts_solve(engine, "{}", 2, 501, &strategy, &message), OUTS_INVALID);
    assert_null(strategy);
    assert_contains(message, "skill");
    outs_free(message);
}

TEST(the_commands_speak_in_words)
{
    assert_shell("outs darts aim 121 --sigma 8", 0, "S20: 101 left, go for T", "");
    assert_shell("outs darts aim 52 --sigma 8 --doubles 30% --favourite 20 --json", 0,
                 "\"bed\":\"S12\"", "");
    assert_shell("printf '\\357\\273\\277{\"version\": 1,\\r\\n\"sigma\": 40}' >me.json && "
                 "outs darts scoring --skill me.json --sigma 8 --svg a.svg && grep -q '<svg' a.svg",
                 0, "go for treble 20", "");
    assert_shell("outs darts hits --sigma 2 -- -103,0", 0, "T11    95.4", "");
    assert_shell("outs darts duel 8 4 --sigma 9 --against-sigma 9 --legs 2 --start 8", 0,
                 "Win the match, first to 2 in legs of 8: ", "");
    assert_shell("outs darts aim 40", 2, "", "give your skill");
    assert_shell("outs darts aim 40 --sigma 9 --unopened", 2, "", "needs --in");
    assert_shell("outs darts duel 40 40 --sigma 9", 2, "", "--against-match-average");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_best_scoring_aim_jumps_from_treble_20_to_treble_19),
        cmocka_unit_test(hits_take_a_bed_or_a_position_and_a_full_bull),
        cmocka_unit_test(a_beginner_on_2_aims_outside_the_wire),
        cmocka_unit_test(a_miss_or_a_bust_may_be_deliberate),
        cmocka_unit_test(of_equal_aims_the_bed_worth_more_is_given),
        cmocka_unit_test(a_bias_moves_the_aim_and_not_the_target),
        cmocka_unit_test(a_preference_costs_little_and_leaves_expected_alone),
        cmocka_unit_test(a_favourite_double_is_followed_within_its_cost),
        cmocka_unit_test(details_give_the_route_the_results_and_other_beds),
        cmocka_unit_test(the_skill_of_an_average_has_it_and_can_be_stored),
        cmocka_unit_test(a_sector_overrides_its_ring_and_inherits_nothing),
        cmocka_unit_test(bad_requests_name_the_key),
        cmocka_unit_test(a_dart_moves_the_state_on),
        cmocka_unit_test(a_duel_is_solved_once_for_a_whole_leg_and_can_be_cancelled),
        cmocka_unit_test(the_throw_alternates_in_a_match),
        cmocka_unit_test(a_decided_leg_still_gets_sensible_advice),
        cmocka_unit_test(threads_share_the_shelf),
        cmocka_unit_test(the_typed_strategy_gives_the_same_advice),
        cmocka_unit_test(the_commands_speak_in_words),
    };
    engine = outs_engine_new();
    int failed = cmocka_run_group_tests(tests, NULL, NULL);
    keep_answer(NULL);
    outs_engine_free(engine);
    return failed;
}
