#include "cards/board/solver/lethal.h"

#include <stdlib.h>
#include <string.h>

#include "cards/board/solver/solver.h"

enum { LEAST_STATES_FOR_A_LINE = 200 };

static int compare_moves(const void *first, const void *second)
{
    const move_odds *one = first;
    const move_odds *other = second;
    int order = mpq_cmp(other->odds.lower, one->odds.lower);
    order = order ? order : mpq_cmp(other->odds.upper, one->odds.upper);
    return order ? order : memcmp(&one->move, &other->move, sizeof one->move);
}

static bool solve_moves(board_solver *work, sight seen)
{
    lethal_solution *solved = work->solved;
    board_state_copy(&work->trial, work->start);
    uint32_t count = distinct_moves(work->game, &work->trial, seen, work->moves);
    solved->moves = malloc(count * sizeof *solved->moves);
    board_goal *from = malloc(count * sizeof *from);
    search_goal *goals = malloc(count * sizeof *goals);
    bool done = solved->moves && from && goals;
    for (uint32_t i = 0; done && i < count; i++) {
        move_odds *first = &solved->moves[solved->move_count++];
        first->move = work->moves[i];
        odds_range_init(&first->odds);
        mpq_set(first->odds.upper, solved->odds.upper);
        from[i] = (board_goal){.state = work->start, .move = &first->move, .seen = seen};
        goals[i] = (search_goal){&from[i], NODE_CHOICE, &first->odds, NULL};
    }
    done = done && search_solve(work->run, goals, count, NULL);
    if (done) {
        qsort(solved->moves, count, sizeof *solved->moves, compare_moves);
    }
    free(from);
    free(goals);
    return done;
}

/* Of moves that are equally good, the best comes first. */
static void put_best_first(lethal_solution *solved)
{
    for (uint32_t i = 1; solved->has_best && i < solved->move_count; i++) {
        move_odds moved = solved->moves[i];
        if (memcmp(&moved.move, &solved->best, sizeof solved->best) == 0 &&
            mpq_equal(moved.odds.lower, solved->moves->odds.lower)) {
            memmove(solved->moves + 1, solved->moves, i * sizeof moved);
            solved->moves[0] = moved;
        }
    }
}

static bool find_best(board_solver *work, const survey *start)
{
    lethal_solution *solved = work->solved;
    if (work->options->plan) {
        if (!solver_plan(work, start, solved->odds.lower, &solved->plan)) {
            return false;
        }
        const plan_detail *first = solved->plan->next->detail;
        solved->has_best = first != NULL;
        solved->best = first ? first->move : solved->best;
    } else if (mpq_sgn(solved->odds.lower) > 0) {
        move_line line;
        if (!line_find(&(line_finder){work, start->seen, solved->odds.lower}, work->start, &line)) {
            return false;
        }
        solved->has_best = line.count > 0;
        solved->best = line.count > 0 ? line.moves[0] : solved->best;
    }
    return true;
}

static bool all_exact(const lethal_solution *solved)
{
    bool exact = odds_range_is_exact(&solved->odds);
    for (uint32_t i = 0; i < solved->move_count; i++) {
        exact &= odds_range_is_exact(&solved->moves[i].odds);
    }
    for (uint32_t i = 0; i < solved->out_count; i++) {
        exact &= odds_range_is_exact(&solved->outs[i].odds);
    }
    for (uint32_t i = 0; i < solved->curve_count; i++) {
        exact &= odds_range_is_exact(&solved->curve[i]);
    }
    return exact;
}

static bool start_search(board_solver *work, const board_game *game, const search_budget *budget)
{
    search_free(work->run);
    pruned_board_init(&work->pruned, game, work->start, &work->findings);
    search_game played = pruned_board_game(&work->pruned);
    work->run = search_new(&played, budget, &work->solved->odds);
    return work->run != NULL;
}

/* Either rule can show any three names, so they agree on what must happen and on what can't. */
static bool is_certain(const odds_range *odds)
{
    return mpq_sgn(odds->upper) == 0 || mpq_cmp_ui(odds->lower, 1, 1) == 0;
}

