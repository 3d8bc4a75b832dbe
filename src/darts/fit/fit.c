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
    *part = (fit_part){name, sample,
                       fitted_already ? part[-1].estimate : scatter_fit_any_shape(&sample)};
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

bool fit_skill(const dart_sample *sample, fit_model model, const watch *watcher, fit_result *fit,
               failure *why)
{
    *fit = (fit_result){.model = model, .sample = *sample, .usual = scatter_fit_round(sample)};
    if (model == FIT_FULL) {
        fit->usual = scatter_fit_shaped(sample, &fit->usual, SHAPE_FULL);
    }
    skill_init(&fit->skill, fit->usual.scatter);
    if (model == FIT_BEDS && !fit_beds(fit, watcher, why)) {
        return false;
    }
    for (int target = 0; target < BED_COUNT; target++) {
        dart_sample one = *sample;
        one.targets &= target_bit(target);
        const dart_scatter *scatter = fit_scatter_for(fit, (dart_bed)target);
        fit->set_aside += sample_evidence(&one, scatter, WILD_SHARE).wild_darts;
    }
    return fit->set_aside < sample_darts(sample) ||
           fail_invalid(why,
                        "no dart landed anywhere near its target; positions are mm from the bull");
}
