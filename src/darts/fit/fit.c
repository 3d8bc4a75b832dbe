#include "darts/fit/fit.h"

const dart_scatter *fit_scatter_for(const fit_result *fit, dart_bed target)
{
    const board_radii *radii = fit->sample.radii;
    return skill_scatter_at(&fit->skill, radii, geometry_middle(radii, target));
}

static dart_sample sample_in_zones(const dart_sample *whole, int first_zone, int zones)
{
    dart_sample part = *whole;
    for (int target = 0; target < BED_COUNT; target++) {
        int zone = geometry_zone_at(whole->radii, geometry_middle(whole->radii, (dart_bed)target));
        if (zone < first_zone || zone >= first_zone + zones) {
            part.targets &= ~target_bit(target);
        }
    }
    return part;
}

static void fit_zones(fit_result *fit, const char *name, int first_zone, int zones)
{
    dart_sample sample = sample_in_zones(&fit->sample, first_zone, zones);
    bool one_bed = zones == 1 && first_zone != ZONE_BULL;
    if (sample_darts(&sample) < (one_bed ? FIT_BED_DARTS : FIT_RING_DARTS)) {
        return;
    }
    fit_part *part = &fit->parts[fit->part_count];
    bool fitted_already = fit->part_count > 0 && part[-1].sample.targets == sample.targets;
    scatter_likelihood likelihood = likelihood_of_sample(&sample);
    *part = (fit_part){name, sample,
                       fitted_already ? part[-1].estimate
                                      : scatter_fit_any_shape(&likelihood, SHAPE_FULL)};
    fit->part_count++;
    for (int zone = first_zone; zone < first_zone + zones; zone++) {
        fit->skill.zone[zone] = part->estimate.scatter;
    }
}

static bool fit_beds(fit_result *fit, const watch *watcher, failure *why)
{
    double start = clock_seconds();
    for (int zone = 0; zone < ZONE_COUNT; zone++) {
        if (zone == ZONE_FIRST_TREBLE || zone == ZONE_FIRST_DOUBLE) {
            fit_zones(fit, zone == ZONE_FIRST_TREBLE ? "T" : "D", zone, BOARD_SECTORS);
        }
        fit_zones(fit, bed_name(zone_bed(zone)), zone, 1);
        if (!watch_step(watcher, start, (zone + 1.0) / ZONE_COUNT, why)) {
            return false;
        }
    }
    return true;
}

static evidence evidence_of_fit(const fit_result *fit)
{
    evidence sum = {0};
    for (int target = 0; target < BED_COUNT; target++) {
        dart_sample one = fit->sample;
        one.targets &= target_bit(target);
        evidence part = sample_evidence(&one, fit_scatter_for(fit, (dart_bed)target), WILD_SHARE);
        sum.log_likelihood += part.log_likelihood;
        sum.wild_darts += part.wild_darts;
    }
    return sum;
}

/* Schwarz's criterion. A part that repeats the one before it has no numbers of its own. */
static double worth_of_fit(const fit_result *fit)
{
    int numbers = 1 + 2 * __builtin_popcount(fit->usual.shape);
    for (size_t i = 0; i < fit->part_count; i++) {
        const fit_part *part = &fit->parts[i];
        if (i == 0 || part[-1].sample.targets != part->sample.targets) {
            numbers += 1 + 2 * __builtin_popcount(part->estimate.shape);
        }
    }
    return evidence_of_fit(fit).log_likelihood - numbers * log(sample_darts(&fit->sample)) / 2;
}

/* `fit` comes as the round one. From one target, only positions can show a bias. */
static bool choose_model(fit_result *fit, const watch *watcher, failure *why)
{
    bool spread_out = sample_target_count(&fit->sample) > 1;
    scatter_likelihood likelihood = likelihood_of_sample(&fit->sample);
    fit_result beds = *fit;
    beds.model = FIT_BEDS;
    fit->usual = scatter_fit_any_shape(
        &likelihood, spread_out || sample_is_placed(&fit->sample) ? SHAPE_FULL : SHAPE_OVAL);
    fit->model = fit->usual.shape == SHAPE_ROUND ? FIT_ROUND : FIT_FULL;
    skill_init(&fit->skill, fit->usual.scatter);
    if (spread_out && !fit_beds(&beds, watcher, why)) {
        return false;
    }
    if (beds.part_count > 0 && worth_of_fit(&beds) > worth_of_fit(fit)) {
        *fit = beds;
    }
    return true;
}

bool fit_skill(const dart_sample *sample, fit_model model, const watch *watcher, fit_result *fit,
               failure *why)
{
    scatter_likelihood likelihood = likelihood_of_sample(sample);
    *fit = (fit_result){.model = model, .sample = *sample, .usual = scatter_fit_round(&likelihood)};
    if (model == FIT_FULL) {
        fit->usual = scatter_fit_shaped(&likelihood, &fit->usual, SHAPE_FULL);
    }
    skill_init(&fit->skill, fit->usual.scatter);
    if ((model == FIT_BEDS && !fit_beds(fit, watcher, why)) ||
        (model == FIT_AUTO && !choose_model(fit, watcher, why))) {
        return false;
    }
    fit->set_aside = evidence_of_fit(fit).wild_darts;
    return fit->set_aside < sample_darts(sample) ||
           fail_invalid(why,
                        "no dart landed anywhere near its target; positions are mm from the bull");
}
