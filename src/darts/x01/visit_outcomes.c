#include "darts/x01/visit_outcomes.h"

typedef aim_node aim_source(const void *context, dart_state state);

typedef struct visit_play {
    const visit_terms *terms;
    aim_source *aim_for;
    const void *context;
    double too_rare; /* after such a result, the other darts are taken to miss */
    visit_outcomes *outcomes;
    uint8_t points[BED_COUNT];
} visit_play;

/* Adds to `after`, which is by the visit's points; a bust goes straight to the outcomes. Returns
 * the chance that the player has still to open. */
static double throw_dart(const visit_play *play, dart_state state, double reach, double *after)
{
    const dart_rules *rules = &play->terms->rules;
    bed_floats spare;
    const float *chances =
        aim_grid_chances(play->terms->grid, play->aim_for(play->context, state), &spare)->of;
    int most = state.opened ? state.score - rules_least_score(rules) : -1;
    double unopened = 0;
    double busts = 0;
    after += state.visit_start - state.score;
    for (int index = 0; index < BED_COUNT; index++) {
        double chance = reach * chances[index];
        if (play->points[index] <= most) {
            after[play->points[index]] += chance;
        } else if (state.opened && play->points[index] != state.score) {
            busts += chance;
        } else {
            dart_bed bed = rules_count_as(rules, (dart_bed)index);
            dart_outcome outcome = rules_outcome(rules, state.score, bed);
            *(!state.opened && !rules_may_open(rules, bed) ? &unopened
              : outcome == DART_FINISHES ? &play->outcomes->finished[state.darts_left - 1]
              : outcome == DART_BUSTS    ? &busts
                                         : &after[play->points[index]]) += chance;
        }
    }
    play->outcomes->scored[0] += busts;
    return unopened;
}

static void play_visit(visit_play play, dart_state from)
{
    visit_outcomes *outcomes = play.outcomes;
    int start = from.visit_start;
    double reach[VISIT_DARTS][2 * BED_MOST_POINTS + 1] = {{0}}; /* by darts in hand, less one */
    for (int bed = 0; bed < BED_COUNT; bed++) {
        play.points[bed] = (uint8_t)bed_points(rules_count_as(&play.terms->rules, (dart_bed)bed));
    }
    *outcomes = (visit_outcomes){.unopened = !from.opened};
    reach[from.darts_left - 1][start - from.score] = from.opened;
    for (int darts = from.darts_left; darts > 0; darts--) {
        double *after = darts > 1 ? reach[darts - 2] : outcomes->scored;
        for (int points = 0; points <= (VISIT_DARTS - darts) * BED_MOST_POINTS; points++) {
            double chance = reach[darts - 1][points];
            if (chance > play.too_rare) {
                throw_dart(&play, (dart_state){start - points, darts, start, true}, chance, after);
            } else {
                outcomes->scored[points] += chance;
            }
        }
        if (outcomes->unopened > 0) {
            outcomes->unopened = throw_dart(&play, (dart_state){start, darts, start, false},
                                            outcomes->unopened, after);
        }
    }
}

static aim_node aim_in_table(const void *table, dart_state state)
{
    return visit_table_entry(table, state)->aim;
}

void visit_table_outcomes(const visit_table *table, dart_state from, visit_outcomes *outcomes)
{
    play_visit((visit_play){table->terms, aim_in_table, table, 0, outcomes, {0}}, from);
}

typedef struct tried_visit {
    visit_solver *solver;
    const visit_trial *trial;
    double bust_cost;
} tried_visit;

static aim_node aim_in_trial(const void *context, dart_state state)
{
    const tried_visit *visit = context;
    return state.score == state.visit_start
               ? visit->trial->with[state.darts_left - 1].aim
               : visit_best(visit->solver, state.score, state.darts_left, visit->bust_cost).aim;
}

void visit_trial_outcomes(const visit_terms *terms, visit_solver *solver, const visit_trial *trial,
                          const double *ends, visit_outcomes *outcomes)
{
    tried_visit visit = {solver, trial, ends[trial->score]};
    play_visit((visit_play){terms, aim_in_trial, &visit, terms->tolerance / 4, outcomes, {0}},
               state_at_visit_start(trial->score, trial->opened));
}
