/* Fits must recover the skill that simulated darts were thrown with. */
#include "support/testing.h"

#include <math.h>
#include <stdlib.h>

#include "darts/fit/fit_check.h"
#include "plain/grid_fit.h"

static const char *const SPREAD_TARGETS[] = {"T20", "T19", "T6", "DB", "D16", "D10", NULL};
static const char *const ONLY_T20[] = {"T20", NULL};
static const char *const ONLY_BULL[] = {"DB", NULL};

static json_t *record_throw(const house_rules *house, const char *target, thrown_spot spot,
                            char kept)
{
    thrown_hit hit = house_hit(house, spot);
    char name[8];
    house_hit_name(hit, name);
    if (kept == 'a') {
        return json_pack("{s:s,s:[ff]}", "target", target, "at", spot.x, spot.y);
    }
    return kept == 's' ? json_pack("{s:s,s:i}", "target", target, "score", hit.number * hit.times)
                       : json_pack("{s:s,s:s}", "target", target, "hit", name);
}

/* Fits darts thrown with a skill. Of each it keeps the "hit", the "score" or where it is "at". */
static json_t *fit_thrown(const char *skill_text, const char *const *targets, int darts_each,
                          const char *kept, const char *keys)
{
    json_t *skill = test_json("%s", skill_text);
    json_t *request = test_json("{'ask':'darts.fit','throws':[]%s}", keys);
    house_rules house = house_rules_of(request);
    dice roll = {(uint64_t)darts_each};
    for (; *targets; targets++) {
        for (int dart = 0; dart < darts_each; dart++) {
            thrown_spot spot = throw_dart(&house, skill, house_middle(&house, *targets), &roll);
            json_array_append_new(json_object_get(request, "throws"),
                                  record_throw(&house, *targets, spot, kept[0]));
        }
    }
    outs_engine *engine = outs_engine_new();
    json_t *answer = test_ask_engine(engine, request);
    outs_engine_free(engine);
    json_decref(request);
    json_decref(skill);
    return answer;
}

/* Each number of `truth` is within four standard errors of the one in the same place. */
static void assert_recovered(json_t *truth, const json_t *found, const json_t *error)
{
    const char *key = NULL;
    json_t *value = NULL;
    json_object_foreach (truth, key, value) {
        assert_recovered(value, json_object_get(found, key), json_object_get(error, key));
    }
    for (size_t i = 0; i < json_array_size(truth); i++) {
        assert_recovered(json_array_get(truth, i), json_array_get(found, i),
                         json_array_get(error, i));
    }
    if (json_is_number(truth)) {
        assert_true(json_is_number(found) && json_number_value(error) > 0);
        assert_true(json_number_value(error) < 0.25 * fabs(json_number_value(truth)));
        assert_near(json_number_value(found), json_number_value(truth),
                    4 * json_number_value(error));
    }
}

static void check_recovery(const char *skill, const char *const *targets, int darts_each,
                           const char *kept, const char *keys)
{
    json_t *answer = fit_thrown(skill, targets, darts_each, kept, keys);
    json_t *truth = test_json("%s", skill);
    if (json_object_get(truth, "beds")) {
        json_object_del(truth, "sigma");
    }
    assert_recovered(truth, json_object_get(answer, "skill"),
                     json_object_get(answer, "standard_error"));
    assert_int_equal(json_array_size(json_object_get(answer, "warnings")), 0);
    json_decref(truth);
    json_decref(answer);
}

static void assert_warns(json_t *answer, const char *words)
{
    char *warnings = json_dumps(json_object_get(answer, "warnings"), 0);
    assert_non_null(warnings);
    assert_contains(warnings, words);
    free(warnings);
    json_decref(answer);
}

#define OVAL "{'covariance':[[200,-120],[-120,500]],'bias':[6,-9]}"

TEST(sigma_is_recovered_from_hits_scores_and_positions)
{
    check_recovery("{'sigma':2}", ONLY_T20, 2000, "hit", "");
    check_recovery("{'sigma':150}", SPREAD_TARGETS, 500, "hit", "");
    check_recovery("{'sigma':30}", ONLY_BULL, 3000, "score", "");
    check_recovery("{'sigma':21}", ONLY_T20, 400, "at", "");
    check_recovery("{'sigma':12}", SPREAD_TARGETS, 500, "score",
                   ",'bull':'full','radii':[8,22,105,123,175,196]");
}

