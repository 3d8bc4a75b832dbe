#include "support/testing.h"

#include "render/answer_values.h"

/* One engine, so that the tests share their solved strategies. */
static outs_engine *engine;

static json_t *ask_chart(const char *keys, const char *check)
{
    json_t *request = test_json("{'ask':'darts.chart','skill':{'sigma':16}%s}", keys);
    if (check) {
        json_object_set_new(request, "check", json_string(check));
    }
    json_t *answer = test_ask_engine(engine, request);
    json_decref(request);
    return answer;
}

static const json_t *item_of(const json_t *answer, const char *list, size_t place)
{
    const json_t *item = json_array_get(json_object_get(answer, list), place);
    assert_non_null(item);
    return item;
}

TEST(each_cell_is_the_advice_for_its_state)
{
    static const char *const hands[] = {"one", "two", "three"};
    json_t *chart = ask_chart(",'prefer':'conventional'", NULL);
    assert_int_equal(json_array_size(json_object_get(chart, "rows")), 169);
    for (int score = 2; score <= 170; score += 7) {
        for (int darts = 1; darts <= 3; darts++) {
            const json_t *cell =
                json_object_get(item_of(chart, "rows", (size_t)score - 2), hands[darts - 1]);
            json_t *request = test_json("{'ask':'darts.aim','skill':{'sigma':16},'score':%d,"
                                        "'darts_left':%d,'prefer':'conventional','details':true}",
                                        score, darts);
            json_t *advice = test_ask_engine(engine, request);
            assert_true(
                json_equal(json_object_get(cell, "route"), json_object_get(advice, "route")));
            assert_near(number_at(cell, "finish"), number_at(advice, "finish"), 1e-4);
            assert_near(number_at(cell, "expected"), number_at(advice, "expected"), 1e-4);
            json_decref(advice);
            json_decref(request);
        }
    }
    json_decref(chart);
}

TEST(our_own_chart_passes_the_check_at_no_cost)
{
    json_t *chart = ask_chart(",'render':'csv'", NULL);
    json_t *check = ask_chart("", string_at(chart, "rendered"));
    assert_int_equal(json_array_size(json_object_get(check, "ranked")), 3 * 169);
    assert_near(number_at(item_of(check, "ranked", 0), "cost"), 0, 0);
    json_decref(check);
    json_decref(chart);
}

TEST(wrong_rows_are_listed_with_their_faults)
{
    static const char rows[] = "score,route\n88,T20 D12\n60,T20\n80,20 20 20 D10\n100,-\n169,-\n"
                               "65,25 D20\n40,tops\n";
    static const char *const faults[] = {"adds up to 84, not 88", "ends on T20", "takes 4 darts",
                                         "there is a finish"};
    json_t *check = ask_chart(",'render':'csv'", rows);
    assert_int_equal(json_array_size(json_object_get(check, "wrong")), COUNT_OF(faults));
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        assert_contains(string_at(item_of(check, "wrong", i), "reason"), faults[i]);
        assert_int_equal(number_at(item_of(check, "wrong", i), "line"), i + 2);
    }
    assert_contains(string_at(check, "rendered"),
                    "\n2,88,3,T20 D12,,,\"adds up to 84, not 88\",wrong\n");
    assert_contains(string_at(check, "rendered"), "\n8,,,,,,\"\"\"tops\"\" is not a bed");
    json_decref(check);
    check = ask_chart(",'out':'master','bull':'full'", rows);
    assert_int_equal(number_at(item_of(check, "ranked", 0), "score"), 60);
    assert_contains(string_at(item_of(check, "wrong", 3), "reason"), "outer bull");
    json_decref(check);
}

TEST(the_dearest_first_dart_is_ranked_first)
{
    json_t *check = ask_chart("", "32 D16\n32 S1 S1 D15\n32 S16 D8\n");
    const json_t *dearest = item_of(check, "ranked", 0);
    assert_int_equal(json_array_size(json_object_get(dearest, "route")), 3);
    assert_string_equal(string_at(dearest, "best"), "D16");
    assert_true(number_at(dearest, "cost") > number_at(item_of(check, "ranked", 1), "cost"));
    assert_int_equal(json_array_size(json_object_get(item_of(check, "ranked", 2), "route")), 1);
    json_decref(check);
}

TEST(the_command_prints_and_draws_the_chart)
{
    assert_shell("outs darts chart --sigma 16 --svg c.svg | grep '^   32' && grep -c '>170<' c.svg",
                 0, "   32   D16 ", "");
    assert_shell("outs darts chart --sigma 16 --out straight --csv", 0, "\n180,3,T20 T20 T20,0,",
                 "");
    assert_shell("echo '50;T10 D12' >c.csv; outs darts chart --sigma 16 --check c.csv", 0,
                 "adds up to 54, not 50", "");
    assert_shell(": >c.csv; outs darts chart --sigma 16 --check c.csv", 2, "",
                 "c.csv: has no routes");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(each_cell_is_the_advice_for_its_state),
        cmocka_unit_test(our_own_chart_passes_the_check_at_no_cost),
        cmocka_unit_test(wrong_rows_are_listed_with_their_faults),
        cmocka_unit_test(the_dearest_first_dart_is_ranked_first),
        cmocka_unit_test(the_command_prints_and_draws_the_chart),
    };
    engine = outs_engine_new();
    int failures = cmocka_run_group_tests(tests, NULL, NULL);
    outs_engine_free(engine);
    return failures;
}
