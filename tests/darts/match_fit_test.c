/* Skills and reviews from simulated matches, whose true skills are known. */
#include "support/testing.h"

#include <math.h>

#include "plain/simulated_match.h"
#include "render/answer_values.h"

/* Takes over `request`. */
static json_t *ask_of_match(json_t *request, match_plan plan, uint64_t seed)
{
    dice roll = {seed};
    json_object_set_new(request, "match", simulate_match(&plan, &roll));
    outs_engine *engine = outs_engine_new();
    json_t *answer = test_ask_engine(engine, request);
    outs_engine_free(engine);
    json_decref(request);
    return answer;
}

static json_t *fit_of(const char *written, int legs, match_detail detail)
{
    json_t *skill = test_json("%s", written);
    json_t *answer = ask_of_match(test_json("{'ask':'darts.fit','player':'home'}"),
                                  (match_plan){NULL, {skill, skill}, 501, legs, detail, {{0}}}, 7);
    json_decref(skill);
    return answer;
}

TEST(sigma_comes_back_from_darts_and_from_totals)
{
    for (int i = 0; i < 4; i++) {
        double sigma = i < 2 ? 10 : 24;
        json_t *fit =
            fit_of(i < 2 ? "{'sigma':10}" : "{'sigma':24}", 60, i % 2 ? WRITE_TOTALS : WRITE_BEDS);
        assert_near(number_at(json_object_get(fit, "skill"), "sigma"), sigma, 0.08 * sigma);
        assert_near(number_at(fit, "match_average"), number_at(fit, "played_average"), 4);
        assert_in_range(10 * number_at(fit, "match_average_error"), 3, 30);
        json_decref(fit);
    }
}

TEST(the_model_is_as_rich_as_the_darts_support)
{
    static const char oval[] = "{'covariance':[[50,0],[0,130]]}";
    json_t *few = fit_of(oval, 3, WRITE_BEDS);
    json_t *many = fit_of(oval, 150, WRITE_POSITIONS);
    json_t *split =
        fit_of("{'sigma':11,'beds':{'D':{'sigma':20},'DB':{'sigma':20}}}", 150, WRITE_BEDS);
    const json_t *rows = json_object_get(json_object_get(many, "skill"), "covariance");
    const json_t *beds = json_object_get(json_object_get(split, "skill"), "beds");
    assert_string_equal(string_at(few, "model"), "round");
    assert_near(number_in(json_array_get(rows, 0), 0), 50, 10);
    assert_near(number_in(json_array_get(rows, 1), 1), 130, 20);
    assert_string_equal(string_at(split, "model"), "beds");
    assert_near(number_at(json_object_get(beds, "D"), "sigma"), 20, 3);
    json_decref(few);
    json_decref(many);
    json_decref(split);
}

TEST(a_fit_says_whom_it_needs)
{
    assert_refusal("{'ask':'darts.fit','csv':'leg,player,total\\n1,Home,60\\n1,Away,45'}",
                   "invalid", "Home, Away");
    assert_refusal("{'ask':'darts.fit','match':{'players':[{},{}]}}", "invalid",
                   "place in each match");
    assert_refusal("{'ask':'darts.fit','match':{'players':[{},{}]},'player':1}", "invalid",
                   "no dart");
    assert_refusal("{'ask':'darts.fit','match':{'players':[{}]},'target':'T20'}", "invalid",
                   "from practice");
}

TEST(the_reviews_chances_are_those_of_legs_won)
{
    json_t *skills[] = {test_json("{'sigma':12}"), test_json("{'sigma':13}")};
    json_t *review =
        ask_of_match(test_json("{'ask':'darts.review','skills':[{'sigma':12},{'sigma':13}]}"),
                     (match_plan){NULL, {skills[0], skills[1]}, 121, 900, WRITE_TOTALS, {{0}}}, 3);
    double said[3] = {0};
    double won[3] = {0};
    double count[3] = {0};
    size_t i = 0;
    const json_t *leg = NULL;
    json_array_foreach (json_object_get(review, "legs"), i, leg) {
        const json_t *visits = json_object_get(leg, "visits");
        for (size_t place = 0; place < json_array_size(visits); place++) {
            double win = number_at(json_array_get(visits, place), "win");
            int third = (int)fmin(3 * win, 2);
            said[third] += win;
            won[third] += number_at(leg, "winner") == 0;
            count[third]++;
            assert_near(number_at(json_array_get(visits, place), "win_after"),
                        place + 1 < json_array_size(visits)
                            ? number_at(json_array_get(visits, place + 1), "win")
                            : 1 - number_at(leg, "winner"),
                        1e-9);
        }
    }
    for (int third = 0; third < 3; third++) {
        assert_near(said[third] / count[third], won[third] / count[third], 0.05);
    }
    const json_t *practice =
        json_object_get(json_array_get(json_object_get(review, "players"), 0), "practice");
    const json_t *home = json_array_get(json_object_get(review, "players"), 0);
    assert_near(number_at(practice, "win"), number_at(home, "legs") / 900, 0.04);
    assert_true(number_at(json_object_get(practice, "scoring"), "legs") > 0);
    assert_true(number_at(json_object_get(practice, "doubles"), "legs") > 0);
    json_decref(review);
    json_decref(skills[0]);
    json_decref(skills[1]);
}

TEST(a_review_names_the_swing_and_prices_a_bad_choice)
{
    json_t *review = test_ask("{'ask':'darts.review','render':'svg','match':{'start':100,'players':"
                              "[{'name':'<b>','skill':{'sigma':9}},"
                              "{'skill':{'sigma':9}}],'played':[{'visits':[['T20',{'hit':'S1','"
                              "target':'T3'},'S7'],['T20','D20']]}]}}");
    const json_t *swing = json_array_get(json_object_get(review, "swings"), 0);
    const json_t *choice = json_array_get(json_object_get(review, "choices"), 0);
    assert_int_equal(number_at(swing, "visit"), 2);
    assert_true(number_at(swing, "change") > 0.4);
    assert_string_equal(string_at(choice, "bed"), "T3");
    assert_string_equal(string_at(choice, "best"), "D20");
    assert_int_equal(number_at(choice, "dart"), 2);
    assert_contains(string_at(review, "rendered"), "&#60;b&#62;");
    json_decref(review);
    assert_refusal("{'ask':'darts.review','match':{'players':[{}]}}", "invalid", "two players");
}

TEST(what_fit_saves_serves_every_command)
{
    assert_shell(
        "m=$SOURCE/examples/match.csv; outs darts fit $m --player home --model beds --save me.json "
        "--json >all.json &&"
        "for c in 'aim 61' chart scoring 'hits T20' 'duel 40 40 --against-skill all.json'; do "
        "outs darts $c --skill me.json >/dev/null || exit 1; done;"
        "printf 'player,total\\nA,41\\nB,26\\nA,60\\n' | outs darts review - --skill me.json "
        "--against-skill me.json",
        0, "What to practise", "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(sigma_comes_back_from_darts_and_from_totals),
        cmocka_unit_test(the_model_is_as_rich_as_the_darts_support),
        cmocka_unit_test(a_fit_says_whom_it_needs),
        cmocka_unit_test(the_reviews_chances_are_those_of_legs_won),
        cmocka_unit_test(a_review_names_the_swing_and_prices_a_bad_choice),
        cmocka_unit_test(what_fit_saves_serves_every_command),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
