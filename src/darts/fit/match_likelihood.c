#include "darts/fit/match_likelihood.h"

#include <float.h>
#include <stdlib.h>
#include <string.h>

#include "darts/aims/ray_fan.h"

enum { LEARNING_STEPS = 8, DARTS_PER_LOG = 8, TWO_DARTS_POINTS = 2 * BED_MOST_POINTS };

/* A match writes a bounce-out as a miss, which no tight scatter could explain. */
static const float bounce_share = 0.003F;

/* The usual weights count as much as this many darts. */
static const double usual_darts = 8;

static int by_score(const void *first, const void *second)
{
    return ((const low_total *)first)->score - ((const low_total *)second)->score;
}

void match_model_init(match_model *model, match_sample *sample)
{
    *model = (match_model){.sample = sample};
    for (int aim = 0; aim < USUAL_AIM_COUNT; aim++) {
        model->aim_points[aim] = usual_aim_point(&sample->game.radii, 0, aim);
    }
    if (sample->low_count > 0) {
        qsort(sample->low_totals, sample->low_count, sizeof *sample->low_totals, by_score);
    }
}

static aim_group group_of(int aim)
{
    dart_bed bed = usual_aim_bed(aim);
    return bed_multiplier(bed) == 2 || bed == BED_OUTER_BULL ? GROUP_DOUBLES : GROUP_SCORING;
}

static void work_out_aims(match_model *model, aim_group group)
{
    const dart_game *game = &model->sample->game;
    ray_fan *fan = ray_fan_new(&game->radii, &model->scatters[group]);
    model->out_of_memory |= !fan;
    for (int aim = 0; fan && aim < USUAL_AIM_COUNT; aim++) {
        if (!model->sample->aim_used[aim] || group_of(aim) != group) {
            continue;
        }
        float *chances = model->aim_chances[aim].of;
        ray_fan_chances(fan, model->aim_points[aim], &model->aim_chances[aim]);
        for (int bed = 0; bed < BED_COUNT; bed++) {
            chances[bed] = (1 - bounce_share - (float)WILD_SHARE) * chances[bed] +
                           (float)WILD_SHARE / BED_COUNT;
        }
        chances[BED_MISS] += bounce_share;
        if (game->rules.bull == BULL_FULL) {
            chances[BED_BULL] += chances[BED_OUTER_BULL];
            chances[BED_OUTER_BULL] = 0;
        }
    }
    free(fan);
    model->worked_out[group] = model->scatters[group];
}

static void mix_aims(const match_model *model, situation *here)
{
    here->chances = (bed_floats){{0}};
    for (int i = 0; i < here->learnt.count; i++) {
        const float *chances = model->aim_chances[here->learnt.aims[i]].of;
        float weight = (float)here->learnt.weights[i];
        for (int bed = 0; bed < BED_LANES; bed += LANES) {
            *(lanes *)&here->chances.of[bed] += LANES_AT(chances + bed) * weight;
        }
    }
    if (!here->in_totals) {
        return;
    }
    memset(here->plays_on, 0, sizeof here->plays_on);
    here->finishes = here->busts = 0;
    for (int index = 0; index < BED_COUNT; index++) {
        dart_bed bed = (dart_bed)index;
        dart_outcome outcome = rules_outcome(&model->sample->game.rules, here->score, bed);
        *(outcome == DART_PLAYS_ON ? &here->plays_on[bed_points(bed)]
          : outcome == DART_BUSTS  ? &here->busts
                                   : &here->finishes) += here->chances.of[bed];
    }
}

static void work_out_densities(match_model *model)
{
    for (int aim = 0; aim < USUAL_AIM_COUNT; aim++) {
        const dart_scatter *scatter = &model->scatters[group_of(aim)];
        board_point point = model->aim_points[aim];
        double determinant = scatter->xx * scatter->yy - scatter->xy * scatter->xy;
        model->aim_densities[aim] =
            (aim_density){.middle = {point.x + scatter->bias.x, point.y + scatter->bias.y},
                          .peak = 1 / (2 * M_PI * sqrt(determinant)),
                          .xx = -scatter->yy / (2 * determinant),
                          .xy = scatter->xy / determinant,
                          .yy = -scatter->xx / (2 * determinant)};
    }
}

static bool all_are_placed(const match_sample *sample)
{
    return (double)sample->placed_count == sample->darts;
}

