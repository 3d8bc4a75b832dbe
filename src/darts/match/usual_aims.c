/* The weights are a judgement of how charts and players go. They need only be roughly right, since
 * a fit moves them towards what the player does. */
#include "darts/match/usual_aims.h"

#include "darts/x01/standard_route.h"

static const double inner_share = 0.25; /* of the darts at a single */

/* As the scatter widens, that aim drifts past treble 7 and in towards the bull. The path is that of
 * darts.scoring on the usual board, scaled to others. */
static board_point best_low_aim(const board_radii *radii, double sigma)
{
    static const struct {
        double sigma;
        board_point aim;
    } path[] = {{0, {-32, -98}},  {18, {-36, -100}}, {25, {-39, -100}}, {30, {-43, -93}},
                {35, {-51, -80}}, {45, {-51, -55}},  {60, {-36, -19}},  {100, {-10, 0}}};
    double scale = radii->wire[WIRE_DOUBLE_TO] / BOARD_RADII_DEFAULT.wire[WIRE_DOUBLE_TO];
    size_t to = 1;
    while (to + 1 < sizeof path / sizeof *path && path[to].sigma < sigma / scale) {
        to++;
    }
    double part =
        fmin((sigma / scale - path[to - 1].sigma) / (path[to].sigma - path[to - 1].sigma), 1);
    board_point from = path[to - 1].aim;
    board_point step = point_less(path[to].aim, from);
    return (board_point){scale * (from.x + part * step.x), scale * (from.y + part * step.y)};
}

board_point usual_aim_point(const board_radii *radii, double sigma, int aim)
{
    if (aim == BEST_LOW_AIM) {
        return best_low_aim(radii, sigma);
    }
    return (aim < BED_COUNT ? geometry_middle : geometry_inner_middle)(radii, usual_aim_bed(aim));
}

/* A treble beside these would pass for their stray darts, and make the scatter seem too tight. */
static double scoring_weight(const dart_rules *rules, dart_bed bed)
{
    static const double trebles[BOARD_SECTORS + 1] = {
        [20] = 0.6, [19] = 0.2, [18] = 0.03, [17] = 0.01};
    if (bed == BED_BULL) {
        return rules->bull == BULL_FULL ? 0.5 : 0.01;
    }
    return bed_multiplier(bed) == 3 ? trebles[bed_number(bed)] : 0;
}

static double opening_weight(const dart_rules *rules, dart_bed bed)
{
    int number = bed_number(bed);
    int favourite = bed_multiplier(bed) == 2 ? 16 : 19;
    if (!rules_may_open(rules, bed)) {
        return 0;
    }
    return number == BOARD_SECTORS || number == favourite ? 1 : number >= 8 ? 0.05 : 0;
}

/* For a dart that leaves a finish of one dart. */
static double setup_weight(dart_bed bed, int score)
{
    int left = score - bed_points(bed);
    double liking = left % 8 == 0 ? 1 : left % 4 == 0 ? 0.6 : 0.2;
    if (bed >= BED_OUTER_BULL) {
        return score > BED_MOST_POINTS ? liking : 0;
    }
    if (bed_multiplier(bed) == 1) {
        return 4 * liking;
    }
    bool big_treble = bed_multiplier(bed) == 3 && bed_number(bed) >= 10;
    return score > BED_MOST_POINTS ? liking * (big_treble ? 3 : 0.15) : 0;
}

static double finishing_weight(const dart_rules *rules, dart_state state, dart_bed bed)
{
    dart_outcome outcome = rules_outcome(rules, state.score, bed);
    int left = state.score - bed_points(bed);
    if (outcome == DART_FINISHES) {
        bool small_bull = bed == BED_BULL && rules->bull == BULL_SPLIT;
        return !small_bull ? 300 : state.darts_left == 1 ? 3 : 0.3;
    }
    if (outcome == DART_BUSTS) {
        return 0;
    }
    double weight = scoring_weight(rules, bed) * (state.score > 100 ? 4 : state.score > 60 ? 1 : 0);
    if (state_can_finish(rules, left, 1)) {
        return weight + setup_weight(bed, state.score);
    }
    bool big_single = bed_multiplier(bed) == 1 && bed_number(bed) >= 16;
    bool big_treble = bed_multiplier(bed) == 3 && bed_number(bed) >= 15;
    if (state.score > BED_MOST_POINTS && state_can_finish(rules, left, 2)) {
        weight += big_single && left <= BED_MOST_POINTS ? 0.3
                  : big_treble || bed == BED_BULL       ? 0.1
                                                        : 0;
    }
    return weight;
}

/* Keeps the heaviest. With `exact`, each aim is in its bed. */
static aim_mixture mixture_of(const double by_bed[BED_COUNT], bool exact)
{
    double weights[USUAL_AIM_COUNT];
    for (int aim = 0; aim < USUAL_AIM_COUNT; aim++) {
        dart_bed bed = usual_aim_bed(aim);
        double part = aim >= BED_COUNT ? inner_share : bed <= BOARD_SECTORS ? 1 - inner_share : 1;
        weights[aim] = by_bed[bed] * (aim != BEST_LOW_AIM ? part : exact ? 0 : 1);
    }
    aim_mixture mixture = {0};
    double sum = 0;
    while (mixture.count < MIXTURE_MOST_AIMS) {
        int heaviest = 0;
        for (int aim = 1; aim < USUAL_AIM_COUNT; aim++) {
            heaviest = weights[aim] > weights[heaviest] ? aim : heaviest;
        }
        if (weights[heaviest] <= sum / 1000) {
            break;
        }
        sum += mixture.weights[mixture.count] = weights[heaviest];
        mixture.aims[mixture.count++] = (uint8_t)heaviest;
        weights[heaviest] = 0;
    }
    for (int i = 0; i < mixture.count; i++) {
        mixture.weights[i] /= sum;
    }
    return mixture;
}

aim_mixture usual_aims(const dart_rules *rules, dart_state state)
{
    bool finishing = state.opened && state.score <= VISIT_MOST_POINTS;
    double weights[BED_COUNT] = {0};
    for (int index = BED_MISS + 1; index < BED_COUNT; index++) {
        dart_bed bed = (dart_bed)index;
        if (rules_have_bed(rules, bed)) {
            weights[bed] = finishing      ? finishing_weight(rules, state, bed)
                           : state.opened ? scoring_weight(rules, bed)
                                          : opening_weight(rules, bed);
        }
    }
    dart_bed route[VISIT_DARTS];
    if (finishing && (standard_route(rules, state.score, state.darts_left, route) > 0 ||
                      standard_route(rules, state.score, VISIT_DARTS, route) > 0)) {
        weights[route[0]] += 3;
    }
    return mixture_of(weights, false);
}

aim_mixture aims_for_bed(dart_bed bed)
{
    double weights[BED_COUNT] = {0};
    weights[bed] = 1;
    return mixture_of(weights, true);
}
