/* Rounds of walks, ever longer. Most go all out for the exact odds. The others sweep the whole tree
 * with less effort, which tightens the bounds that an early stop leaves. */
#include "cards/search/search.h"

#include <stdlib.h>

#include "cards/search/upkeep.h"

enum {
    FIRST_ROUND = 128,
    LONGEST_ROUND = 1 << 17,
    LEAST_SHARED_ROUND = 1 << 10,
    STATES_PER_SWEPT_STATE = 8,
    LEAST_WALKER_BYTES = 12 << 20,
    USUAL_STACK_BYTES = 1 << 18,
    MOST_STACK_BYTES = 16 << 20,
    LEAST_MEMO_BYTES = 1 << 16
};

static const double report_seconds = 0.1;

static uint64_t least_bytes(uint64_t first, uint64_t second)
{
    return first < second ? first : second;
}

static void walker_free(walker *gone)
{
    if (gone) {
        hope_clear(&gone->hoping);
        free(gone->stack);
        free(gone->too_wide);
        free(gone->results);
        free(gone);
    }
}

static walker *walker_new(search *run, uint32_t number)
{
    walker *made = calloc(1, sizeof *made);
    if (!made) {
        return NULL;
    }
    /* The goal's own node must always fit. */
    size_t least = 2 * (size_t)run->rules.state_size + 4 * sizeof run->whole;
    uint64_t small_stack = least_bytes(run->walker_bytes / 2, USUAL_STACK_BYTES);
    size_t stack =
        least + (size_t)least_bytes(small_stack + run->walker_bytes / 16, MOST_STACK_BYTES);
    made->run = run;
    made->number = number;
    made->stack = malloc(stack);
    made->too_wide = malloc(run->rules.state_size);
    if (!hope_init(&made->hoping, &run->rules, run->walker_bytes - (stack - least)) ||
        !made->stack || !made->too_wide) {
        walker_free(made);
        return NULL;
    }
    made->end = made->stack + stack;
    return made;
}

/* An eighth is left for the program around the search. The walkers get a quarter, or more of a
 * small budget, since a hopeful game that doesn't fit costs far more states than a full memo does.
 */
static void share_out_memory(search *run)
{
    uint64_t bytes = least_bytes(run->options->max_megabytes, UINT32_MAX) << 20;
    uint64_t for_walkers = least_bytes(bytes / 8 * 5, LEAST_WALKER_BYTES);
    for_walkers = for_walkers > bytes / 4 ? for_walkers : bytes / 4;
    uint64_t threads =
        least_bytes(watch_threads(&run->options->watcher), for_walkers / LEAST_WALKER_BYTES);
    run->most_threads = threads > 0 ? (uint32_t)threads : 1;
    run->walker_bytes = for_walkers / run->most_threads;
    run->memo_bytes = bytes / 8 * 7 - for_walkers;
}

search *search_new(const game *rules, const solve_options *options, const odds_range *headline)
{
    search *made = calloc(1, sizeof *made);
    if (!made) {
        return NULL;
    }
    made->rules = *rules;
    made->rules.kind_count = rules->searched_kinds;
    made->options = options;
    made->headline = headline;
    made->started = made->reported = clock_seconds();
    share_out_memory(made);
    if (!upkeep_start(made)) {
        search_free(made);
        return NULL;
    }
    made->stop = made->memo_bytes < LEAST_MEMO_BYTES ? SOLVE_OUT_OF_MEMORY : SOLVE_FINISHED;
    return made;
}

void search_free(search *gone)
{
    if (!gone) {
        return;
    }
    for (uint32_t i = 0; i < gone->ready_threads; i++) {
        walker_free(gone->walkers[i]);
    }

    packing_clear(&gone->form);
    memo_clear(&gone->known);
    free(gone);
}

solve_stop search_stop(const search *run)
{
    return run->stop;
}

uint64_t search_states(const search *run)
{
    return run->states;
}

void search_look_up(search *run)
{
    const watch *watcher = &run->options->watcher;
    double now = clock_seconds();
    if (now - run->reported >= report_seconds) {
        run->reported = now;
        watch_report(watcher, &(outs_progress){.seconds = now - run->started,
                                               .done = -1,
                                               .states = run->states,
                                               .lower = mpq_get_d(run->headline->lower),
                                               .upper = mpq_get_d(run->headline->upper)});
    }
    if (now - run->started >= run->options->max_seconds) {
        run->stop = SOLVE_OUT_OF_TIME;
    } else if (watch_cancelled(watcher)) {
        run->stop = SOLVE_CANCELLED;
    }
    if (run->stop != SOLVE_FINISHED) {
        atomic_store(&run->round_over, true);
    }
}

static bool ready_walkers(search *run, uint64_t states)
{
    run->threads = states < LEAST_SHARED_ROUND || run->stop ? 1 : run->most_threads;
    for (; run->ready_threads < run->threads; run->ready_threads++) {
        run->walkers[run->ready_threads] = walker_new(run, run->ready_threads);
        if (!run->walkers[run->ready_threads]) {
            return false;
        }
    }
    for (uint32_t i = 0; i < run->threads; i++) {
        walker *ready = run->walkers[i];
        free(ready->results);
        ready->results = malloc(2 * (size_t)run->goal_count * run->width * sizeof(limb));
        ready->claimed = 0;
        ready->states = 0;
        ready->walked = ready->finished = false;
        if (!ready->results) {
            return false;
        }
    }
    return true;
}

