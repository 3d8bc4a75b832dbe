#include "plain/dense_aims.h"

#include <stdlib.h>

#include "darts/chances.h"

static void *zeroed(size_t count, size_t size)
{
    void *memory = calloc(count, size);
    if (!memory) {
        abort();
    }
    return memory;
}

static size_t place_aims(double step, double reach, board_point *points)
{
    int half = (int)(reach / step);
    size_t count = 0;
    for (int row = -half; row <= half; row++) {
        for (int column = -half; column <= half; column++) {
            points[count] = (board_point){column * step, row * step};
            count += point_radius(points[count]) <= reach;
        }
    }
    return count;
}

dense_aims dense_aims_new(const dart_skill *skill, const dart_game *game, double step, double reach)
{
    size_t side = 2 * (size_t)(reach / step) + 1;
    board_point *points = zeroed(side * side, sizeof *points);
    dense_aims aims = {.rules = game->rules, .count = place_aims(step, reach, points) + 1};
    aims.chances = zeroed(aims.count * BED_COUNT, sizeof(float));
    aims.means = zeroed(aims.count, sizeof(float));
    for (size_t aim = 0; aim + 1 < aims.count; aim++) {
        double chances[BED_COUNT];
        chances_of_beds(&game->radii, skill_scatter_at(skill, &game->radii, points[aim]),
                        points[aim], chances);
        for (size_t bed = 0; bed < BED_COUNT; bed++) {
            aims.chances[bed * aims.count + aim] = chances[bed] > 1e-12 ? (float)chances[bed] : 0;
        }
    }
    aims.chances[BED_MISS * aims.count + aims.count - 1] = 1;
    free(points);
    return aims;
}

void dense_aims_free(dense_aims *aims)
{
    free(aims->chances);
    free(aims->means);
}

static double mean_for(const dense_aims *aims, size_t aim, const double values[BED_COUNT])
{
    double mean = values[BED_MISS];
    for (size_t bed = 0; bed < BED_COUNT; bed++) {
        mean += aims->chances[bed * aims->count + aim] * (values[bed] - values[BED_MISS]);
    }
    return mean;
}

/* Costs are taken less T20's, so that on a low score the beds that bust drop out. */
double dense_least(const dense_aims *aims, const double costs[BED_COUNT], size_t *aim)
{
    size_t count = aims->count;
    float *means = aims->means;
    for (size_t i = 0; i < count; i++) {
        means[i] = 0;
    }
    for (size_t bed = 0; bed < BED_COUNT; bed++) {
        float cost = (float)(costs[bed] - costs[bed_of(3, 20)]);
        const float *chances = aims->chances + bed * count;
        for (size_t i = 0; cost != 0 && i < count; i++) {
            means[i] += chances[i] * cost;
        }
    }
    size_t best = 0;
    for (size_t i = 1; i < count; i++) {
        best = means[i] < means[best] ? i : best;
    }
    if (aim) {
        *aim = best;
    }
    return mean_for(aims, best, costs);
}

typedef struct outcome {
    double cost;
    double unmoved; /* the chance to end the visit as it began */
    bool known;
} outcome;

typedef struct plain_visit {
    const dense_aims *aims;
    const double *ends;
    double refund;
    dart_state first;
    double guess;                /* the cost of ending as it began */
    outcome (*far)[VISIT_DARTS]; /* NULL, or by score: states too high to bust serve every visit */
    outcome states[2][2 * BED_MOST_POINTS + 1][VISIT_DARTS];
} plain_visit;

static outcome play_from(plain_visit *visit, dart_state state);

static outcome play_after(plain_visit *visit, dart_state state, dart_bed bed)
{
    dart_result result = state_after(&visit->aims->rules, state, bed);
    if (result.outcome == DART_FINISHES) {
        return (outcome){.cost = -visit->refund * (state.darts_left - 1)};
    }
    if (!result.visit_over) {
        return play_from(visit, result.next);
    }
    if (result.next.score == visit->first.score && result.next.opened == visit->first.opened) {
        return (outcome){.cost = visit->guess, .unmoved = 1};
    }
    return (outcome){.cost = visit->ends[result.next.score]};
}

