/* Walks of growing effort bound the odds. When no more effort can help, the exact odds follow. */
#include "cards/counted/dig/digger.h"

#include <stdlib.h>

#include "cards/counted/dig/dig_exact.h"
#include "cards/counted/dig/dig_symmetry.h"
#include "cards/counted/dig/induction/induction.h"
#include "core/parallel.h"

enum {
    FIRST_CAPACITY = 256,
    FIRST_EFFORT = 6,
    LEAST_STEP = 2,
    SKETCH_LEAD = 5, /* many states of the turn share one of a sketch */
    NARROW_GAP = DIG_SURE >> 7,
    INDUCTION_GAP = DIG_SURE >> 5,
    FIRST_SHARE = 16, /* the induction's states for each one of the walks */
    NARROW_SHARE = 64,
    MOST_EFFORT = 1 << 16,
    STATES_PER_CLAIM = 256,
    LONG_WORK_STATES = 20000
};

static const double report_seconds = 0.1;

struct digger {
    dig_game dig;
    search_budget limits;
    const odds_range *headline;
    double started, reported;
    uint64_t states, most_bytes;
    search_stop stop;
    memo known[DIG_FOCUSES];
    dig_exact sums;
    dig_ceiling ceiling;
    dig_table exact;
    uint64_t induction_credit; /* in states */
    bool is_long;              /* enough to be worth the ceiling, the induction and more threads */
    bool may_induce;
    dig_walker *walkers[PARALLEL_MOST_THREADS];
    uint32_t ready_threads, most_threads;

    const search_goal *goals;
    uint32_t goal_count;
    int32_t effort;
    uint32_t gap; /* the widest between a goal's bounds */
    _Atomic int64_t allowance;
    atomic_bool round_over, round_finished;
};

static void check_watch(digger *run)
{
    double now = clock_seconds();
    if (now - run->reported >= report_seconds) {
        run->reported = now;
        watch_report(&run->limits.watcher,
                     &(outs_progress){.seconds = now - run->started,
                                      .done = -1,
                                      .states = run->states + run->walkers[0]->states,
                                      .lower = mpq_get_d(run->headline->lower),
                                      .upper = mpq_get_d(run->headline->upper)});
    }
    if (now - run->started >= run->limits.max_seconds) {
        run->stop = SEARCH_OUT_OF_TIME;
    } else if (watch_cancelled(&run->limits.watcher)) {
        run->stop = SEARCH_CANCELLED;
    }
    if (run->stop) {
        run->round_over = true;
    }
}

static bool may_go_on(dig_walker *self)
{
    digger *run = self->context;
    if (self->claimed == 0) {
        if (self->number == 0) {
            check_watch(run);
        }
        int64_t left = run->round_over ? 0 : atomic_fetch_sub(&run->allowance, STATES_PER_CLAIM);
        self->claimed = left <= 0 ? 0 : left < STATES_PER_CLAIM ? left : STATES_PER_CLAIM;
        self->ended |= self->claimed == 0;
    }
    self->claimed -= !self->ended;
    self->states += !self->ended;
    return !self->ended;
}

static size_t stack_bytes(const dig_game *dig)
{
    return (size_t)dig->most_depth * dig_most_children(dig) * sizeof(dig_branch);
}

/* One block holds the walker, its stack and its scratch state. */
static bool add_walker(digger *run)
{
    size_t stack = stack_bytes(&run->dig);
    dig_walker *made = calloc(1, sizeof *made + stack + run->dig.rules->state_size);
    if (!made) {
        return false;
    }
    made->known = run->known;
    made->ceiling = &run->ceiling;
    made->number = run->ready_threads;
    made->may_go_on = may_go_on;
    made->context = run;
    made->top = (dig_branch *)(made + 1);
    made->goal.dig = &run->dig;
    made->goal.scratch = (turn_state *)((char *)(made + 1) + stack);
    run->walkers[run->ready_threads++] = made;
    return true;
}

static bool shape_memo(memo *known, uint32_t capacity)
{
    return memo_shape(known, memo_fixed_form(DIG_KEY_WORDS, 1), capacity, NULL, NULL);
}

