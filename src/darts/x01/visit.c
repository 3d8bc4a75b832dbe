#include "darts/x01/visit.h"

#include <stdlib.h>
#include <string.h>

enum { BUST_SCORES = 2 * BED_MOST_POINTS + 3 };

/* In tolerances. An envelope lies much nearer its tangents than its chords, as a rule. */
static const double widest_gap = 4;

typedef struct envelope {
    visit_line *lines; /* by rising bust_cost */
    int count;
    int room;
} envelope;

struct visit_solver {
    visit_terms terms;
    const double *ends;
    uint8_t points[BED_LANES];
    /* The rest are by darts in hand, less one, and then by score. */
    envelope envelopes[2][BUST_SCORES];
    double *safe_costs[2]; /* where no bust can be reached */
    aim_node *safe_aims[2];
    int safe_from[2]; /* those from here to safe_to are known */
    int safe_to[2];
};

/* What each bed leads to. Costs are floats, so they are kept as differences from a miss's. */
typedef struct prospects {
    bed_floats costs;
    bed_floats bust_chances;
    double miss_cost;
    bool can_bust;
} prospects;

visit_solver *visit_solver_new(const visit_terms *terms, const double *ends, int highest)
{
    visit_solver *solver = calloc(1, sizeof *solver);
    if (!solver) {
        return NULL;
    }
    solver->terms = *terms;
    solver->ends = ends;
    for (int bed = 0; bed < BED_COUNT; bed++) {
        solver->points[bed] = (uint8_t)bed_points(rules_count_as(&terms->rules, (dart_bed)bed));
    }
    for (int i = 0; i < 2; i++) {
        solver->safe_costs[i] = malloc((size_t)(highest + 1) * sizeof(double));
        solver->safe_aims[i] = malloc((size_t)(highest + 1) * sizeof(aim_node));
        solver->safe_to[i] = -1;
        if (!solver->safe_costs[i] || !solver->safe_aims[i]) {
            visit_solver_free(solver);
            return NULL;
        }
    }
    return solver;
}

void visit_solver_trim(visit_solver *solver)
{
    for (int i = 0; i < 2; i++) {
        for (int score = 0; score < BUST_SCORES; score++) {
            free(solver->envelopes[i][score].lines);
            solver->envelopes[i][score] = (envelope){0};
        }
    }
}

void visit_solver_free(visit_solver *solver)
{
    if (!solver) {
        return;
    }
    visit_solver_trim(solver);
    for (int i = 0; i < 2; i++) {
        free(solver->safe_costs[i]);
        free(solver->safe_aims[i]);
    }
    free(solver);
}

static visit_line line_moved(visit_line line, double bust_cost)
{
    line.cost += line.bust_chance * (bust_cost - line.bust_cost);
    line.bust_cost = bust_cost;
    return line;
}

static visit_line solve_state(visit_solver *solver, int score, int darts, double bust_cost);

static void keep_safe(visit_solver *solver, int score, int darts, const visit_line *line)
{
    int i = darts - 1;
    solver->safe_costs[i][score] = line->cost;
    solver->safe_aims[i][score] = line->aim;
    if (solver->safe_to[i] < 0) {
        solver->safe_from[i] = solver->safe_to[i] = score;
    }
    solver->safe_from[i] -= score == solver->safe_from[i] - 1;
    solver->safe_to[i] += score == solver->safe_to[i] + 1;
}

/* Widens the known run of safe scores until it holds `score`. */
static void know_safe(visit_solver *solver, int score, int darts)
{
    const int *from = &solver->safe_from[darts - 1];
    const int *to = &solver->safe_to[darts - 1];
    while (score > *to || score < *from) {
        int next = *to < 0 ? score : score > *to ? *to + 1 : *from - 1;
        visit_line line = solve_state(solver, next, darts, 0);
        keep_safe(solver, next, darts, &line);
    }
}

/* The quick case: every bed leaves a score whose cost is one number. */
static void foresee_safely(visit_solver *solver, int score, int darts, prospects *ahead)
{
    const double *after = solver->ends;
    if (darts > 1) {
        know_safe(solver, score - 1, darts - 1);
        know_safe(solver, score - BED_MOST_POINTS, darts - 1);
        after = solver->safe_costs[darts - 2];
    }
    for (int bed = BED_MISS + 1; bed < BED_COUNT; bed++) {
        ahead->costs.of[bed] = (float)(after[score - solver->points[bed]] - ahead->miss_cost);
    }
}

static visit_line line_after(visit_solver *solver, int score, int darts, double bust_cost)
{
    return darts > 0 ? visit_best(solver, score, darts, bust_cost)
                     : (visit_line){.cost = solver->ends[score]};
}

