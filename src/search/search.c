/* Rounds of walks, ever longer, until the odds are known or the budget is spent. */
#include "search/search.h"

#include <stdlib.h>

#include "search/upkeep.h"

enum {
    FIRST_ROUND = 128,
    TURN_GROWTH = 3,
    LONGEST_ROUND = 1 << 17,
    LEAST_SHARED_ROUND = 1 << 10,
    LEAST_WALKER_BYTES = 12 << 20,
    USUAL_STACK_BYTES = 1 << 18,
    LEAST_MEMO_BYTES = 1 << 16
};

static const double report_seconds = 0.1;
static const double overtime = 1.1;
static const double least_overtime_seconds = 0.03;
static const double close_gap = 1.0 / 32;

static uint64_t least_of(uint64_t first, uint64_t second)
{
    return first < second ? first : second;
}

static void walker_free(walker *gone)
{
    if (gone) {
        if (gone->thread) {
            gone->run->game.close(gone->thread);
        }
        free(gone->stack);
        free(gone->too_wide);
        free(gone->results);
        free(gone);
    }
}

static walker *walker_new(searcher *run, uint32_t number)
{
    walker *made = calloc(1, sizeof *made);
    if (!made) {
        return NULL;
    }
    /* The goal's own node must always fit. */
    size_t least = 2 * walk_node_bytes(run, NUMERATOR_MOST_WIDTH);
    uint64_t stack = run->game.needs_memory ? least_of(run->walker_bytes / 2, USUAL_STACK_BYTES) +
                                                  run->walker_bytes / 16
                                            : run->walker_bytes;
    made->run = run;
    made->number = number;
    made->thread = run->game.open(run->game.rules, run->walker_bytes - stack);
    stack = least + least_of(stack, SIZE_MAX / 16);
    made->stack = malloc((size_t)stack);
    made->too_wide = malloc(run->game.state_size);
    if (!made->thread || !made->stack || !made->too_wide) {
        walker_free(made);
        return NULL;
    }
    made->end = made->stack + stack;
    return made;
}

/* An eighth is left for the program around the search. The walkers get a quarter, or more of a
 * small budget, since a game's bound that doesn't fit costs far more states than a full memo does.
 */
static void divide_memory(searcher *run)
{
    uint64_t bytes = least_of(run->limits.max_megabytes, UINT32_MAX) << 20;
    uint64_t for_walkers = least_of(bytes / 8 * 5, LEAST_WALKER_BYTES);
    for_walkers = for_walkers > bytes / 4 ? for_walkers : bytes / 4;
    uint64_t threads =
        least_of(watch_threads(&run->limits.watcher), for_walkers / LEAST_WALKER_BYTES);
    run->most_threads = threads > 0 ? (uint32_t)threads : 1;
    run->walker_bytes = for_walkers / run->most_threads;
    run->memo_bytes = bytes / 8 * 7 - for_walkers;
}

searcher *search_new(const search_game *played, const search_budget *budget,
                     const odds_range *headline)
{
    searcher *made = calloc(1, sizeof *made);
    if (!made) {
        return NULL;
    }
    made->game = *played;
    made->limits = *budget;
    made->headline = headline;
    made->started = made->reported = clock_seconds();
    divide_memory(made);
    if (!upkeep_start(made)) {
        search_free(made);
        return NULL;
    }
    made->stop = made->memo_bytes < LEAST_MEMO_BYTES ? SEARCH_OUT_OF_MEMORY : SEARCH_FINISHED;
    return made;
}

void search_least_odds(mpq_t odds)
{
    mpq_set_ui(odds, 1, 1);
    mpz_mul_2exp(mpq_denref(odds), mpq_denref(odds), NUMERATOR_MOST_WIDTH * 32);
}

void search_free(searcher *gone)
{
    if (!gone) {
        return;
    }
    for (uint32_t i = 0; i < gone->ready_threads; i++) {
        walker_free(gone->walkers[i]);
    }
    free(gone->alphas);
    packing_clear(&gone->form);
    memo_clear(&gone->known);
    free(gone);
}