static void walk(void *context, uint32_t number)
{
    search *run = context;
    run->walkers[number]->walked = true;
    walk_goals(run->walkers[number]);
}

static void tighten(const search *run, const limb *share, mpq_t bound, int better, mpq_t scratch)
{
    mpz_import(mpq_numref(scratch), run->width, -1, sizeof(limb), 0, 0, share);
    mpz_import(mpq_denref(scratch), run->width, -1, sizeof(limb), 0, 0, run->whole);
    int order = mpq_cmp(scratch, bound);
    if (better > 0 ? order > 0 : order < 0) {
        mpq_canonicalize(scratch);
        mpq_swap(bound, scratch);
    }
}

static void collect(search *run, const walker *from)
{
    mpq_t scratch;
    mpq_init(scratch);
    for (uint32_t i = 0; i < run->goal_count; i++) {
        const limb *lower = from->results + 2 * (size_t)i * run->width;
        tighten(run, lower, run->goals[i].odds->lower, 1, scratch);
        tighten(run, lower + run->width, run->goals[i].odds->upper, -1, scratch);
    }
    mpq_clear(scratch);
    run->states += from->states;
}

static bool play_round(search *run, uint64_t states, bool *finished)
{
    uint64_t most = run->options->max_states;
    uint64_t left = run->stop || run->states >= most ? 0 : most - run->states;
    if (!upkeep_make_room(run, &states) || !ready_walkers(run, states)) {
        return false;
    }
    run->budget = (int64_t)(states < left ? states : left);
    run->round_over = left == 0;
    parallel_run(run->threads, walk, run);
    *finished = false;
    for (uint32_t i = 0; i < run->threads; i++) {
        if (run->walkers[i]->walked) {
            collect(run, run->walkers[i]);
            *finished |= run->walkers[i]->finished;
        }
    }
    for (uint32_t i = 0; i < run->threads; i++) {
        if (!upkeep_serve(run, run->walkers[i])) {
            return false;
        }
    }
    return true;
}

/* The open goal with the highest lower bound, or upper bound: each decides that bound of the best.
 */
static uint32_t most_pressing_goal(const search *run, bool by_upper)
{
    uint32_t pressing = 0;
    mpq_srcptr highest = NULL;
    for (uint32_t i = 0; i < run->goal_count; i++) {
        const odds_range *odds = run->goals[i].odds;
        mpq_srcptr bound = by_upper ? odds->upper : odds->lower;
        if (!mpq_equal(odds->lower, odds->upper) && (!highest || mpq_cmp(bound, highest) > 0)) {
            pressing = i;
            highest = bound;
        }
    }
    return pressing;
}

static void settle_best(search *run)
{
    for (uint32_t i = 0; run->best && i < run->goal_count; i++) {
        const odds_range *odds = run->goals[i].odds;
        if (mpq_cmp(odds->lower, run->best->lower) > 0) {
            mpq_set(run->best->lower, odds->lower);
        }
        if (i == 0 || mpq_cmp(odds->upper, run->best->upper) > 0) {
            mpq_set(run->best->upper, odds->upper);
        }
    }
}

static bool all_exact(const search *run)
{
    for (uint32_t i = 0; i < run->goal_count; i++) {
        if (!mpq_equal(run->goals[i].odds->lower, run->goals[i].odds->upper)) {
            return false;
        }
    }
    return true;
}

bool search_solve(search *run, const goal *goals, uint32_t count, odds_range *best)
{
    uint64_t first_state = run->states;
    uint64_t swept = 0;
    uint8_t sweep_effort = 1;
    bool was_stopped = run->stop != SOLVE_FINISHED;
    bool too_deep = false;
    run->goals = goals;
    run->goal_count = count;
    run->best = best;
    uint32_t rounds = 0;
    do {
        uint64_t before = run->states;
        uint64_t spent = before - first_state;
        uint64_t states = FIRST_ROUND + spent / 4;
        uint64_t sweep_share = sweep_effort == 1 ? spent / 2 : spent / STATES_PER_SWEPT_STATE;
        bool sweeps = swept < sweep_share && sweep_effort < WALK_FULL_EFFORT;
        bool finished = false;
        run->seeks_wins = !sweeps && rounds++ % 2 == 0;
        run->first_goal = most_pressing_goal(run, !run->seeks_wins);
        run->effort = sweeps ? sweep_effort : WALK_FULL_EFFORT;
        if (!play_round(run, states < LONGEST_ROUND ? states : LONGEST_ROUND, &finished)) {
            return false;
        }
        settle_best(run);
        swept += sweeps ? run->states - before : 0;
        sweep_effort += sweeps && finished;
        too_deep = !sweeps && finished;
        if (!run->stop && run->states >= run->options->max_states) {
            run->stop = SOLVE_OUT_OF_STATES;
        }
    } while (!run->stop && !too_deep && !all_exact(run));
    if (all_exact(run) && !was_stopped) {
        run->stop = SOLVE_FINISHED;
    } else if (!run->stop) {
        run->stop = SOLVE_TOO_DEEP;
    }
    return true;
}