TEST(covariance_and_bias_are_recovered)
{
    check_recovery(OVAL, SPREAD_TARGETS, 1000, "hit", ",'model':'full'");
    check_recovery(OVAL, ONLY_T20, 1000, "at", ",'model':'full'");
}

TEST(a_scatter_for_each_zone_is_recovered)
{
    check_recovery("{'sigma':1,'beds':{'T20':{'sigma':9},'T19':{'sigma':14},'T6':{'sigma':11},"
                   "'DB':{'sigma':20},'D':{'sigma':25}}}",
                   SPREAD_TARGETS, 800, "hit", ",'model':'beds'");
}

static practice *session_at_t20(const json_t *skill, int darts, dice *roll)
{
    house_rules house = house_rules_of(NULL);
    practice *session = practice_new(&DART_RULES_DEFAULT);
    for (int i = 0; i < darts; i++) {
        thrown_dart dart = {.target = bed_of(3, 20), .count = 1};
        char name[8];
        failure why;
        house_hit_name(
            house_hit(&house, throw_dart(&house, skill, house_middle(&house, "T20"), roll)), name);
        assert_true(bed_parse(name, &dart.bed) && practice_add(session, &dart, &why));
    }
    return session;
}

TEST(the_standard_error_is_the_spread_of_repeated_fits)
{
    enum { SESSIONS = 80 };
    json_t *skill = test_json("{'sigma':18}");
    dice roll = {5};
    double squares = 0;
    int poor = 0;
    for (int i = 0; i < SESSIONS; i++) {
        practice *session = session_at_t20(skill, 300, &roll);
        dart_sample sample = {session, &BOARD_RADII_DEFAULT, target_bit(bed_of(3, 20))};
        fit_result fit;
        failure why;
        assert_true(fit_skill(&sample, FIT_ROUND, &(watch){0}, &fit, &why));
        squares += pow((sqrt(fit.usual.scatter.xx) - 18) / fit.usual.sigma_error, 2);
        poor += fit_check_outcomes(&fit).is_poor;
        practice_free(session);
    }
    assert_near(sqrt(squares / SESSIONS), 1, 0.25);
    assert_in_range(poor, 0, 1);
    json_decref(skill);
}

static double sigma_of(json_t *answer)
{
    double sigma = json_number_value(json_object_get(json_object_get(answer, "skill"), "sigma"));
    json_decref(answer);
    return sigma;
}

#define STEADY                                                                                     \
    "{'ask':'darts.fit','target':'T20','throws':[{'hit':'T20','count':30},{'hit':20,'count':62},"  \
    "{'hit':'S1','count':4},{'hit':'S5','count':4},{'hit':'D3','count':0}"

TEST(a_wild_dart_or_a_bounce_out_does_not_move_the_fit)
{
    double steady = sigma_of(test_ask(STEADY "]}"));
    assert_near(sigma_of(test_ask(STEADY ",{'hit':'S3'},{'at':[150,-90]}]}")), steady,
                0.01 * steady);
    assert_answer(STEADY ",{'hit':'S3'},{'hit':'out','count':9}]}",
                  "{'darts':101,'set_aside':1,'bounce_outs':9,'exact':false}");
}

TEST(with_no_dart_set_aside_the_fit_is_that_of_plain_likelihood)
{
    house_rules house = house_rules_of(NULL);
    hit_counts counts = {.of = {[3][20] = 30, [1][20] = 62, [1][1] = 4, [1][5] = 4}};
    double plain = grid_fit_sigma(&house, house_middle(&house, "T20"), &counts, 0.5);
    assert_near(sigma_of(test_ask(STEADY "]}")), plain, 0.01 * plain);
}

TEST(the_command_saves_a_skill_that_has_the_average_it_gave)
{
    assert_shell_prints(
        "printf 'Dart1;Dart2\\r\\n20;T20\\r\\n5;1\\r\\n20;12\\r\\n' >log.csv && "
        "outs darts fit log.csv --target t20 --save me.json | awk '/^Average/ {print $(NF-3)}' "
        ">said && "
        "outs darts aim 501 --skill me.json --objective darts --json | tr , '\\n' | "
        "awk -F: '/^\"expected/ {printf \"%.1f\\n\", 1503 / $2}' | cmp - said && cut -c -21 "
        "me.json",
        "{\"version\":1,\"sigma\":\n");
}

