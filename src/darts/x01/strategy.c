#include "darts/x01/strategy.h"

#include <stdlib.h>

#include "darts/x01/visit_outcomes.h"

enum { MOST_ROUNDS = 40, SCORES_BETWEEN_REPORTS = 32 };

/* Of one choice of aim, as a share of a visit's cost. Errors add up over the visits of a leg, and
 * so does the cost, so this bounds the relative error too. */
static const double choice_tolerance = 1e-4;

/* What a later visit weighs against the chance to finish now; below any chance worth a throw. */
static const double later_visit_weight = 1e-6;

const char *const objective_names[] = {"visits", "darts", "finish", NULL};

struct dart_strategy {
    dart_game game;
    dart_objective objective;
    int highest;
    double visit_cost;
    aim_grid *grid;
    visit_terms terms;
    double *ends;        /* by score */
    visit_table *visits; /* by first score; NULL if only `ends` is wanted */
    preferences *chosen;
};

/* Newton's method. A guess that is too low makes missing on purpose look best, and then the
 * equation has no solution, so no round may more than double it. */
static double settle_score(const dart_strategy *strategy, visit_solver *solver, visit_trial *trial)
{
    double cost = trial->guess;
    for (int round = 0; round < MOST_ROUNDS; round++) {
        trial->guess = cost;
        visit_try(solver, trial);
        double shortfall = strategy->visit_cost + trial->with[VISIT_DARTS - 1].cost - trial->guess;
        double moving_chance = fmax(1 - visit_unmoved_chance(trial), 1e-9);
        cost = fmin(trial->guess + shortfall / moving_chance, 2 * trial->guess);
        cost = fmax(cost, strategy->visit_cost - (VISIT_DARTS - 1) * strategy->terms.refund);
        if (fabs(shortfall) * visit_sensitivity(trial) <= 3 * strategy->terms.tolerance) {
            break;
        }
    }
    visit_settle(solver, trial, cost);
    return cost;
}

/* Odd and even scores differ, so the trend is taken two apart. */
static double guess_cost(const dart_strategy *strategy, int score)
{
    const double *ends = strategy->ends;
    int least = rules_least_score(&strategy->game.rules);
    if (score < least + 3) {
        return score > least ? ends[least] : 4 * strategy->visit_cost;
    }
    return fmax(ends[score - 2] + ends[score - 1] - ends[score - 3], strategy->visit_cost);
}

static void solve_score(dart_strategy *strategy, visit_solver *solver, int score)
{
    visit_trial trial = {.score = score, .opened = true, .guess = guess_cost(strategy, score)};
    strategy->ends[score] = settle_score(strategy, solver, &trial);
    if (!strategy->visits) {
        return;
    }
    visit_table *table = &strategy->visits[score];
    table->terms = &strategy->terms;
    table->ends = strategy->ends;
    visit_table_fill(table, solver, &trial);
    if (strategy->game.rules.in != RULE_STRAIGHT) {
        trial.opened = false;
        trial.guess += fmax(table[-1].unopened_end - strategy->ends[score - 1], 0);
        settle_score(strategy, solver, &trial);
        visit_table_fill(table, solver, &trial);
    }
}

static bool solve_scores(dart_strategy *strategy, const watch *watcher, failure *why)
{
    visit_solver *solver = visit_solver_new(&strategy->terms, strategy->ends, strategy->highest);
    bool ok = solver || fail_memory(why);
    double began = clock_seconds();
    for (int score = rules_least_score(&strategy->game.rules); ok && score <= strategy->highest;
         score++) {
        solve_score(strategy, solver, score);
        if (score % SCORES_BETWEEN_REPORTS == 0) {
            watch_report(watcher, &(outs_progress){.seconds = clock_seconds() - began,
                                                   .done = (double)score / strategy->highest});
            ok = !watch_cancelled(watcher) || fail_limit(why, "cancelled before it was solved");
        }
    }
    visit_solver_free(solver);
    return ok;
}

/* Solves each visit again, with almost the same cost for every end but a finish. */
static bool solve_for_finishing(dart_strategy *strategy, failure *why)
{
    for (int score = 0; score <= strategy->highest; score++) {
        strategy->ends[score] = 1 + later_visit_weight * strategy->ends[score];
    }
    strategy->terms.tolerance *= 10 * later_visit_weight;
    visit_solver *solver = visit_solver_new(&strategy->terms, strategy->ends, strategy->highest);
    if (!solver) {
        return fail_memory(why);
    }
    const dart_rules *rules = &strategy->game.rules;
    for (int score = rules_least_score(rules); score <= strategy->highest; score++) {
        visit_table *table = &strategy->visits[score];
        double unopened_end = 1 + later_visit_weight * table->unopened_end;
        visit_table_solve(table, solver, score, rules->in != RULE_STRAIGHT ? &unopened_end : NULL);
    }
    visit_solver_free(solver);
    return true;
}

