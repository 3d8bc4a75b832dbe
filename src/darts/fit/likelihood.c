#include "darts/fit/likelihood.h"

#include <float.h>
#include <string.h>

#include "darts/chances.h"

dart_sample sample_of_session(const practice *session, const board_radii *radii)
{
    dart_sample sample = {session, radii, 0};
    for (int target = 0; target < BED_COUNT; target++) {
        sample.targets |= session->at[target].darts > 0 ? target_bit(target) : 0;
    }
    return sample;
}

double sample_darts(const dart_sample *sample)
{
    double darts = 0;
    for (int target = 0; target < BED_COUNT; target++) {
        darts += sample->targets & target_bit(target) ? sample->session->at[target].darts : 0;
    }
    return darts;
}

int sample_target_count(const dart_sample *sample)
{
    return __builtin_popcountll(sample->targets);
}

bool sample_is_placed(const dart_sample *sample)
{
    double placed = 0;
    for (int target = 0; target < BED_COUNT; target++) {
        placed += sample->targets & target_bit(target) ? sample->session->at[target].placed : 0;
    }
    return 2 * placed > sample_darts(sample);
}

/* `split` is for a board with both bulls. */
static landing_chances mix_chances(const dart_rules *rules, const double split[BED_COUNT],
                                   double wild_share)
{
    landing_chances chances = {{0}, {0}};
    for (int bed = 0; bed < BED_COUNT; bed++) {
        dart_bed counted = rules_count_as(rules, (dart_bed)bed);
        double chance = (1 - wild_share) * split[bed] + wild_share / BED_COUNT;
        chances.beds[counted] += chance;
        chances.scores[bed_points(counted)] += chance;
    }
    return chances;
}

landing_chances sample_chances(const dart_sample *sample, const dart_scatter *scatter,
                               dart_bed target, double wild_share)
{
    double split[BED_COUNT];
    chances_of_beds(sample->radii, scatter, geometry_middle(sample->radii, target), split);
    return mix_chances(&sample->session->rules, split, wild_share);
}

/* A round scatter with no bias does the same at each bed of a ring, turned. */
typedef struct ring_memo {
    bool known[VISIT_DARTS + 1];
    double at_the_top[VISIT_DARTS + 1][BED_COUNT];
} ring_memo;

static void split_chances(const dart_sample *sample, const dart_scatter *scatter, dart_bed target,
                          ring_memo *memo, double split[BED_COUNT])
{
    const board_radii *radii = sample->radii;
    if (target >= BED_OUTER_BULL || !scatter_is_round(scatter) || point_radius(scatter->bias) > 0) {
        chances_of_beds(radii, scatter, geometry_middle(radii, target), split);
        return;
    }
    int ring = bed_multiplier(target);
    double *top = memo->at_the_top[ring];
    if (!memo->known[ring]) {
        chances_of_beds(radii, scatter, geometry_middle(radii, bed_of(ring, board_numbers[0])),
                        top);
        memo->known[ring] = true;
    }
    memcpy(split, top, BED_COUNT * sizeof *split);
    int turn = board_sector_of(bed_number(target));
    for (int sector = 0; sector < BOARD_SECTORS; sector++) {
        int turned = board_numbers[(sector + turn) % BOARD_SECTORS];
        for (int multiplier = 1; multiplier <= 3; multiplier++) {
            split[bed_of(multiplier, turned)] = top[bed_of(multiplier, board_numbers[sector])];
        }
    }
}

/* `wild` is the part of `chance` that wild darts give. */
static void add_evidence(evidence *sum, double count, double chance, double wild)
{
    if (count > 0) {
        sum->log_likelihood += count * log(fmax(chance, DBL_MIN));
        sum->wild_darts += 2 * wild > chance ? count : 0;
    }
}

