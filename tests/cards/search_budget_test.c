/* Budgets, memory, threads and callbacks, on a turn that takes tens of thousands of states. */
#include <string.h>

#include "cards/counted/solve.h"
#include "support/positions.h"
#include "support/testing.h"

/* From the plain search, which takes too long for a test; `make bench` compares the two. */
#define TRUE_ODDS "2290661/11793600"

static position long_turn;

static int read_turn(void **state)
{
    (void)state;
    json_t *line = json_load_file(OUTS_SOURCE_DIR "/bench/positions/turns.jsonl",
                                  JSON_DISABLE_EOF_CHECK, NULL);
    position_of_json(&long_turn, json_object_get(line, "request"));
    json_decref(line);
    return 0;
}

static int clear_turn(void **state)
{
    (void)state;
    position_clear(&long_turn);
    return 0;
}

static solve_options on_threads(uint32_t threads)
{
    solve_options options = SOLVE_DEFAULTS;
    options.budget.watcher.threads = threads;
    return options;
}

/* Solves the turn, and checks why it stopped and that its bounds hold. The caller clears it. */
static void solve(solve_options options, search_stop expected, solution *solved)
{
    failure why;
    mpq_t truth;
    mpq_init(truth);
    mpq_set_str(truth, TRUE_ODDS, 10);
    assert_true(cards_solve(&long_turn, &options, solved, &why));
    assert_int_equal(solved->stop, expected);
    assert_true(mpq_cmp(solved->odds.lower, truth) <= 0 && mpq_cmp(truth, solved->odds.upper) <= 0);
    assert_true(expected != SEARCH_FINISHED || mpq_equal(solved->odds.lower, solved->odds.upper));
    mpq_clear(truth);
}

static uint64_t states_to(solve_options options, search_stop expected)
{
    solution solved;
    solve(options, expected, &solved);
    uint64_t states = solved.states;
    solution_clear(&solved);
    return states;
}

TEST(bounds_tighten_as_the_budget_grows)
{
    double lower = 0;
    double upper = 1;
    solve_options options = on_threads(1);
    for (options.budget.max_states = 2000; options.budget.max_states <= 32000;
         options.budget.max_states *= 4) {
        solution solved;
        solve(options, SEARCH_OUT_OF_STATES, &solved);
        assert_int_equal(solved.states, options.budget.max_states);
        assert_true(mpq_get_d(solved.odds.lower) > lower && mpq_get_d(solved.odds.upper) < upper);
        lower = mpq_get_d(solved.odds.lower);
        upper = mpq_get_d(solved.odds.upper);
        solution_clear(&solved);
    }
}

TEST(one_thread_always_takes_the_same_states_and_a_small_memo_more)
{
    solve_options options = on_threads(1);
    uint64_t states = states_to(options, SEARCH_FINISHED);
    assert_int_equal(states_to(options, SEARCH_FINISHED), states);
    assert_in_range(states, 16000, 60000);
    options.budget.max_megabytes = 4;
    assert_true(states_to(options, SEARCH_FINISHED) > states);
}

TEST(threads_agree)
{

    states_to(on_threads(5), SEARCH_FINISHED);
}

static int cancel_at_third_call(void *calls)
{
    return ++*(int *)calls >= 3;
}

TEST(cancelling_and_the_clock_stop_it)
{
    int calls = 0;
    solve_options options = on_threads(1);
    options.budget.watcher.cancel = cancel_at_third_call;
    options.budget.watcher.cancel_context = &calls;
    options.curve = options.outs = options.plan = true;
    assert_in_range(states_to(options, SEARCH_CANCELLED), 1, 1000);
    options = on_threads(2);
    options.budget.max_seconds = 0;
    assert_int_equal(states_to(options, SEARCH_OUT_OF_TIME), 0);
}

TEST(the_closed_form_obeys_the_limits)
{
    text deck = {0};
    for (int damage = 1; damage <= 150; damage++) {
        text_printf(&deck, "deal %d;", 7 * damage + damage % 3);
    }
    static const char *const limits[][2] = {{"'max_seconds':0", "max_seconds"},
                                            {"'max_megabytes':1", "max_megabytes"},
                                            {"'max_seconds':0,'curve':true", "max_seconds"}};
    for (size_t i = 0; i < COUNT_OF(limits); i++) {
        json_t *answer = test_ask("{'ask':'cards.odds','health':20000,'draw':1,%s,"
                                  "'deck':'%s 100 draw 2'}",
                                  limits[i][0], deck.bytes);
        assert_string_equal(json_string_value(json_object_get(answer, "stopped")), limits[i][1]);
        assert_string_equal(json_string_value(json_object_get(answer, "upper")), "1/1");
        json_decref(answer);
    }
    text_clear(&deck);
    assert_answer("{'ask':'cards.odds','health':3,'draw':1,'deck':'5 draw 2, 10 deal 1',"
                  "'max_seconds':0,'max_megabytes':1}",
                  "{'odds':'46/273','exact':true}");
}

TEST(endless_lines_end_in_bounds)
{
    assert_answer("{'ask':'cards.odds','health':500000,'enemy_minions':[1000000],'hand':{'X':1},"
                  "'max_states':20000,'cards':{'X':{'do':[{'missiles':1000000}]}}}",
                  "{'exact':false,'stopped':'max_states'}");
    assert_answer(
        "{'ask':'cards.odds','health':1,'hand':{'X':1},'cards':{'X':{'do':[{'give':'X'}]}}}",
        "{'exact':false,'stopped':'depth','lower':'0/1','upper':'1/1'}");
    assert_answer("{'ask':'cards.odds','health':30,'hand':{'X':1},'cards':{'X':{'do':[{'damage':1},"
                  "{'give':'X'}]}}}",
                  "{'odds':'1/1'}");
}