/* Solves the turn again, with what is left of the budget, as if copies made no card likelier. */
static bool try_other_rule(board_solver *work, double started)
{
    lethal_solution *solved = work->solved;
    board_game even = *work->game;
    search_budget left = work->options->budget;
    even.discovers_evenly = true;
    left.max_seconds -= clock_seconds() - started;
    left.max_states -= solved->states < left.max_states ? solved->states : left.max_states;
    odds_range odds;
    odds_range_init(&odds);
    bool done = work->has_stopped || (start_search(work, &even, &left) &&
                                      solver_weigh_position(work, work->start, NULL, &odds));
    lethal_caveats *caveats = &solved->caveats;
    caveats->other_rule_is_known = odds_range_is_exact(&odds);
    mpq_set(caveats->by_other_rule, odds.lower);
    bool differs = !caveats->other_rule_is_known || !mpq_equal(odds.lower, solved->odds.lower);
    for (uint32_t i = 0; differs && i < work->findings.deck_askers.count; i++) {
        caveats->deck_askers.cards[caveats->deck_askers.count++] =
            work->findings.deck_askers.cards[i];
    }
    odds_range_clear(&odds);
    return done;
}

static bool solve_all(board_solver *work)
{
    const lethal_options *options = work->options;
    lethal_solution *solved = work->solved;
    double started = clock_seconds();
    if (!start_search(work, work->game, &options->budget)) {
        return false;
    }
    survey start = solver_survey(work, work->start);
    if (!solver_weigh(work, &start, work->start, NULL, &solved->odds)) {
        return false;
    }
    bool met_copies = work->findings.deck_askers.count > 0;
    if ((options->moves && !solve_moves(work, start.seen)) ||
        (options->outs && !solve_outs(work)) || (options->curve && !solve_curve(work)) ||
        (options->damage && !solve_damage(work))) {
        return false;
    }
    solved->stop = all_exact(solved) ? SEARCH_FINISHED : search_stopped(work->run);
    solved->states = search_states(work->run);
    caveats_find(work);
    /* The memo may have lost, or never had, some steps of a line that it has proved. */
    work->has_stopped = search_stopped(work->run) != SEARCH_FINISHED;
    search_grant(work->run,
                 LEAST_STATES_FOR_A_LINE + solved->states / (work->has_stopped ? 16 : 1));
    if (!find_best(work, &start)) {
        return false;
    }
    solved->caveats.plan_is_short = solved->plan && !work->has_stopped && search_stopped(work->run);
    put_best_first(solved);
    return !met_copies || is_certain(&solved->odds) || try_other_rule(work, started);
}

bool lethal_solve(const board_game *game, const board_state *start, const lethal_options *options,
                  lethal_solution *solved, failure *why)
{
    *solved = (lethal_solution){0};
    odds_range_init(&solved->odds);
    mpq_init(solved->caveats.by_other_rule);
    board_solver *work = malloc(sizeof *work);
    if (!work) {
        return fail_memory(why);
    }
    memset(work, 0, offsetof(board_solver, known));
    work->game = game;
    work->start = start;
    work->options = options;
    work->solved = solved;
    work->notes.game = game;
    work->notes.start = start;
    lock_init(&work->findings.guard);
    bool done = solve_all(work) || fail_memory(why);
    search_free(work->run);
    notes_clear(&work->notes);
    lock_clear(&work->findings.guard);
    free(work);
    return done;
}

void lethal_solution_clear(lethal_solution *solved)
{
    odds_range_clear(&solved->odds);
    mpq_clear(solved->caveats.by_other_rule);
    for (uint32_t i = 0; i < solved->move_count; i++) {
        odds_range_clear(&solved->moves[i].odds);
    }
    for (uint32_t i = 0; i < solved->out_count; i++) {
        odds_range_clear(&solved->outs[i].odds);
    }
    for (uint32_t i = 0; i < solved->curve_count; i++) {
        odds_range_clear(&solved->curve[i]);
    }
    free(solved->moves);
    free(solved->outs);
    free(solved->curve);
    plan_free(solved->plan);
    plan_free(solved->damage_plan);
}
