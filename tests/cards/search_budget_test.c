/* Budgets, memory, threads and callbacks, on a turn that takes tens of thousands of states. */
#include "cards/solve.h"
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
    options.watcher.threads = threads;
    return options;
}

/* Solves the turn, and checks why it stopped and that its bounds hold. The caller clears it. */
static void solve(solve_options options, solve_stop expected, solution *solved)
{
    failure why;
    mpq_t truth;
    mpq_init(truth);
    mpq_set_str(truth, TRUE_ODDS, 10);
    assert_true(cards_solve(&long_turn, &options, solved, &why));
    assert_int_equal(solved->stop, expected);
    assert_true(mpq_cmp(solved->odds.lower, truth) <= 0 && mpq_cmp(truth, solved->odds.upper) <= 0);
    assert_true(expected != SOLVE_FINISHED || mpq_equal(solved->odds.lower, solved->odds.upper));
    mpq_clear(truth);
}

static uint64_t states_to(solve_options options, solve_stop expected)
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
    for (options.max_states = 2000; options.max_states <= 32000; options.max_states *= 4) {
        solution solved;
        solve(options, SOLVE_OUT_OF_STATES, &solved);
        assert_int_equal(solved.states, options.max_states);
        assert_true(mpq_get_d(solved.odds.lower) > lower && mpq_get_d(solved.odds.upper) < upper);
        lower = mpq_get_d(solved.odds.lower);
        upper = mpq_get_d(solved.odds.upper);
        solution_clear(&solved);
    }
}

TEST(one_thread_always_takes_the_same_states_and_a_small_memo_more)
{
    solve_options options = on_threads(1);
    uint64_t states = states_to(options, SOLVE_FINISHED);
    assert_int_equal(states_to(options, SOLVE_FINISHED), states);
    assert_in_range(states, 16000, 60000);
    options.max_megabytes = 4;
    assert_true(states_to(options, SOLVE_FINISHED) > states);
}

TEST(threads_agree)
{

    states_to(on_threads(5), SOLVE_FINISHED);
}

static int cancel_at_third_call(void *calls)
{
    return ++*(int *)calls >= 3;
}

TEST(cancelling_and_the_clock_stop_it)
{
    int calls = 0;
    solve_options options = on_threads(1);
    options.watcher.cancel = cancel_at_third_call;
    options.watcher.cancel_context = &calls;
    options.curve = options.outs = options.plan = true;
    assert_in_range(states_to(options, SOLVE_CANCELLED), 1, 1000);
    options = on_threads(2);
    options.max_seconds = 0;
    assert_int_equal(states_to(options, SOLVE_OUT_OF_TIME), 0);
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

TEST(odds_may_need_hundreds_of_bits)
{
    assert_answer("{'ask':'cards.odds','health':150,'enemy_minions':[999],'hand':{'X':1},"
                  "'cards':{'X':{'do':[{'missiles':150}]}}}",
                  "{'odds':'1/1427247692705959881058285969449495136382746624'}");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(bounds_tighten_as_the_budget_grows),
        cmocka_unit_test(one_thread_always_takes_the_same_states_and_a_small_memo_more),
        cmocka_unit_test(threads_agree),
        cmocka_unit_test(cancelling_and_the_clock_stop_it),
        cmocka_unit_test(endless_lines_end_in_bounds),
        cmocka_unit_test(odds_may_need_hundreds_of_bits),
    };
    return cmocka_run_group_tests(tests, read_turn, clear_turn);
}