void search_grant(searcher *run, uint64_t states)
{
    if (run->stop == SEARCH_FINISHED) {
        run->limits.max_states += least_of(states, UINT64_MAX - run->limits.max_states);
    } else if (run->memo_bytes >= LEAST_MEMO_BYTES) {
        if (!run->is_in_overtime &&
            (run->stop == SEARCH_OUT_OF_TIME || run->stop == SEARCH_CANCELLED)) {
            double seconds = (clock_seconds() - run->started) * overtime + least_overtime_seconds;
            run->limits = (search_budget){.max_seconds = seconds};
            run->is_in_overtime = true;
        }
        run->stop = SEARCH_FINISHED;
        run->limits.max_states = run->states + states;
    }
}

search_stop search_stopped(const searcher *run)
{
    return run->stop;
}

uint64_t search_states(const searcher *run)
{
    return run->states;
}

void search_check_watch(searcher *run)
{
    const watch *watcher = &run->limits.watcher;
    double now = clock_seconds();
    if (now - run->reported >= report_seconds) {
        run->reported = now;
        watch_report(watcher, &(outs_progress){.seconds = now - run->started,
                                               .done = -1,
                                               .states = run->states,
                                               .lower = mpq_get_d(run->headline->lower),
                                               .upper = mpq_get_d(run->headline->upper)});
    }
    if (now - run->started >= run->limits.max_seconds) {
        run->stop = SEARCH_OUT_OF_TIME;
    } else if (watch_cancelled(watcher)) {
        run->stop = SEARCH_CANCELLED;
    }
    if (run->stop != SEARCH_FINISHED) {
        atomic_store(&run->round_over, true);
    }
}

static bool ready_walkers(searcher *run, uint64_t states)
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
    searcher *run = context;
    run->walkers[number]->walked = true;
    walk_goals(run->walkers[number]);
}

static void tighten(const searcher *run, const limb *found, mpq_t bound, int better, mpq_t scratch)
{
    numerator_to_integer(mpq_numref(scratch), found, run->width);
    numerator_to_integer(mpq_denref(scratch), run->whole, run->width);
    int order = mpq_cmp(scratch, bound);
    if (better > 0 ? order > 0 : order < 0) {
        mpq_canonicalize(scratch);
        mpq_swap(bound, scratch);
    }
}

static void collect(searcher *run, const walker *from)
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

/* A goal's alpha is the highest numerator that falls short of the odds that it wants. */
static bool set_alphas(searcher *run)
{
    free(run->alphas);
    run->alphas = calloc((size_t)run->goal_count * run->width, sizeof(limb));
    for (uint32_t i = 0; run->alphas && i < run->goal_count; i++) {
        mpq_srcptr wanted = run->goals[i].wanted;
        if (wanted && mpq_sgn(wanted) > 0) {
            mpz_t alpha;
            mpz_init(alpha);
            numerator_to_integer(alpha, run->whole, run->width);
            mpz_mul(alpha, alpha, mpq_numref(wanted));
            mpz_cdiv_q(alpha, alpha, mpq_denref(wanted));
            mpz_sub_ui(alpha, alpha, 1);
            numerator_from_integer(run->alphas + (size_t)i * run->width, alpha, run->width);
            mpz_clear(alpha);
        }
    }
    return run->alphas != NULL;
}