static outcome play_from(plain_visit *visit, dart_state state)
{
    int points = state.visit_start - state.score;
    outcome *kept = &visit->states[state.opened][points][state.darts_left - 1];
    if (visit->far && points > 0 && state.score > BED_MOST_POINTS * state.darts_left + 1) {
        kept = &visit->far[state.score][state.darts_left - 1];
    }
    if (!kept->known) {
        double costs[BED_COUNT];
        double unmoved[BED_COUNT];
        for (int bed = 0; bed < BED_COUNT; bed++) {
            outcome after = play_after(visit, state, (dart_bed)bed);
            costs[bed] = after.cost;
            unmoved[bed] = after.unmoved;
        }
        size_t aim = 0;
        double cost = dense_least(visit->aims, costs, &aim);
        *kept = (outcome){cost, mean_for(visit->aims, aim, unmoved), true};
    }
    return *kept;
}

/* `visit` is a copy, so its states start unknown. */
static outcome play_visit(plain_visit visit, double guess)
{
    visit.guess = guess;
    return play_from(&visit, visit.first);
}

/* From a guess that is too high, each round's policy is better and its cost lower. */
static double settle(const plain_visit *visit, double visit_cost, double guess)
{
    for (double fall = 1; fall > 1e-5;) {
        outcome played = play_visit(*visit, guess);
        fall = (guess - visit_cost - played.cost) / (1 - played.unmoved);
        guess -= fall;
    }
    return guess;
}

void dense_solve(const dense_aims *aims, dart_objective objective, int highest, double *expected,
                 double *unopened)
{
    bool darts = objective == OBJECTIVE_DARTS;
    plain_visit visit = {.aims = aims, .ends = expected, .refund = darts ? 1 : 0};
    visit.far = zeroed((size_t)highest + 1, sizeof *visit.far);
    double worst = 1000;
    for (int score = rules_least_score(&aims->rules); score <= highest; score++) {
        visit.first = state_at_visit_start(score, true);
        expected[score] = settle(&visit, darts ? 3 : 1, worst);
        worst = score < 5 ? worst : 2 * expected[score] + 3;
        if (unopened) {
            visit.first.opened = false;
            unopened[score] = settle(&visit, darts ? 3 : 1, 1000);
        }
    }
    free(visit.far);
}

/* The players take turns at answering each other's last visit, until neither's chance moves. */
static void settle_pair(plain_visit visits[2], double *const ends[2])
{
    *ends[0] = *ends[1] = 1;
    outcome played[2] = {play_visit(visits[0], 1), play_visit(visits[1], 1)};
    double guesses[2] = {1, 1};
    for (int who = 0, calm = 0; calm < 2; who = 1 - who) {
        for (double moved = 1; moved > 1e-12;) {
            double before = *ends[0];
            *ends[1] = 1 - played[0].cost - played[0].unmoved * (*ends[0] - guesses[0]);
            *ends[0] = 1 - played[1].cost - played[1].unmoved * (*ends[1] - guesses[1]);
            moved = fabs(*ends[0] - before);
        }
        calm = fabs(*ends[who] - guesses[who]) < 1e-4 ? calm + 1 : 0;
        if (calm == 0) {
            guesses[who] = *ends[who];
            played[who] = play_visit(visits[who], guesses[who]);
        }
    }
}

void dense_duel(const dense_aims players[2], int highest, double *wins)
{
    int side = highest + 1;
    /* A player's chance to lose after their visit is the other's to win before theirs. */
    double *first_ends = zeroed((size_t)side * (size_t)side, sizeof(double));
    int least = rules_least_score(&players[0].rules);
    for (int first = least; first <= highest; first++) {
        for (int second = least; second <= highest; second++) {
            plain_visit visits[2] = {{.aims = &players[0],
                                      .ends = first_ends + second * side,
                                      .first = state_at_visit_start(first, true)},
                                     {.aims = &players[1],
                                      .ends = wins + first * side,
                                      .first = state_at_visit_start(second, true)}};
            settle_pair(visits, (double *[]){&first_ends[second * side + first],
                                             &wins[first * side + second]});
        }
    }
    free(first_ends);
}