static void add_positions(evidence *sum, const dart_sample *sample, const dart_scatter *scatter,
                          dart_bed target, double wild_share)
{
    const target_tally *tally = &sample->session->at[target];
    board_point middle = geometry_middle(sample->radii, target);
    double edge = sample->radii->wire[WIRE_DOUBLE_TO];
    double wild = wild_share / (M_PI * edge * edge);
    double determinant = scatter->xx * scatter->yy - scatter->xy * scatter->xy;
    double peak = (1 - wild_share) / (2 * M_PI * sqrt(determinant));
    for (size_t i = 0; i < tally->position_count; i++) {
        const thrown_dart *dart = &tally->positions[i];
        double x = dart->x - middle.x - scatter->bias.x;
        double y = dart->y - middle.y - scatter->bias.y;
        double spread = scatter->yy * x * x - 2 * scatter->xy * x * y + scatter->xx * y * y;
        add_evidence(sum, (double)dart->count, peak * exp(-spread / (2 * determinant)) + wild,
                     wild);
    }
}

void chances_of_totals(const double scores[BED_MOST_POINTS + 1],
                       double two[2 * BED_MOST_POINTS + 1], double three[VISIT_MOST_POINTS + 1])
{
    memset(two, 0, (2 * BED_MOST_POINTS + 1) * sizeof *two);
    memset(three, 0, (VISIT_MOST_POINTS + 1) * sizeof *three);
    for (int darts = 1; darts < VISIT_DARTS; darts++) {
        const double *before = darts == 1 ? scores : two;
        double *after = darts == 1 ? two : three;
        for (int points = 0; points <= BED_MOST_POINTS; points++) {
            for (int sum = 0; scores[points] > 0 && sum <= darts * BED_MOST_POINTS; sum++) {
                after[sum + points] += before[sum] * scores[points];
            }
        }
    }
}

/* Neither a total nor a set of beds shows that one dart was wild. */
static void add_partly_seen(evidence *sum, const target_tally *tally,
                            const landing_chances *chances)
{
    for (int group = 0; group < PRACTICE_MOST_GROUPS && tally->groups[group] != 0; group++) {
        double chance = 0;
        for (int bed = 0; bed < BED_COUNT; bed++) {
            chance += tally->groups[group] & bed_set_of((dart_bed)bed) ? chances->beds[bed] : 0;
        }
        add_evidence(sum, tally->in_group[group], chance, 0);
    }
    if (tally->summed > 0) {
        double totals[VISIT_MOST_POINTS + 1];
        chances_of_totals(chances->scores, (double[2 * BED_MOST_POINTS + 1]){0}, totals);
        for (int total = 0; total <= VISIT_MOST_POINTS; total++) {
            add_evidence(sum, tally->totals[total], totals[total], 0);
        }
    }
}

evidence sample_evidence(const dart_sample *sample, const dart_scatter *scatter, double wild_share)
{
    static const double nowhere[BED_COUNT];
    const dart_rules *rules = &sample->session->rules;
    landing_chances wild = mix_chances(rules, nowhere, wild_share);
    ring_memo memo = {0};
    evidence sum = {0};
    for (int target = 0; target < BED_COUNT; target++) {
        const target_tally *tally = &sample->session->at[target];
        if (!(sample->targets & target_bit(target))) {
            continue;
        }
        add_positions(&sum, sample, scatter, (dart_bed)target, wild_share);
        if (tally->placed == tally->darts) {
            continue;
        }
        double split[BED_COUNT];
        split_chances(sample, scatter, (dart_bed)target, &memo, split);
        landing_chances chances = mix_chances(rules, split, wild_share);
        for (int bed = 0; bed < BED_COUNT; bed++) {
            add_evidence(&sum, tally->beds[bed], chances.beds[bed], wild.beds[bed]);
        }
        for (int score = 0; score <= BED_MOST_POINTS; score++) {
            add_evidence(&sum, tally->scores[score], chances.scores[score], wild.scores[score]);
        }
        add_partly_seen(&sum, tally, &chances);
    }
    return sum;
}

static evidence evidence_of_sample(const void *sample, const dart_scatter *scatter,
                                   double wild_share)
{
    return sample_evidence(sample, scatter, wild_share);
}

scatter_likelihood likelihood_of_sample(const dart_sample *sample)
{
    return (scatter_likelihood){evidence_of_sample, sample, sample_darts(sample), 1e-3, 0};
}