static void work_out(match_model *model)
{
    if (model->sample->placed_count > 0) {
        work_out_densities(model);
    }
    if (all_are_placed(model->sample)) {
        return;
    }
    for (int group = 0; group < AIM_GROUPS; group++) {
        if (!scatter_equal(&model->scatters[group], &model->worked_out[group])) {
            work_out_aims(model, (aim_group)group);
        }
    }
    for (int index = 0; index < SITUATION_COUNT; index++) {
        if (model->sample->situations[index].learnt.count > 0) {
            mix_aims(model, &model->sample->situations[index]);
        }
    }
}

static double safe_log(double chance)
{
    return log(fmax(chance, DBL_MIN));
}

/* Where a visit from `score` stands before its last dart, and how it may end early. */
typedef struct visit_paths {
    int score;
    double after_two[BED_MOST_POINTS + PADDED_POINTS];
    double finishes[VISIT_DARTS + 1]; /* by the darts used; place 0 has their sum */
    double busts;
} visit_paths;

static void add_scaled(double *restrict sums, const double *restrict chances, double reach)
{
    for (int points = 0; points < PADDED_POINTS; points++) {
        sums[points] += reach * chances[points];
    }
}

/* `after` is NULL for the last dart. */
static void extend_paths(const match_sample *sample, const double *before, int thrown,
                         visit_paths *paths, double *after)
{
    for (int points = 0; points <= thrown * BED_MOST_POINTS; points++) {
        double reach = before[points];
        if (reach == 0) {
            continue;
        }
        const situation *here =
            &sample->situations[situation_of(paths->score - points, VISIT_DARTS - thrown)];
        paths->finishes[thrown + 1] += reach * here->finishes;
        paths->finishes[0] += reach * here->finishes;
        paths->busts += reach * here->busts;
        if (after) {
            add_scaled(after + points, here->plays_on, reach);
        }
    }
}

static void find_paths(const match_sample *sample, int score, visit_paths *paths)
{
    double after_one[PADDED_POINTS] = {0};
    *paths = (visit_paths){.score = score};
    extend_paths(sample, (const double[]){1}, 0, paths, after_one);
    extend_paths(sample, after_one, 1, paths, paths->after_two);
    extend_paths(sample, paths->after_two, 2, paths, NULL);
}

/* Players enter a bust as no score. */
static double chance_of_total(const match_sample *sample, const visit_paths *paths,
                              const low_total *visit)
{
    if (visit->outcome != DART_PLAYS_ON) {
        return visit->outcome == DART_BUSTS ? paths->busts : paths->finishes[visit->darts];
    }
    double chance = visit->points == 0 ? paths->busts : 0;
    for (int last = 0; last <= BED_MOST_POINTS && last <= visit->points; last++) {
        int before = visit->points - last;
        if (before <= TWO_DARTS_POINTS) {
            chance += paths->after_two[before] *
                      sample->situations[situation_of(visit->score - before, 1)].plays_on[last];
        }
    }
    return chance;
}

static double evidence_of_totals(const match_sample *sample)
{
    double sum = 0;
    double three[VISIT_MOST_POINTS + 1];
    chances_of_totals(sample->situations[SITUATION_SCORING].plays_on,
                      (double[TWO_DARTS_POINTS + 1]){0}, three);
    for (int total = 0; total <= VISIT_MOST_POINTS; total++) {
        sum += sample->high_totals[total] > 0 ? sample->high_totals[total] * safe_log(three[total])
                                              : 0;
    }
    visit_paths paths = {0};
    for (size_t i = 0; i < sample->low_count; i++) {
        if (sample->low_totals[i].score != paths.score) {
            find_paths(sample, sample->low_totals[i].score, &paths);
        }
        sum += safe_log(chance_of_total(sample, &paths, &sample->low_totals[i]));
    }
    return sum;
}

static double wild_density(const match_sample *sample)
{
    double rim = sample->game.radii.wire[WIRE_DOUBLE_TO];
    return WILD_SHARE / (M_PI * rim * rim);
}

/* Each aim's part of the density at a dart's position. Returns their sum. */
static double share_density(const match_model *model, const placed_dart *dart,
                            double parts[MIXTURE_MOST_AIMS])
{
    const aim_mixture *mixture = &model->sample->situations[dart->situation].learnt;
    double density = 0;
    for (int i = 0; i < mixture->count; i++) {
        const aim_density *aim = &model->aim_densities[mixture->aims[i]];
        double x = dart->x - aim->middle.x;
        double y = dart->y - aim->middle.y;
        double exponent = aim->xx * x * x + aim->xy * x * y + aim->yy * y * y;
        parts[i] = exponent < -25 ? 0 : mixture->weights[i] * aim->peak * exp(exponent);
        density += parts[i];
    }
    return density;
}