TEST(the_command_names_the_file_and_the_line)
{
    assert_shell("printf '20\\n5\\nT2O\\n' | outs darts fit - --target T20", 0,
                 "line 3 was not read: \"T2O\"", "");
    assert_shell("echo 20 >a.txt; outs darts fit a.txt --save me.json; test ! -e me.json", 0, "",
                 "a.txt: has no columns");
    assert_shell("printf '2\\0000' >a.txt; outs darts fit a.txt", 2, "", "a.txt: is not UTF-8");
    assert_shell("echo 20 >a; outs darts fit a --target T20 --save ./a; cat a", 0, "20\n",
                 "would overwrite");
    assert_shell("echo 20 | outs darts fit - --target T20 --save no/me.json", 1, "sigma",
                 "no/me.json");
}

TEST(positions_give_the_closed_form)
{
    assert_near(sigma_of(test_ask("{'ask':'darts.fit','target':'bull','throws':[{'at':[30,40]},"
                                  "{'at':[-10,0],'count':3},{'at':[0,20]}]}")),
                sqrt((2500 + 300 + 400) / 10.0), 0.002);
}

TEST(what_the_darts_cannot_show_is_said)
{
    assert_warns(fit_thrown(OVAL, SPREAD_TARGETS, 300, "hit", ""), "fits badly");
    assert_warns(test_ask(STEADY "],'model':'full'}"), "can't be told apart");
    assert_warns(test_ask(STEADY "],'model':'beds'}"), "only one");
    assert_warns(test_ask(STEADY ",{'hit':'D3','count':5}]}"), "5 of 105 darts were set aside");
    assert_warns(test_ask("{'ask':'darts.fit','target':'T20','scores':[60,60,60]}"),
                 "sigma is under");
    assert_warns(test_ask("{'ask':'darts.fit','target':'bull','scores':[0,0,0]}"), "sigma is over");
    assert_warns(test_ask("{'ask':'darts.fit','target':'T20','scores':[20,5,1]}"), "More darts");
}

TEST(darts_in_a_line_give_a_scatter_that_can_be_solved_for)
{
    json_t *answer = test_ask("{'ask':'darts.fit','target':'bull','model':'full','throws':["
                              "{'at':[-90,0],'count':20},{'at':[0,0]},{'at':[90,0],'count':20}]}");
    double xx = 0;
    double yy = 0;
    double xy = 0;
    assert_int_equal(
        json_unpack(answer, "{s:{s:[[FF][FF]]}}", "skill", "covariance", &xx, &xy, &xy, &yy), 0);
    assert_true(xx > 16 * yy && xx < 65 * yy);
    assert_warns(answer, "don't settle");
}

TEST(bad_throws_are_refused_by_their_place)
{
    assert_refusal("{'ask':'darts.fit','target':'T20','throws':[{'at':[4000,4000]}]}", "invalid",
                   "anywhere near");
    assert_refusal("{'ask':'darts.fit'}", "invalid", "throws: is missing");
    assert_refusal("{'ask':'darts.fit','scores':[3]}", "invalid", "target: is missing");
    assert_refusal("{'ask':'darts.fit','target':'DB','scores':[3,23]}", "invalid",
                   "scores[1]: one dart can't score 23");
    assert_refusal("{'ask':'darts.fit','target':'DB','scores':[81]}", "invalid", "scores[0]");
    assert_refusal("{'ask':'darts.fit','throws':[{'target':'MISS','hit':1}]}", "invalid",
                   "throws[0].target");
    assert_refusal("{'ask':'darts.fit','throws':[{'target':'T20'}]}", "invalid", "exactly one");
    assert_refusal("{'ask':'darts.fit','throws':[{'target':'T20','hit':'OUT'}]}", "invalid",
                   "no dart");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sigma_is_recovered_from_hits_scores_and_positions),
        cmocka_unit_test(covariance_and_bias_are_recovered),
        cmocka_unit_test(a_scatter_for_each_zone_is_recovered),
        cmocka_unit_test(the_standard_error_is_the_spread_of_repeated_fits),
        cmocka_unit_test(a_wild_dart_or_a_bounce_out_does_not_move_the_fit),
        cmocka_unit_test(with_no_dart_set_aside_the_fit_is_that_of_plain_likelihood),
        cmocka_unit_test(the_command_saves_a_skill_that_has_the_average_it_gave),
        cmocka_unit_test(the_command_names_the_file_and_the_line),
        cmocka_unit_test(positions_give_the_closed_form),
        cmocka_unit_test(what_the_darts_cannot_show_is_said),
        cmocka_unit_test(darts_in_a_line_give_a_scatter_that_can_be_solved_for),
        cmocka_unit_test(bad_throws_are_refused_by_their_place),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
