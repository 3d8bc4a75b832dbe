/* Walks of growing effort bound the odds. When no more effort can help, the exact odds follow. */
#include "cards/counted/dig/digger.h"

#include <stdlib.h>

#include "cards/counted/dig/dig_run.h"
#include "cards/counted/dig/dig_symmetry.h"
#include "cards/counted/dig/induction/induction.h"

enum {
    FIRST_EFFORT = 6,
    LEAST_STEP = 2,
    SKETCH_LEAD = 5, /* many states of the turn share one of a sketch */
    NARROW_GAP = DIG_SURE >> 7,
    INDUCTION_GAP = DIG_SURE >> 5,
    FIRST_SHARE = 16, /* the induction's states for each one of the walks */
    NARROW_SHARE = 64,
    MOST_EFFORT = 1 << 16,
    LONG_WORK_STATES = 20000
};

struct digger {
    dig_run shared;
    uint64_t induction_credit; /* in states */
    bool is_long;              /* enough to be worth the ceiling, the induction and more threads */
    const search_goal *goals;
    uint32_t goal_count;
    int32_t effort;
    uint32_t gap; /* the widest between a goal's bounds */
    atomic_bool round_finished;
};

bool digger_new(digger **made, const game *rules, const search_budget *budget, bool induces,
                const odds_range *headline)
{
    digger *run = calloc(1, sizeof *run);
    *made = NULL;
    if (!run) {
        return false;
    }
    if (!dig_game_init(&run->shared.dig, rules) || !dig_run_plan(&run->shared, budget, headline)) {
        free(run);
        return true;
    }
    dig_find_swaps(&run->shared.dig);
    run->induction_credit = induces ? INT64_MAX : 0;
    *made = run;
    return dig_run_start(&run->shared);
}

void digger_free(digger *gone)
{
    if (gone) {
        dig_run_clear(&gone->shared);
        free(gone);
    }
}

search_stop digger_stopped(const digger *run)
{
    return run->shared.stop;
}

uint64_t digger_states(const digger *run)
{
    return run->shared.states;
}

static void start_round(digger *run, uint64_t most_states)
{
    dig_run_start_round(&run->shared, most_states);
    run->round_finished = false;
    for (uint32_t i = 0; i < run->shared.ready_threads; i++) {
        run->shared.walkers[i]->is_long = run->is_long;
        run->shared.walkers[i]->sketch_lead = run->gap < NARROW_GAP ? 0 : SKETCH_LEAD;
    }
}

static dig_branch walk_goal(digger *run, dig_walker *self, const search_goal *goal, int32_t effort)
{
    return dig_walk(self, dig_state_of(&run->shared.dig, goal->from), effort);
}

static void walk_goals(void *context, uint32_t number)
{
    digger *run = context;
    dig_walker *self = run->shared.walkers[number];
    for (uint32_t i = 0; i < run->goal_count; i++) {
        walk_goal(run, self, &run->goals[(i + number) % run->goal_count], run->effort);
    }
    if (!self->ended) {
        run->round_finished = true;
    }
    run->shared.round_over = true;
}

static void tighten(mpq_t bound, uint32_t found, int better)
{
    mpq_t odds;
    mpq_init(odds);
    mpq_set_ui(odds, found, DIG_SURE);
    mpq_canonicalize(odds);
    if (mpq_cmp(odds, bound) * better > 0) {
        mpq_swap(odds, bound);
    }
    mpq_clear(odds);
}

/* Passes the bounds on to the goals. Returns whether more effort could tighten any. */
static bool collect(digger *run, odds_range *best)
{
    bool is_open = false;
    run->gap = 0;
    for (uint32_t i = 0; i < run->goal_count; i++) {
        dig_bounds found = walk_goal(run, run->shared.walkers[0], &run->goals[i], 0).bounds;
        tighten(run->goals[i].odds->lower, found.lower, 1);
        tighten(run->goals[i].odds->upper, found.upper, -1);
        run->gap = found.upper - found.lower > run->gap ? found.upper - found.lower : run->gap;
        is_open |= found.effort < DIG_FULL_EFFORT;
    }
    search_settle_best(run->goals, run->goal_count, best);
    return is_open;
}

static bool ready_for_long_work(digger *run)
{
    run->is_long = true;
    run->shared.may_induce = !run->shared.dig.has_top;
    return (run->shared.dig.has_top || dig_ceiling_fill(&run->shared.ceiling, &run->shared.dig,
                                                        dig_run_bytes_left(&run->shared) / 4)) &&
           dig_run_add_threads(&run->shared);
}

static void induce_goals(void *context, uint32_t number)
{
    digger *run = context;
    for (uint32_t i = 0; i < run->goal_count; i++) {
        const search_goal *goal = &run->goals[(i + number) % run->goal_count];
        dig_induce(&run->shared.exact, run->shared.walkers[number],
                   dig_state_of(&run->shared.dig, goal->from), NULL);
    }
    run->shared.round_over = true;
}

static bool is_solved(const digger *run)
{
    bool all_exact = true;
    for (uint32_t i = 0; i < run->goal_count; i++) {
        all_exact = all_exact && odds_range_is_exact(run->goals[i].odds);
    }
    return all_exact;
}

