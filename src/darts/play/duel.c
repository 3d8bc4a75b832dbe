#include "darts/play/duel.h"

#include <stdlib.h>
#include <string.h>

#include "core/parallel.h"

enum { TILE = 16, MOST_ROUNDS = 30, YARDSTICK_SCORE = 501 };

/* Of one choice of aim. Errors add up over a leg, so one of more visits than this gets less. */
static const double choice_tolerance = 1e-4;
static const double long_leg = 30;

/* A player's position is a score, or `highest` + 1 for the score on which they have yet to open. */
typedef struct duel_side {
    dart_strategy *alone;
    visit_terms terms;
    int highest;
    int unopened_score; /* 0 if they have opened */
    int positions;
    double *ends; /* the chance to lose after a visit: by the other's position, then their own */
} duel_side;

struct dart_duel {
    dart_game game;
    duel_side sides[2];
};

static double *ends_against(const duel_side *side, int other_position)
{
    return side->ends + other_position * side->positions;
}

static int position_of(const duel_side *side, const duellist *player)
{
    return player->opened ? player->score : side->highest + 1;
}

static visit_trial trial_at(const duel_side *side, int position, double guess)
{
    bool opened = position <= side->highest;
    return (visit_trial){
        .score = opened ? position : side->unopened_score, .opened = opened, .guess = guess};
}

static double clamp_chance(double chance)
{
    return chance < 0 ? 0 : chance > 1 ? 1 : chance;
}

/* From the three pairs just below, where there are any. */
static double guess_end(const dart_duel *duel, int who, int own, int other)
{
    const duel_side *side = &duel->sides[who];
    const double *ends = ends_against(side, other);
    int least = rules_least_score(&duel->game.rules);
    if (other == least) {
        return own == least ? 0.5 : ends[own - 1];
    }
    const double *lower = ends_against(side, other - 1);
    return own == least ? lower[own] : clamp_chance(ends[own - 1] + lower[own] - lower[own - 1]);
}

/* For the aims in hand, each player's end is the other's chance to win, and so linear in the
 * other's end. Returns the chance that the pair of visits moves a score. */
static double solve_ends(const visit_trial trials[2], double ends[2])
{
    double unmoved[2];
    double fixed[2];
    for (int who = 0; who < 2; who++) {
        unmoved[who] = visit_unmoved_chance(&trials[who]);
        fixed[who] = trials[who].with[VISIT_DARTS - 1].cost - unmoved[who] * trials[who].guess;
    }
    double moving = 1 - unmoved[0] * unmoved[1];
    if (moving < 1e-6) { /* both miss on purpose, so both guesses were too hopeful */
        ends[0] = (1 + trials[0].guess) / 2;
        ends[1] = (1 + trials[1].guess) / 2;
        return 1;
    }
    for (int who = 0; who < 2; who++) {
        int other = 1 - who;
        ends[who] = clamp_chance((1 - fixed[other] - unmoved[other] * (1 - fixed[who])) / moving);
    }
    return moving;
}

static void solve_pair(dart_duel *duel, const int at[2], visit_solver *const solvers[2],
                       aim_memory *const earlier[2])
{
    visit_trial trials[2];
    double ends[2];
    for (int who = 0; who < 2; who++) {
        ends[who] = guess_end(duel, who, at[who], at[1 - who]);
        trials[who] = trial_at(&duel->sides[who], at[who], ends[who]);
        trials[who].earlier = earlier[who] + at[who] * VISIT_DARTS;
        visit_try(solvers[who], &trials[who]);
    }
    /* One player at a time answers the other's play, which can't cycle as both at once could. */
    for (int round = 0, who = 0, content = 0; content < 2 && round < MOST_ROUNDS; who = 1 - who) {
        double moving = solve_ends(trials, ends);
        double doubt = fabs(ends[who] - trials[who].guess) * visit_sensitivity(&trials[who]);
        content++;
        if (doubt * moving > 3 * duel->sides[who].terms.tolerance) {
            trials[who].guess = ends[who];
            visit_try(solvers[who], &trials[who]);
            content = 0;
            round++;
        }
    }
    for (int who = 0; who < 2; who++) {
        const duel_side *side = &duel->sides[who];
        ends_against(side, at[1 - who])[at[who]] = ends[who];
        visit_settle(solvers[who], &trials[who], ends[who]);
        if (!visit_can_bust(at[who], VISIT_DARTS) && visit_can_bust(at[who] - 1, VISIT_DARTS)) {
            visit_solver_trim(solvers[who]);
        }
    }
}

