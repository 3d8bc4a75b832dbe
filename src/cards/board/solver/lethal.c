#include "cards/board/solver/lethal.h"

#include <stdlib.h>
#include <string.h>

#include "cards/board/solver/solver.h"

enum { LEAST_STATES_FOR_A_LINE = 200, FIRST_TURN = 500 };

/* The best move has been shown to keep the odds, so it comes first of those that do. */
static void put_best_first(lethal_solution *solved)
{
    for (uint32_t i = 0; solved->has_best && i < solved->move_count; i++) {
        if (memcmp(&solved->moves[i].move, &solved->best, sizeof solved->best) == 0) {
            mpq_set(solved->moves[i].odds.lower, solved->odds.lower);
            move_odds moved = solved->moves[i];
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
static bool try_other_rule(board_solver *work, const survey *start, double started,
                           bool has_stopped)
{
    lethal_solution *solved = work->solved;
    board_game even = *work->game;
    search_budget left = work->options->budget;
    even.discovers_evenly = true;
    left.max_seconds -= clock_seconds() - started;
    left.max_states -= solved->states < left.max_states ? solved->states : left.max_states;
    odds_range odds;
    odds_range_init(&odds);
    bool done =
        has_stopped || (start_search(work, &even, &left) &&
                        solver_weigh_position(work, &(search_turn){0}, 1, start, NULL, &odds));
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

static bool weigh_all(board_solver *work, const survey *start, search_turn *turn)
{
    search_turn own = {turn->states * SEARCH_TURNS_FOR_THE_ODDS, false};
    bool done = solver_weigh_position(work, &own, 1, start, NULL, &work->solved->odds);
    turn->wants_more |= own.wants_more;
    return done && variations_weigh(work, start, turn);
}

static bool weigh_in_turns(board_solver *work, const survey *start)
{
    const lethal_options *options = work->options;
    bool has_parts = options->moves || options->outs || options->curve || options->damage;
    search_turn turn = {.states = has_parts ? FIRST_TURN : 0};
    bool done = variations_list(work, start);
    do {
        done = done && weigh_all(work, start, &turn);
    } while (done && search_next_turn(&turn, search_stopped(work->run)));
    variations_sort(work->solved);
    return done;
}

/* The memo may have lost, or never had, some steps of a line that it has proved. */
static void grant_for_a_plan(board_solver *work, bool is_of_a_bound)
{
    work->plans_a_bound = is_of_a_bound;
    work->recalls = 0;
    search_grant(work->run,
                 LEAST_STATES_FOR_A_LINE + work->solved->states / (is_of_a_bound ? 16 : 1));
}

static bool find_lines(board_solver *work, const survey *start)
{
    lethal_solution *solved = work->solved;
    grant_for_a_plan(work, !odds_range_is_exact(&solved->odds));
    if (!find_best(work, start)) {
        return false;
    }
    solved->caveats.plan_is_short |=
        solved->plan && !work->plans_a_bound && search_stopped(work->run);
    put_best_first(solved);
    if (!solved->plan || mpq_sgn(solved->odds.lower) > 0 || solved->sure_damage == 0) {
        return true;
    }
    grant_for_a_plan(work, false);
    return variations_plan_damage(work);
}

static bool solve_all(board_solver *work)
{
    lethal_solution *solved = work->solved;
    double started = clock_seconds();
    survey start = solver_survey(work, work->start);
    if (!start_search(work, work->game, &work->options->budget) || !weigh_in_turns(work, &start)) {
        return false;
    }
    bool met_copies = work->findings.deck_askers.count > 0;
    bool has_stopped = search_stopped(work->run) != SEARCH_FINISHED;
    solved->stop = all_exact(solved) ? SEARCH_FINISHED : search_stopped(work->run);
    solved->states = search_states(work->run);
    caveats_find(work);
    return find_lines(work, &start) && (!met_copies || is_certain(&solved->odds) ||
                                        try_other_rule(work, &start, started, has_stopped));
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