static void foresee_busts(visit_solver *solver, int score, int darts, double bust_cost,
                          prospects *ahead)
{
    const dart_rules *rules = &solver->terms.rules;
    int most = score - rules_least_score(rules);
    uint8_t bed_worth[BED_MOST_POINTS + 1] = {0}; /* an earlier bed of the same points */
    for (int bed = BED_MISS + 1; bed < BED_COUNT; bed++) {
        int points = solver->points[bed];
        if (points <= most && bed_worth[points] != 0) {
            ahead->costs.of[bed] = ahead->costs.of[bed_worth[points]];
            ahead->bust_chances.of[bed] = ahead->bust_chances.of[bed_worth[points]];
            continue;
        }
        visit_line after = {.cost = bust_cost, .bust_chance = 1};
        if (points <= most) {
            after = line_after(solver, score - points, darts - 1, bust_cost);
            bed_worth[points] = (uint8_t)bed;
        } else if (points == score &&
                   rules_may_finish(rules, rules_count_as(rules, (dart_bed)bed))) {
            after = (visit_line){.cost = -solver->terms.refund * (darts - 1)};
        }
        ahead->costs.of[bed] = (float)(after.cost - ahead->miss_cost);
        ahead->bust_chances.of[bed] = after.bust_chance;
    }
}

static void foresee(visit_solver *solver, int score, int darts, const visit_line *after_miss,
                    prospects *ahead)
{
    ahead->miss_cost = after_miss->cost;
    ahead->can_bust = visit_can_bust(score, darts);
    ahead->costs.of[BED_MISS] = ahead->costs.of[BED_COUNT] = 0;
    ahead->bust_chances.of[BED_MISS] = after_miss->bust_chance;
    ahead->bust_chances.of[BED_COUNT] = 0;
    if (ahead->can_bust) {
        foresee_busts(solver, score, darts, after_miss->bust_cost, ahead);
    } else {
        foresee_safely(solver, score, darts, ahead);
    }
}

static visit_line choose(const visit_solver *solver, const prospects *ahead, double bust_cost,
                         aim_memory *earlier)
{
    const visit_terms *terms = &solver->terms;
    bed_floats spare;
    float tolerance = (float)terms->tolerance;
    aim_node aim = earlier ? aim_search_again(terms->grid, &ahead->costs, tolerance, earlier)
                           : aim_search(terms->grid, &ahead->costs, tolerance);
    const bed_floats *chances = aim_grid_chances(terms->grid, aim, &spare);
    return (visit_line){bust_cost, ahead->miss_cost + beds_dot(chances, &ahead->costs),
                        ahead->can_bust ? beds_dot(chances, &ahead->bust_chances) : 0, aim};
}

static visit_line solve_state(visit_solver *solver, int score, int darts, double bust_cost)
{
    prospects ahead;
    visit_line after_miss = line_moved(line_after(solver, score, darts - 1, bust_cost), bust_cost);
    foresee(solver, score, darts, &after_miss, &ahead);
    return choose(solver, &ahead, bust_cost, NULL);
}

/* How many lines are tangent below `bust_cost`. */
static int place_among(const envelope *known, double bust_cost)
{
    int place = 0;
    for (int i = 0; i < known->count; i++) {
        place += known->lines[i].bust_cost < bust_cost;
    }
    return place;
}

/* A line that can't be kept is only found again. */
static void keep_line(envelope *known, const visit_line *line)
{
    if (known->count == known->room) {
        int room = 2 * known->room + 4;
        visit_line *lines = realloc(known->lines, (size_t)room * sizeof *lines);
        if (!lines) {
            return;
        }
        known->lines = lines;
        known->room = room;
    }
    int place = place_among(known, line->bust_cost);
    memmove(known->lines + place + 1, known->lines + place,
            (size_t)(known->count++ - place) * sizeof *line);
    known->lines[place] = *line;
}

/* The best known line, and whether it is good enough. The envelope is concave, so it lies above the
 * chord between two tangent points; beyond the last, its slope is still between 0 and 1. */
static ALWAYS_INLINE bool read_envelope(const envelope *known, double bust_cost, double tolerance,
                                        visit_line *best)
{
    int place = place_among(known, bust_cost);
    const visit_line *below = place > 0 ? &known->lines[place - 1] : NULL;
    const visit_line *above = place < known->count ? &known->lines[place] : NULL;
    if (below && above) {
        visit_line first = line_moved(*below, bust_cost);
        visit_line second = line_moved(*above, bust_cost);
        *best = first.cost < second.cost ? first : second;
        return (best->cost - below->cost - tolerance) * (above->bust_cost - below->bust_cost) <=
               (above->cost - below->cost) * (bust_cost - below->bust_cost);
    }
    if (below) {
        *best = line_moved(*below, bust_cost);
        return best->cost - below->cost <= tolerance;
    }
    if (above) {
        *best = line_moved(*above, bust_cost);
        return (1 - above->bust_chance) * (above->bust_cost - bust_cost) <= tolerance;
    }
    return false;
}