static dart_strategy *strategy_new(const dart_skill *skill, const dart_game *game,
                                   dart_objective objective, int highest)
{
    dart_strategy *strategy = calloc(1, sizeof *strategy);
    if (!strategy) {
        return NULL;
    }
    strategy->game = *game;
    strategy->objective = objective;
    strategy->highest = highest;
    /* Counting darts, a visit costs three, and a finish gives back those it did not need. */
    strategy->visit_cost = objective == OBJECTIVE_DARTS ? VISIT_DARTS : 1;
    strategy->grid = aim_grid_new(skill, &game->radii);
    strategy->terms = (visit_terms){.grid = strategy->grid,
                                    .rules = game->rules,
                                    .refund = objective == OBJECTIVE_DARTS ? 1 : 0,
                                    .tolerance = choice_tolerance * strategy->visit_cost};
    strategy->ends = calloc((size_t)highest + 1, sizeof *strategy->ends);
    if (!strategy->grid || !strategy->ends) {
        strategy_free(strategy);
        return NULL;
    }
    return strategy;
}

dart_strategy *strategy_solve(const dart_skill *skill, const dart_game *game,
                              dart_objective objective, int highest, const watch *watcher,
                              failure *why)
{
    dart_strategy *strategy = strategy_new(skill, game, objective, highest);
    if (strategy) {
        strategy->visits = calloc((size_t)highest + 1, sizeof *strategy->visits);
        strategy->chosen = preferences_new(&game->rules, highest,
                                           objective == OBJECTIVE_FINISH ? later_visit_weight
                                                                         : strategy->visit_cost);
    }
    bool ok = ((strategy && strategy->visits && strategy->chosen) || fail_memory(why)) &&
              solve_scores(strategy, watcher, why) &&
              (objective != OBJECTIVE_FINISH || solve_for_finishing(strategy, why));
    if (!ok) {
        strategy_free(strategy);
        return NULL;
    }
    return strategy;
}

bool strategy_expected(const dart_skill *skill, const dart_game *game, dart_objective objective,
                       int score, const watch *watcher, double *expected, failure *why)
{
    dart_strategy *strategy = strategy_new(skill, game, objective, score);
    bool ok = strategy ? solve_scores(strategy, watcher, why) : fail_memory(why);
    if (ok) {
        *expected = strategy->ends[score];
    }
    strategy_free(strategy);
    return ok;
}

void strategy_free(dart_strategy *strategy)
{
    if (strategy) {
        aim_grid_free(strategy->grid);
        free(strategy->ends);
        free(strategy->visits);
        preferences_free(strategy->chosen);
        free(strategy);
    }
}

const dart_game *strategy_game(const dart_strategy *strategy)
{
    return &strategy->game;
}

bool strategy_covers(const dart_strategy *strategy, const dart_skill *skill, const dart_game *game,
                     dart_objective objective, int score)
{
    return score <= strategy->highest && objective == strategy->objective &&
           game_equal(game, &strategy->game) && skill_equal(skill, &strategy->grid->skill);
}

const visit_table *strategy_visit(const dart_strategy *strategy, int visit_start)
{
    return &strategy->visits[visit_start];
}

preferences *strategy_preferences(const dart_strategy *strategy)
{
    return strategy->chosen;
}

static double visits_after_trying(const visit_table *table, dart_state state)
{
    visit_outcomes outcomes;
    visit_table_outcomes(table, state, &outcomes);
    double later = outcomes.unopened * (table->unopened_end - 1);
    for (int points = 0; points <= VISIT_MOST_POINTS && points < table->start; points++) {
        later += outcomes.scored[points] * (table->ends[table->start - points] - 1);
    }
    return later / later_visit_weight;
}

static double expected_from(const dart_strategy *strategy, const visit_table *table,
                            dart_state state)
{
    double in_hand =
        strategy->visit_cost - strategy->terms.refund * (VISIT_DARTS - state.darts_left);
    return in_hand + (strategy->objective == OBJECTIVE_FINISH
                          ? visits_after_trying(table, state)
                          : visit_table_entry(table, state)->cost);
}

dart_advice strategy_best(const dart_strategy *strategy, dart_state state)
{
    const visit_table *table = strategy_visit(strategy, state.visit_start);
    const visit_entry *entry = visit_table_entry(table, state);
    return (dart_advice){
        .aim = aim_grid_point(strategy->grid, entry->aim),
        .bed = outlook_bed_in_state(table, state, aim_grid_landing(strategy->grid, entry->aim)),
        .expected = expected_from(strategy, table, state),
        .finish = entry->finish,
        .node = entry->aim};
}