/* Passes on the exact odds that the induction has found. */
static void collect_exact(digger *run)
{
    start_round(run, 0);
    for (const search_goal *goal = run->goals; goal < run->goals + run->goal_count; goal++) {
        dig_state from = dig_state_of(&run->shared.dig, goal->from);
        if (dig_induce(&run->shared.exact, run->shared.walkers[0], from, goal->odds->lower)) {
            mpq_set(goal->odds->upper, goal->odds->lower);
        }
    }
}

/* Spends the induction's credit. More threads join it only after a first round. */
static bool induce(digger *run)
{
    for (bool shares = false; run->shared.may_induce && run->induction_credit > 0 &&
                              !run->shared.stop && !is_solved(run);
         shares = true) {
        uint64_t bytes =
            dig_table_bytes(&run->shared.exact) + dig_run_bytes_left(&run->shared) / 8 * 7;
        if (!dig_table_prepare(&run->shared.exact, &run->shared.dig, run->shared.ready_threads,
                               bytes)) {
            dig_run_give_up_induction(&run->shared);
            break;
        }
        uint64_t left = run->induction_credit;
        start_round(run, shares || left < LONG_WORK_STATES ? left : LONG_WORK_STATES);
        parallel_run(shares ? run->shared.ready_threads : 1, induce_goals, run);
        run->induction_credit -= dig_run_end_round(&run->shared);
        collect_exact(run);
        if (!dig_run_grow_full_memos(&run->shared)) {
            return false;
        }
    }
    return true;
}

/* Each walk should cost a few times the last, so the step grows while they don't. Once the bounds
 * will do, the walks earn states for the induction. If there is none, a walk that is cut short
 * loses little, so they hurry to the last. */
static bool deepen(digger *run, odds_range *best)
{
    uint64_t spent = 0;
    uint64_t before = 0;
    uint64_t paid = 0;
    int32_t step = LEAST_STEP;
    run->effort = FIRST_EFFORT;
    start_round(run, UINT64_MAX);
    while (collect(run, best) && !run->shared.stop && run->effort < MOST_EFFORT) {
        if ((run->shared.states > LONG_WORK_STATES || run->induction_credit > 0) && !run->is_long &&
            !ready_for_long_work(run)) {
            return false;
        }
        if (run->shared.may_induce && run->gap < INDUCTION_GAP) {
            run->induction_credit +=
                (run->gap < NARROW_GAP ? NARROW_SHARE : FIRST_SHARE) * (spent - paid);
            paid = spent;
        }
        if (!induce(run)) {
            return false;
        }
        if (run->shared.may_induce && is_solved(run)) {
            break;
        }
        start_round(run, UINT64_MAX);
        parallel_run(spent > LONG_WORK_STATES ? run->shared.ready_threads : 1, walk_goals, run);
        spent += dig_run_end_round(&run->shared);
        if (!dig_run_grow_full_memos(&run->shared)) {
            return false;
        }
        if (run->round_finished) {
            step = run->gap < NARROW_GAP && !run->shared.may_induce ? 2 * step
                   : spent < 2 * before                             ? step + 1
                                        : most_of(step - LEAST_STEP, LEAST_STEP);
            before = spent;
            run->effort += step;
        }
    }
    return true;
}

static bool make_exact(digger *run, const search_goal *goal)
{
    dig_walker *walker = run->shared.walkers[0];
    start_round(run, UINT64_MAX);
    run->shared.sums.most_bytes =
        dig_exact_bytes(&run->shared.sums) + dig_run_bytes_left(&run->shared);
    dig_branch root = walk_goal(run, walker, goal, 0);
    bool solved = dig_exact_odds(&run->shared.sums, walker, &root, goal->odds->lower);
    dig_run_end_round(&run->shared);
    if (solved) {
        mpq_set(goal->odds->upper, goal->odds->lower);
    } else if (!run->shared.stop) {
        run->shared.stop = SEARCH_OUT_OF_MEMORY;
    }
    return !run->shared.sums.out_of_memory;
}

static bool solve_goals(digger *run, const search_goal *goals, uint32_t count, odds_range *best)
{
    bool was_stopped = run->shared.stop != SEARCH_FINISHED;
    run->goals = goals;
    run->goal_count = count;
    if (!deepen(run, best)) {
        return false;
    }
    for (uint32_t i = 0; i < count; i++) {
        if (!odds_range_is_exact(goals[i].odds) && !make_exact(run, &goals[i])) {
            return false;
        }
    }
    search_settle_best(run->goals, run->goal_count, best);
    run->shared.stop = is_solved(run) && !was_stopped ? SEARCH_FINISHED : run->shared.stop;
    return true;
}

/* The end of a turn looks to the work like the end of the budget. */
bool digger_take_turn(digger *run, search_turn *turn, uint32_t shares, const search_goal *goals,
                      uint32_t count, odds_range *best)
{
    dig_run *shared = &run->shared;
    uint64_t budget = shared->limits.max_states;
    uint64_t end = shared->states + 1 + turn->states / shares;
    shared->limits.max_states = turn->states > 0 && end < budget ? end : budget;
    bool done = solve_goals(run, goals, count, best);
    shared->limits.max_states = budget;
    if (shared->stop == SEARCH_OUT_OF_STATES && shared->states < budget) {
        shared->stop = SEARCH_FINISHED;
        turn->wants_more = true;
    }
    return done;
}
