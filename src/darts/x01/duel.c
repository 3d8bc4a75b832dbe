#include "darts/x01/duel.h"

#include <stdlib.h>

#include "darts/x01/duel_sweep.h"

enum { YARDSTICK_SCORE = 501 };

/* Of one choice of aim. Errors add up over a leg, so one of more visits than this gets less. */
static const double choice_tolerance = 1e-4;
static const double long_leg = 30;

struct dart_duel {
    dart_game game;
    duel_side sides[2];
};

static int position_of(const duel_side *side, const duellist *player)
{
    return player->opened ? player->score : side->highest + 1;
}

static bool find_finishes(duel_side *side, const dart_skill *skill, const dart_game *game,
                          const watch *watcher, failure *why)
{
    int highest = side->highest < VISIT_MOST_POINTS ? side->highest : VISIT_MOST_POINTS;
    dart_strategy *eager = strategy_solve(skill, game, OBJECTIVE_FINISH, highest, watcher, why);
    bool solved = eager != NULL;
    for (int score = rules_least_score(&game->rules); solved && score <= highest; score++) {
        side->finish[score] =
            visit_table_entry(strategy_visit(eager, score), state_at_visit_start(score, true))
                ->finish;
    }
    strategy_free(eager);
    return solved;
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
    return find_finishes(side, &player->skill, game, &quiet, why);
}

static dart_duel *solve(const duellist players[2], const dart_game *game, bool share_aims,
                        const watch *watcher, failure *why)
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
    if (!ok || !duel_sweep(duel->sides, share_aims, watcher, began, why)) {
        duel_free(duel);
        return NULL;
    }
    return duel;
}

dart_duel *duel_solve(const duellist players[2], const dart_game *game, const watch *watcher,
                      failure *why)
{
    return solve(players, game, true, watcher, why);
}

dart_duel *duel_solve_plainly(const duellist players[2], const dart_game *game,
                              const watch *watcher, failure *why)
{
    return solve(players, game, false, watcher, why);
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
    if (solver) {
        visit_table_solve(&turn->table, solver, start, state.opened ? NULL : &unopened_end);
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