bool digger_new(digger **made, const game *rules, const search_budget *budget, bool induces,
                const odds_range *headline)
{
    digger *run = calloc(1, sizeof *run);
    *made = NULL;
    if (!run) {
        return false;
    }
    /* An eighth is left for the program around the search, and as much for the threads. */
    uint64_t eighth = (budget->max_megabytes < UINT32_MAX ? budget->max_megabytes : UINT32_MAX)
                      << 17;
    if (!dig_game_init(&run->dig, rules) || stack_bytes(&run->dig) + sizeof(dig_walker) > eighth) {
        free(run);
        return true;
    }
    dig_find_swaps(&run->dig);
    uint64_t threads = eighth / (stack_bytes(&run->dig) + sizeof(dig_walker));
    run->most_threads = watch_threads(&budget->watcher);
    run->most_threads = threads < run->most_threads ? (uint32_t)threads : run->most_threads;
    run->most_bytes = 6 * eighth;
    run->induction_credit = induces ? INT64_MAX : 0;
    run->limits = *budget;
    run->headline = headline;
    run->started = run->reported = clock_seconds();
    *made = run;
    bool ready = dig_exact_init(&run->sums) && add_walker(run);
    for (int32_t focus = 0; focus < DIG_FOCUSES; focus++) {
        ready = ready && shape_memo(&run->known[focus], FIRST_CAPACITY);
    }
    return ready;
}

void digger_free(digger *gone)
{
    if (gone) {
        for (uint32_t i = 0; i < gone->ready_threads; i++) {
            free(gone->walkers[i]);
        }
        for (int32_t focus = 0; focus < DIG_FOCUSES; focus++) {
            memo_clear(&gone->known[focus]);
        }
        dig_exact_clear(&gone->sums);
        dig_table_clear(&gone->exact);
        dig_ceiling_clear(&gone->ceiling);
        free(gone);
    }
}

search_stop digger_stopped(const digger *run)
{
    return run->stop;
}

uint64_t digger_states(const digger *run)
{
    return run->states;
}

static uint64_t bytes_left(const digger *run)
{
    uint64_t entries = 0;
    for (int32_t focus = 0; focus < DIG_FOCUSES; focus++) {
        entries += run->known[focus].capacity;
    }
    uint64_t used = entries * (DIG_KEY_WORDS + 3) * sizeof(uint64_t) + dig_exact_bytes(&run->sums) +
                    dig_table_bytes(&run->exact) + run->ceiling.bytes;
    return used < run->most_bytes ? run->most_bytes - used : 0;
}

static void give_up_induction(digger *run)
{
    dig_table_clear(&run->exact);
    run->may_induce = false;
}

static bool grow_memo(digger *run, memo *full)
{
    if (memo_fitting(bytes_left(run), DIG_KEY_WORDS + 1) < FIRST_CAPACITY) {
        give_up_induction(run);
    }
    uint32_t more = memo_fitting(bytes_left(run), DIG_KEY_WORDS + 1);
    uint32_t most = memo_fitting(run->most_bytes, DIG_KEY_WORDS + 1) - full->capacity;
    more = more < most ? more : most;
    more = more < 2 * full->capacity ? more : 2 * full->capacity;
    if (more < FIRST_CAPACITY) {
        run->stop = run->stop ? run->stop : SEARCH_OUT_OF_MEMORY;
        return true;
    }
    return shape_memo(full, full->capacity + more);
}

static bool grow_full_memos(digger *run)
{
    for (memo *known = run->known; known < run->known + DIG_FOCUSES; known++) {
        if (memo_room(known) == 0 && !grow_memo(run, known)) {
            return false;
        }
    }
    return true;
}

static void start_round(digger *run, uint64_t most_states)
{
    uint64_t left = run->stop ? 0 : run->limits.max_states - run->states;
    left = left < most_states ? left : most_states;
    run->allowance = left < INT64_MAX ? (int64_t)left : INT64_MAX;
    run->round_over = run->round_finished = false;
    for (uint32_t i = 0; i < run->ready_threads; i++) {
        dig_walker *walker = run->walkers[i];
        walker->ended = false;
        walker->claimed = 0;
        walker->is_long = run->is_long;
        walker->sketch_lead = run->gap < NARROW_GAP ? 0 : SKETCH_LEAD;
    }
}

/* Returns the round's states. */
static uint64_t end_round(digger *run)
{
    uint64_t before = run->states;
    for (uint32_t i = 0; i < run->ready_threads; i++) {
        run->states += run->walkers[i]->states;
        run->walkers[i]->states = 0;
    }
    if (!run->stop && run->states >= run->limits.max_states) {
        run->stop = SEARCH_OUT_OF_STATES;
    }
    return run->states - before;
}