/* Outside the known range, a tangent well beyond the one wanted serves later calls too. */
static visit_line extend_envelope(visit_solver *solver, envelope *known, int score, int darts,
                                  double bust_cost)
{
    double lowest = known->count > 0 ? known->lines[0].bust_cost : bust_cost;
    double highest = known->count > 0 ? known->lines[known->count - 1].bust_cost : bust_cost;
    visit_line line;
    if (bust_cost < lowest || bust_cost > highest) {
        double beyond = 2 * bust_cost - (bust_cost < lowest ? highest : lowest);
        line = solve_state(solver, score, darts, beyond);
        keep_line(known, &line);
        if (read_envelope(known, bust_cost, widest_gap * solver->terms.tolerance, &line)) {
            return line;
        }
    }
    line = solve_state(solver, score, darts, bust_cost);
    keep_line(known, &line);
    return line;
}

visit_line visit_best(visit_solver *solver, int score, int darts, double bust_cost)
{
    if (!visit_can_bust(score, darts)) {
        know_safe(solver, score, darts);
        return (visit_line){bust_cost, solver->safe_costs[darts - 1][score], 0,
                            solver->safe_aims[darts - 1][score]};
    }
    envelope *known = &solver->envelopes[darts - 1][score];
    visit_line line;
    return read_envelope(known, bust_cost, widest_gap * solver->terms.tolerance, &line)
               ? line
               : extend_envelope(solver, known, score, darts, bust_cost);
}

static bool stands_still(const visit_solver *solver, const visit_trial *trial, int bed)
{
    const dart_rules *rules = &solver->terms.rules;
    return bed == BED_MISS ||
           (!trial->opened && !rules_may_open(rules, rules_count_as(rules, (dart_bed)bed)));
}

void visit_try(visit_solver *solver, visit_trial *trial)
{
    /* A bust does not undo an opening, so before one it leads to a known end. */
    double bust_cost = trial->opened ? trial->guess : solver->ends[trial->score];
    int still_beds = trial->opened ? BED_MISS + 1 : BED_COUNT;
    visit_line line = {.bust_cost = bust_cost, .cost = trial->guess};
    double still_chance = 1;
    for (int darts = 1; darts <= VISIT_DARTS; darts++) {
        prospects ahead;
        foresee(solver, trial->score, darts, &line, &ahead);
        for (int bed = 0; bed < still_beds; bed++) {
            ahead.costs.of[bed] = stands_still(solver, trial, bed) ? 0 : ahead.costs.of[bed];
        }
        line =
            choose(solver, &ahead, bust_cost, trial->earlier ? &trial->earlier[darts - 1] : NULL);
        bed_floats spare;
        const bed_floats *chances = aim_grid_chances(solver->terms.grid, line.aim, &spare);
        double still = 0;
        for (int bed = 0; bed < still_beds; bed++) {
            still += stands_still(solver, trial, bed) ? chances->of[bed] : 0;
        }
        still_chance *= still;
        trial->with[darts - 1] = line;
        trial->still_chance[darts - 1] = still_chance;
    }
}

static double unmoved_chance(const visit_trial *trial, int darts)
{
    return trial->still_chance[darts - 1] +
           (trial->opened ? trial->with[darts - 1].bust_chance : 0);
}

double visit_unmoved_chance(const visit_trial *trial)
{
    return unmoved_chance(trial, VISIT_DARTS);
}

double visit_sensitivity(const visit_trial *trial)
{
    return visit_can_bust(trial->score, VISIT_DARTS) ? 1 : trial->still_chance[0];
}

void visit_settle(visit_solver *solver, visit_trial *trial, double true_cost)
{
    for (int darts = 1; darts <= VISIT_DARTS; darts++) {
        visit_line *line = &trial->with[darts - 1];
        line->cost += unmoved_chance(trial, darts) * (true_cost - trial->guess);
        line->bust_cost = true_cost;
        if (!trial->opened || darts == VISIT_DARTS) {
            continue;
        }
        if (visit_can_bust(trial->score, darts)) {
            keep_line(&solver->envelopes[darts - 1][trial->score], line);
        } else {
            keep_safe(solver, trial->score, darts, line);
        }
    }
    trial->guess = true_cost;
}