TEST(a_line_that_outgrows_the_memory_blames_the_memory)
{
    const char *long_line = "'ask':'cards.odds','health':1200,'enemy_minions':[9999],'threads':1,"
                            "'hand':{'X':1},'cards':{'X':{'do':[{'missiles':1200}]}}";
    json_t *answer = test_ask("{%s,'max_megabytes':1}", long_line);
    assert_string_equal(json_string_value(json_object_get(answer, "stopped")), "max_megabytes");
    json_decref(answer);
    answer = test_ask("{%s,'max_megabytes':512}", long_line);
    assert_true(json_is_true(json_object_get(answer, "exact")));
    json_decref(answer);
}

TEST(odds_may_need_hundreds_of_bits)
{
    assert_answer("{'ask':'cards.odds','health':150,'enemy_minions':[999],'hand':{'X':1},"
                  "'cards':{'X':{'do':[{'missiles':150}]}}}",
                  "{'odds':'1/1427247692705959881058285969449495136382746624'}");
}

/* Asks about the benchmark's dig from an opening hand. */
static void solve_dig(solve_options options, search_stop expected, mpq_t lower, mpq_t upper)
{
    FILE *file = fopen(OUTS_SOURCE_DIR "/bench/positions/digging.jsonl", "r");
    assert_non_null(file);
    json_decref(json_loadf(file, JSON_DISABLE_EOF_CHECK, NULL));
    json_t *line = json_loadf(file, JSON_DISABLE_EOF_CHECK, NULL);
    fclose(file);
    position turn;
    solution solved;
    failure why;
    position_of_json(&turn, json_object_get(line, "request"));
    assert_true(cards_solve(&turn, &options, &solved, &why));
    assert_int_equal(solved.stop, expected);
    assert_true(solved.states <= options.budget.max_states);
    mpq_set(lower, solved.odds.lower);
    mpq_set(upper, solved.odds.upper);
    solution_clear(&solved);
    position_clear(&turn);
    json_decref(line);
}

/* In little memory it gives way to the general search. */
TEST(a_simple_dig_keeps_to_its_budget)
{
    mpq_t truth;
    odds_range odds;
    mpq_init(truth);
    odds_range_init(&odds);
    solve_dig(on_threads(3), SEARCH_FINISHED, truth, odds.upper);
    solve_options small = on_threads(1);
    small.budget.max_megabytes = 4;
    solve_dig(small, SEARCH_FINISHED, odds.lower, odds.upper);
    assert_true(mpq_equal(odds.lower, truth));
    /* The odds need more than one turn, so they are taken up again after the outs. */
    solve_options in_turns = on_threads(1);
    in_turns.outs = true;
    solve_dig(in_turns, SEARCH_FINISHED, odds.lower, odds.upper);
    assert_true(mpq_equal(odds.lower, truth));
    solve_options brief = on_threads(1);
    brief.budget.max_states = 3000;
    solve_dig(brief, SEARCH_OUT_OF_STATES, odds.lower, odds.upper);
    assert_true(mpq_cmp(odds.lower, truth) < 0 && mpq_cmp(truth, odds.upper) < 0);
    brief = on_threads(1);
    brief.budget.max_seconds = 0;
    solve_dig(brief, SEARCH_OUT_OF_TIME, odds.lower, odds.upper);
    odds_range_clear(&odds);
    mpq_clear(truth);
}

/* The first file's turn is searched, and the second's is a simple dig. */
TEST(odds_that_take_all_the_budget_leave_some_for_the_outs)
{
    static const char *const files[] = {OUTS_SOURCE_DIR "/bench/positions/turns.jsonl",
                                        OUTS_SOURCE_DIR "/bench/positions/digging.jsonl"};
    for (size_t i = 0; i < COUNT_OF(files); i++) {
        json_t *line = json_load_file(files[i], JSON_DISABLE_EOF_CHECK, NULL);
        json_t *request = json_object_get(line, "request");
        json_object_update_new(request, test_json("{'outs':true,'threads':1,'max_states':60000}"));
        outs_engine *engine = outs_engine_new();
        json_t *answer = test_ask_engine(engine, request);
        json_t *outs = json_object_get(answer, "out_bounds");
        assert_int_equal(json_integer_value(json_object_get(answer, "states")), 60000);
        assert_true(json_object_size(outs) >= 8);
        size_t above_0 = 0;
        for (void *at = json_object_iter(outs); at; at = json_object_iter_next(outs, at)) {
            above_0 += strcmp(json_string_value(json_array_get(json_object_iter_value(at), 0)),
                              "0/1") != 0;
        }
        assert_int_equal(above_0, json_object_size(outs));
        json_decref(answer);
        json_decref(line);
        outs_engine_free(engine);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bounds_tighten_as_the_budget_grows),
        cmocka_unit_test(one_thread_always_takes_the_same_states_and_a_small_memo_more),
        cmocka_unit_test(threads_agree),
        cmocka_unit_test(cancelling_and_the_clock_stop_it),
        cmocka_unit_test(the_closed_form_obeys_the_limits),
        cmocka_unit_test(endless_lines_end_in_bounds),
        cmocka_unit_test(a_line_that_outgrows_the_memory_blames_the_memory),
        cmocka_unit_test(odds_may_need_hundreds_of_bits),
        cmocka_unit_test(a_simple_dig_keeps_to_its_budget),
        cmocka_unit_test(odds_that_take_all_the_budget_leave_some_for_the_outs),
    };
    return cmocka_run_group_tests(tests, read_turn, clear_turn);
}