/* One logarithm serves a few darts. No density is below the wild darts', so none underflows. */
static void add_positions(const match_model *model, evidence *sum)
{
    const match_sample *sample = model->sample;
    double wild = wild_density(sample);
    for (size_t first = 0; first < sample->placed_count; first += DARTS_PER_LOG) {
        double product = 1;
        for (size_t i = first; i < first + DARTS_PER_LOG && i < sample->placed_count; i++) {
            double parts[MIXTURE_MOST_AIMS];
            double aimed = share_density(model, &sample->placed[i], parts);
            product *= aimed + wild;
            sum->wild_darts += aimed < wild;
        }
        sum->log_likelihood += log(product);
    }
}

evidence match_evidence(match_model *model)
{
    const match_sample *sample = model->sample;
    work_out(model);
    evidence sum = {.log_likelihood = sample->summed_darts > 0 ? evidence_of_totals(sample) : 0};
    for (int index = 0; index < SITUATION_COUNT && !all_are_placed(sample); index++) {
        const situation *here = &sample->situations[index];
        for (int bed = 0; bed < BED_COUNT && here->learnt.count > 0; bed++) {
            if (here->hits[bed] > 0) {
                sum.log_likelihood += here->hits[bed] * safe_log(here->chances.of[bed]);
                sum.wild_darts +=
                    here->chances.of[bed] < 2 * WILD_SHARE / BED_COUNT ? here->hits[bed] : 0;
            }
        }
    }
    add_positions(model, &sum);
    return sum;
}

/* The hits that the totals from high scores probably held, each over its chance. */
static void expect_hits_in_totals(const match_sample *sample, double ratios[BED_COUNT])
{
    double two[TWO_DARTS_POINTS + 1];
    double three[VISIT_MOST_POINTS + 1];
    chances_of_totals(sample->situations[SITUATION_SCORING].plays_on, two, three);
    for (int total = 0; total <= VISIT_MOST_POINTS; total++) {
        for (int bed = 0; bed < BED_COUNT && sample->high_totals[total] > 0 && three[total] > 0;
             bed++) {
            int rest = total - bed_points((dart_bed)bed);
            if (rest >= 0 && rest <= TWO_DARTS_POINTS) {
                ratios[bed] += VISIT_DARTS * sample->high_totals[total] * two[rest] / three[total];
            }
        }
    }
}

/* `darts` has what the positions give each aim. */
static void learn_situation(const match_model *model, int index, double darts[MIXTURE_MOST_AIMS])
{
    situation *here = &model->sample->situations[index];
    double ratios[BED_COUNT];
    for (int bed = 0; bed < BED_COUNT; bed++) {
        ratios[bed] = here->hits[bed] > 0 ? here->hits[bed] / here->chances.of[bed] : 0;
    }
    if (index == SITUATION_SCORING && here->in_totals) {
        expect_hits_in_totals(model->sample, ratios);
    }
    double sum = usual_darts;
    for (int i = 0; i < here->learnt.count; i++) {
        const float *chances = model->aim_chances[here->learnt.aims[i]].of;
        for (int bed = 0; bed < BED_COUNT; bed++) {
            darts[i] += here->learnt.weights[i] * chances[bed] * ratios[bed];
        }
        sum += darts[i];
    }
    for (int i = 0; i < here->learnt.count; i++) {
        here->learnt.weights[i] = (darts[i] + usual_darts * here->usual.weights[i]) / sum;
    }
}

void match_learn_aims(match_model *model)
{
    const match_sample *sample = model->sample;
    double(*darts)[MIXTURE_MOST_AIMS] = malloc(SITUATION_COUNT * sizeof *darts);
    model->out_of_memory |= !darts;
    model->aim_points[BEST_LOW_AIM] = usual_aim_point(
        &sample->game.radii, scatter_mean_sigma(&model->scatters[GROUP_SCORING]), BEST_LOW_AIM);
    work_out_aims(model, GROUP_SCORING);
    for (int step = 0; darts && step < LEARNING_STEPS; step++) {
        work_out(model);
        memset(darts, 0, SITUATION_COUNT * sizeof *darts);
        for (size_t i = 0; i < sample->placed_count; i++) {
            double parts[MIXTURE_MOST_AIMS] = {0};
            double density = wild_density(sample) + share_density(model, &sample->placed[i], parts);
            for (int aim = 0; aim < MIXTURE_MOST_AIMS; aim++) {
                darts[sample->placed[i].situation][aim] += parts[aim] / density;
            }
        }
        for (int index = 0; index < SITUATION_COUNT; index++) {
            if (sample->situations[index].learnt.count > 1) {
                learn_situation(model, index, darts[index]);
            }
        }
    }
    free(darts);
}