static dig_branch walk_goal(digger *run, dig_walker *self, const search_goal *goal, int32_t effort)
{
    return dig_walk(self, dig_state_of(&run->dig, goal->from), effort);
}

static void walk_goals(void *context, uint32_t number)
{
    digger *run = context;
    dig_walker *self = run->walkers[number];
    for (uint32_t i = 0; i < run->goal_count; i++) {
        walk_goal(run, self, &run->goals[(i + number) % run->goal_count], run->effort);
    }
    if (!self->ended) {
        run->round_finished = true;
    }
    run->round_over = true;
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
        dig_bounds found = walk_goal(run, run->walkers[0], &run->goals[i], 0).bounds;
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
    bool ready =
        run->dig.has_top || dig_ceiling_fill(&run->ceiling, &run->dig, bytes_left(run) / 4);
    while (ready && run->ready_threads < run->most_threads) {
        ready = add_walker(run);
    }
    run->is_long = true;
    run->may_induce = !run->dig.has_top;
    return ready;
}

static void induce_goals(void *context, uint32_t number)
{
    digger *run = context;
    for (uint32_t i = 0; i < run->goal_count; i++) {
        const search_goal *goal = &run->goals[(i + number) % run->goal_count];
        dig_induce(&run->exact, run->walkers[number], dig_state_of(&run->dig, goal->from), NULL);
    }
    run->round_over = true;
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
        dig_state from = dig_state_of(&run->dig, goal->from);
        if (dig_induce(&run->exact, run->walkers[0], from, goal->odds->lower)) {
            mpq_set(goal->odds->upper, goal->odds->lower);
        }
    }
}

/* Spends the induction's credit. More threads join it only after a first round. */
static bool induce(digger *run)
{
    for (bool shares = false;
         run->may_induce && run->induction_credit > 0 && !run->stop && !is_solved(run);
         shares = true) {
        uint64_t bytes = dig_table_bytes(&run->exact) + bytes_left(run) / 8 * 7;
        if (!dig_table_prepare(&run->exact, &run->dig, run->ready_threads, bytes)) {
            give_up_induction(run);
            break;
        }
        uint64_t left = run->induction_credit;
        start_round(run, shares || left < LONG_WORK_STATES ? left : LONG_WORK_STATES);
        parallel_run(shares ? run->ready_threads : 1, induce_goals, run);
        run->induction_credit -= end_round(run);
        collect_exact(run);
        if (!grow_full_memos(run)) {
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
    while (collect(run, best) && !run->stop && run->effort < MOST_EFFORT) {
        if ((run->states > LONG_WORK_STATES || run->induction_credit > 0) && !run->is_long &&
            !ready_for_long_work(run)) {
            return false;
        }
        if (run->may_induce && run->gap < INDUCTION_GAP) {
            run->induction_credit +=
                (run->gap < NARROW_GAP ? NARROW_SHARE : FIRST_SHARE) * (spent - paid);
            paid = spent;
        }
        if (!induce(run)) {
            return false;
        }
        if (run->may_induce && is_solved(run)) {
            break;
        }
        start_round(run, UINT64_MAX);
        parallel_run(spent > LONG_WORK_STATES ? run->ready_threads : 1, walk_goals, run);
        spent += end_round(run);
        if (!grow_full_memos(run)) {
            return false;
        }
        if (run->round_finished) {
            step = run->gap < NARROW_GAP && !run->may_induce ? 2 * step
                   : spent < 2 * before                      ? step + 1
                                        : most_of(step - LEAST_STEP, LEAST_STEP);
            before = spent;
            run->effort += step;
        }
    }
    return true;
}

static bool make_exact(digger *run, const search_goal *goal)
{
    dig_walker *walker = run->walkers[0];
    start_round(run, UINT64_MAX);
    run->sums.most_bytes = dig_exact_bytes(&run->sums) + bytes_left(run);
    dig_branch root = walk_goal(run, walker, goal, 0);
    bool solved = dig_exact_odds(&run->sums, walker, &root, goal->odds->lower);
    end_round(run);
    if (solved) {
        mpq_set(goal->odds->upper, goal->odds->lower);
    } else if (!run->stop) {
        run->stop = SEARCH_OUT_OF_MEMORY;
    }
    return !run->sums.out_of_memory;
}

bool digger_solve(digger *run, const search_goal *goals, uint32_t count, odds_range *best)
{
    bool was_stopped = run->stop != SEARCH_FINISHED;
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
    run->stop = is_solved(run) && !was_stopped ? SEARCH_FINISHED : run->stop;
    return true;
}
