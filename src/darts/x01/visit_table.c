#include "darts/x01/visit_table.h"

static double finish_after(const visit_table *table, dart_state state, dart_bed bed)
{
    dart_result result = state_after(&table->terms->rules, state, bed);
    return result.visit_over ? result.outcome == DART_FINISHES
                             : visit_table_entry(table, result.next)->finish;
}

static double finish_chance(const visit_table *table, dart_state state, aim_node aim)
{
    if (state.score > state.darts_left * BED_MOST_POINTS) {
        return 0;
    }
    bed_floats spare;
    const bed_floats *chances = aim_grid_chances(table->terms->grid, aim, &spare);
    double finish = 0;
    if (state.darts_left == 1) { /* the commonest case by far, and few beds can finish */
        for (int multiplier = 1; multiplier <= 3; multiplier++) {
            int number = state.score / multiplier;
            if (number * multiplier == state.score && number <= BOARD_SECTORS) {
                dart_bed bed = bed_of(multiplier, number);
                finish += chances->of[bed] * finish_after(table, state, bed);
            }
        }
    }
    for (int bed = state.darts_left == 1 ? BED_OUTER_BULL : 0; bed < BED_COUNT; bed++) {
        if (chances->of[bed] > 0) {
            finish += chances->of[bed] * finish_after(table, state, (dart_bed)bed);
        }
    }
    return finish;
}

static void enter(visit_table *table, dart_state state, visit_line line)
{
    table->entries[visit_state_place(state)] =
        (visit_entry){line.cost, (float)finish_chance(table, state, line.aim), line.aim};
}

void visit_table_fill(visit_table *table, visit_solver *solver, const visit_trial *trial)
{
    const dart_rules *rules = &table->terms->rules;
    int start = trial->score;
    table->start = start;
    table->unopened_end = trial->guess;
    for (int darts = 1; darts <= VISIT_DARTS; darts++) {
        int thrown = VISIT_DARTS - darts;
        int most = trial->opened ? thrown * BED_MOST_POINTS : 0;
        for (int points = 1; points <= most && start - points >= rules_least_score(rules);
             points++) {
            if (state_points_possible(rules, thrown, points)) {
                enter(table, (dart_state){start - points, darts, start, true},
                      visit_best(solver, start - points, darts, trial->guess));
            }
        }
        enter(table, (dart_state){start, darts, start, trial->opened}, trial->with[darts - 1]);
    }
}

void visit_table_solve(visit_table *table, visit_solver *solver, int start,
                       const double *unopened_end)
{
    for (int step = 0; step < (unopened_end ? 2 : 1); step++) {
        visit_trial trial = {.score = start,
                             .opened = step == 0,
                             .guess = step == 0 ? table->ends[start] : *unopened_end};
        visit_try(solver, &trial);
        visit_settle(solver, &trial, trial.guess);
        visit_table_fill(table, solver, &trial);
    }
}

double visit_table_cost_after(const visit_table *table, dart_state state, dart_bed bed)
{
    dart_result result = state_after(&table->terms->rules, state, bed);
    if (result.outcome == DART_FINISHES) {
        return -table->terms->refund * (state.darts_left - 1);
    }
    if (!result.visit_over) {
        return visit_table_entry(table, result.next)->cost;
    }
    return result.next.opened ? table->ends[result.next.score] : table->unopened_end;
}