static bool play_round(searcher *run, uint64_t states, bool *finished)
{
    uint64_t most = run->limits.max_states;
    uint64_t left = run->stop || run->only_recalls || run->states >= most ? 0 : most - run->states;
    if (!upkeep_make_room(run, &states) || !ready_walkers(run, states) || !set_alphas(run)) {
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

static bool is_settled(const search_goal *goal)
{
    return odds_range_is_exact(goal->odds) ||
           (goal->wanted && (mpq_cmp(goal->odds->lower, goal->wanted) >= 0 ||
                             mpq_cmp(goal->odds->upper, goal->wanted) < 0));
}

/* The open goal with the highest lower bound, or upper bound: each decides that bound of the best.
 */
static uint32_t most_pressing_goal(const searcher *run, bool by_upper)
{
    uint32_t pressing = 0;
    mpq_srcptr highest = NULL;
    for (uint32_t i = 0; i < run->goal_count; i++) {
        const odds_range *odds = run->goals[i].odds;
        mpq_srcptr bound = by_upper ? odds->upper : odds->lower;
        if (!is_settled(&run->goals[i]) && (!highest || mpq_cmp(bound, highest) > 0)) {
            pressing = i;
            highest = bound;
        }
    }
    return pressing;
}

void search_settle_best(const search_goal *goals, uint32_t count, odds_range *best)
{
    for (uint32_t i = 0; best && i < count; i++) {
        const odds_range *odds = goals[i].odds;
        odds_range_raise(best, odds->lower);
        if (i == 0 || mpq_cmp(odds->upper, best->upper) > 0) {
            mpq_set(best->upper, odds->upper);
        }
    }
}

static bool all_settled(const searcher *run)
{
    for (uint32_t i = 0; i < run->goal_count; i++) {
        if (!is_settled(&run->goals[i])) {
            return false;
        }
    }
    return true;
}

static bool are_all_close(const searcher *run)
{
    bool close = true;
    for (const search_goal *goal = run->goals; goal < run->goals + run->goal_count; goal++) {
        close &= mpq_get_d(goal->odds->upper) - mpq_get_d(goal->odds->lower) < close_gap;
    }
    return close;
}

static bool stack_ran_out(const searcher *run)
{
    for (uint32_t i = 0; i < run->ready_threads; i++) {
        if (run->walkers[i]->stack_ran_out) {
            return true;
        }
    }
    return false;
}

bool search_recall(searcher *run, const search_goal *goal)
{
    bool finished = false;
    run->goals = goal;
    run->goal_count = 1;
    run->first_goal = 0;
    run->only_recalls = true;
    bool done = play_round(run, 0, &finished);
    run->only_recalls = false;
    return done;
}

/* Sets `*too_deep` if no more work could settle the goals. */
static bool play_rounds(searcher *run, const search_goal *goals, uint32_t count, odds_range *best,
                        uint64_t most_states, bool *too_deep)
{
    schedule rounds = schedule_start(&run->game);
    bool was_stopped = run->stop != SEARCH_FINISHED;
    run->goals = goals;
    run->goal_count = count;
    run->best = best;
    do {
        uint64_t before = run->states;
        uint64_t states = least_of(FIRST_ROUND + rounds.spent / 4, LONGEST_ROUND);
        bool finished = false;
        run->round = schedule_next(&rounds, are_all_close(run));
        run->first_goal = most_pressing_goal(run, !run->round.seeks_wins);
        if (!play_round(run, least_of(states, most_states - rounds.spent), &finished)) {
            return false;
        }
        search_settle_best(run->goals, run->goal_count, run->best);
        schedule_record(&rounds, run->round, run->states - before, finished);
        *too_deep = finished && run->round.kind == ROUND_FULL;
        if (!run->stop && run->states >= run->limits.max_states) {
            run->stop = SEARCH_OUT_OF_STATES;
        }
    } while (!run->stop && !*too_deep && !all_settled(run) && rounds.spent < most_states);
    if (all_settled(run) && !was_stopped) {
        run->stop = SEARCH_FINISHED;
    }
    return true;
}

static bool solve_within(searcher *run, const search_goal *goals, uint32_t count, odds_range *best,
                         uint64_t most_states)
{
    bool too_deep = false;
    bool done = play_rounds(run, goals, count, best, most_states, &too_deep);
    if (done && too_deep && !run->stop && !all_settled(run)) {
        run->stop = stack_ran_out(run) ? SEARCH_OUT_OF_MEMORY : SEARCH_TOO_DEEP;
    }
    return done;
}

bool search_next_turn(search_turn *turn, search_stop stop)
{
    bool was_last = turn->states == 0;
    bool goes_on = turn->wants_more && stop == SEARCH_FINISHED;
    *turn = (search_turn){.states = goes_on ? turn->states * TURN_GROWTH : 0};
    return !was_last;
}

bool search_take_turn(searcher *run, search_turn *turn, uint32_t shares, const search_goal *goals,
                      uint32_t count, odds_range *best)
{
    if (turn->states == 0) {
        return search_solve(run, goals, count, best);
    }
    bool too_deep = false;
    bool done = play_rounds(run, goals, count, best, 1 + turn->states / shares, &too_deep);
    turn->wants_more |= !too_deep && !all_settled(run);
    return done;
}

bool search_solve(searcher *run, const search_goal *goals, uint32_t count, odds_range *best)
{
    return solve_within(run, goals, count, best, UINT64_MAX);
}

bool search_try(searcher *run, const search_goal *goal, uint64_t states)
{
    return solve_within(run, goal, 1, NULL, states);
}