typedef struct duel_work {
    dart_duel *duel;
    const watch *watcher;
    double began;
    visit_solver **solvers[2]; /* by the other's position */
    aim_memory *earlier[2]; /* by their own, then darts in hand; the other's position only rises */
    int tiles[2];
    int diagonal;
    atomic_int next_tile;
    atomic_int tiles_done;
    atomic_bool cancelled;
} duel_work;

static void solve_tile(duel_work *work, int first_tile, int second_tile)
{
    const duel_side *sides = work->duel->sides;
    int least = rules_least_score(&work->duel->game.rules);
    for (int second = second_tile * TILE; second < (second_tile + 1) * TILE; second++) {
        for (int first = first_tile * TILE; first < (first_tile + 1) * TILE; first++) {
            if (first >= least && first < sides[0].positions && second >= least &&
                second < sides[1].positions) {
                solve_pair(work->duel, (int[]){first, second},
                           (visit_solver *[]){work->solvers[0][second], work->solvers[1][first]},
                           work->earlier);
            }
        }
    }
}

static void solve_diagonal(void *context, uint32_t worker)
{
    duel_work *work = context;
    for (;;) {
        int tile = atomic_fetch_add(&work->next_tile, 1);
        if (tile >= work->tiles[0] || tile > work->diagonal || work->cancelled) {
            return;
        }
        solve_tile(work, tile, work->diagonal - tile);
        double done = atomic_fetch_add(&work->tiles_done, 1) + 1;
        if (worker == 0) {
            watch_report(work->watcher,
                         &(outs_progress){.seconds = clock_seconds() - work->began,
                                          .done = done / (work->tiles[0] * work->tiles[1])});
            work->cancelled = watch_cancelled(work->watcher);
        }
    }
}

static bool start_solvers(duel_work *work, int who)
{
    const duel_side *side = &work->duel->sides[who];
    int count = work->duel->sides[1 - who].positions;
    work->tiles[who] = (side->positions + TILE - 1) / TILE;
    work->solvers[who] = calloc((size_t)count, sizeof(visit_solver *));
    size_t size = (size_t)side->positions * VISIT_DARTS * sizeof(aim_memory);
    work->earlier[who] = aligned_alloc(_Alignof(aim_memory), size);
    bool ok = work->solvers[who] && work->earlier[who];
    if (ok) {
        memset(work->earlier[who], 0, size);
    }
    for (int other = 0; ok && other < count; other++) {
        work->solvers[who][other] =
            visit_solver_new(&side->terms, ends_against(side, other), side->highest);
        ok = work->solvers[who][other] != NULL;
    }
    return ok;
}

static bool solve_pairs(dart_duel *duel, const watch *watcher, double began, failure *why)
{
    duel_work work = {.duel = duel, .watcher = watcher, .began = began};
    bool ok = (start_solvers(&work, 0) && start_solvers(&work, 1)) || fail_memory(why);
    uint32_t threads = watch_threads(watcher);
    for (; ok && work.diagonal < work.tiles[0] + work.tiles[1] - 1; work.diagonal++) {
        int first = work.diagonal < work.tiles[1] ? 0 : work.diagonal - work.tiles[1] + 1;
        int last = work.diagonal < work.tiles[0] ? work.diagonal : work.tiles[0] - 1;
        uint32_t tiles = (uint32_t)(last - first + 1);
        work.next_tile = first;
        parallel_run(threads < tiles ? threads : tiles, solve_diagonal, &work);
        ok = !work.cancelled || fail_limit(why, "cancelled before it was solved");
    }
    for (int who = 0; who < 2; who++) {
        for (int other = 0; work.solvers[who] && other < duel->sides[1 - who].positions; other++) {
            visit_solver_free(work.solvers[who][other]);
        }
        free(work.solvers[who]);
        free(work.earlier[who]);
    }
    return ok;
}

static bool side_init(duel_side *side, const duellist *player, const dart_game *game,
                      const watch *watcher, failure *why)
{
    side->highest = player->score;
    side->unopened_score = player->opened ? 0 : player->score;
    side->positions = side->highest + (player->opened ? 1 : 2);
    watch quiet = {.cancel = watcher->cancel, .cancel_context = watcher->cancel_context};
    int highest = player->score > YARDSTICK_SCORE ? player->score : YARDSTICK_SCORE;
    side->alone = strategy_solve(&player->skill, game, OBJECTIVE_VISITS, highest, &quiet, why);
    if (!side->alone) {
        return false;
    }
    const visit_table *leg = strategy_visit(side->alone, YARDSTICK_SCORE);
    side->terms = *leg->terms;
    side->terms.tolerance = choice_tolerance * fmin(1, long_leg / leg->ends[YARDSTICK_SCORE]);
    return true;
}

dart_duel *duel_solve(const duellist players[2], const dart_game *game, const watch *watcher,
                      failure *why)
{
    double began = clock_seconds();
    dart_duel *duel = calloc(1, sizeof *duel);
    bool ok = (duel || fail_memory(why)) &&
              side_init(&duel->sides[0], &players[0], game, watcher, why) &&
              side_init(&duel->sides[1], &players[1], game, watcher, why);
    for (int who = 0; ok && who < 2; who++) {
        size_t pairs = (size_t)duel->sides[0].positions * (size_t)duel->sides[1].positions;
        duel->game = *game;
        duel->sides[who].ends = calloc(pairs, sizeof(double));
        ok = duel->sides[who].ends || fail_memory(why);
    }
    if (!ok || !solve_pairs(duel, watcher, began, why)) {
        duel_free(duel);
        return NULL;
    }
    return duel;
}

void duel_free(dart_duel *duel)
{
    for (int who = 0; duel && who < 2; who++) {
        strategy_free(duel->sides[who].alone);
        free(duel->sides[who].ends);
    }
    free(duel);
}

bool duel_covers(const dart_duel *duel, const duellist players[2], const dart_game *game, int side)
{
    bool covers = game_equal(&duel->game, game);
    for (int who = 0; covers && who < 2; who++) {
        const duel_side *solved = &duel->sides[who ^ side];
        covers = skill_equal(&solved->terms.grid->skill, &players[who].skill) &&
                 (players[who].opened ? players[who].score <= solved->highest
                                      : players[who].score == solved->unopened_score);
    }
    return covers;
}

/* The other's chance to lose at the end of their visit is this player's to win. */
double duel_win(const dart_duel *duel, int side, const duellist players[2])
{
    const duel_side *other = &duel->sides[1 - side];
    return ends_against(
        other, position_of(&duel->sides[side], &players[0]))[position_of(other, &players[1])];
}

/* `turn->ends` is set; `unopened_end` matters only if the state is unopened. */
static bool solve_turn(duel_turn *turn, dart_state state, double unopened_end)
{
    int start = state.visit_start;
    visit_solver *solver = visit_solver_new(&turn->terms, turn->ends, start);
    turn->table = (visit_table){.terms = &turn->terms, .ends = turn->ends};
    for (int step = 0; solver && step < (state.opened ? 1 : 2); step++) {
        visit_trial trial = {.score = start,
                             .opened = step == 0,
                             .guess = step == 0 ? turn->ends[start] : unopened_end};
        visit_try(solver, &trial);
        visit_settle(solver, &trial, trial.guess);
        visit_table_fill(&turn->table, solver, &trial);
    }
    bool solved = solver != NULL;
    visit_solver_free(solver);
    return solved;
}

duel_turn *duel_turn_new(const dart_duel *duel, int side, const duellist players[2],
                         dart_state state)
{
    const duel_side *own = &duel->sides[side];
    const double *ends = ends_against(own, position_of(&duel->sides[1 - side], &players[1]));
    const visit_table *alone = strategy_visit(own->alone, state.visit_start);
    double end = ends[position_of(own, &players[0])];
    duel_turn *turn = calloc(1, sizeof *turn);
    if (!turn) {
        return NULL;
    }
    turn->terms = own->terms;
    for (int score = 0; score <= state.visit_start; score++) {
        turn->ends[score] = ends[score];
    }
    bool ok = solve_turn(turn, state, end);
    turn->win = clamp_chance(1 - visit_table_entry(&turn->table, state)->cost);

    /* The trace outweighs the duel's own error, and is too slight to cost a chance that shows. */
    double trace = 5 * own->terms.tolerance;
    for (int score = 0; score <= state.visit_start; score++) {
        turn->ends[score] += trace * alone->ends[score];
    }
    int lowest = state.visit_start - VISIT_DARTS * BED_MOST_POINTS;
    double at_stake = fabs(end - (lowest > 1 ? ends[lowest] : 0));
    turn->terms.tolerance = own->terms.tolerance * fmin(1, at_stake + 10 * trace);
    if (!ok || !solve_turn(turn, state, end + trace * alone->unopened_end)) {
        free(turn);
        return NULL;
    }
    return turn;
}
