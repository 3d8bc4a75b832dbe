#include "request/darts/fit_answer.h"

#include "darts/x01/average.h"
#include "darts/x01/leg_profile.h"
#include "request/darts/skills.h"

static const char *const model_names[] = {"round", "full", "beds", "auto", NULL};

bool darts_read_model(const field *request, fit_model *model)
{
    int chosen = (int)*model;
    bool ok = field_choice(FIELD_KEY(request, "model"), model_names, &chosen);
    *model = (fit_model)chosen;
    return ok;
}

static json_t *json_from_matrix(const dart_scatter *scatter)
{
    return json_pack("[[oo][oo]]", json_from_rounded(scatter->xx, 3),
                     json_from_rounded(scatter->xy, 3), json_from_rounded(scatter->xy, 3),
                     json_from_rounded(scatter->yy, 3));
}

/* Gives an estimate and its standard error one shape, whatever their values. */
static json_t *json_from_estimate(asking *ask, const scatter_estimate *estimate, bool errors)
{
    const dart_scatter *values = errors ? &estimate->error : &estimate->scatter;
    json_t *object = json_object();
    if (estimate->shape & SHAPE_OVAL) {
        answer_put(ask, object, "covariance", json_from_matrix(values));
    } else {
        answer_put(ask, object, "sigma",
                   json_from_rounded(errors ? estimate->sigma_error : sqrt(values->xx), 3));
    }
    if (estimate->shape & SHAPE_BIASED) {
        answer_put(ask, object, "bias", json_from_point(values->bias));
    }
    return object;
}

static json_t *json_from_fit(asking *ask, const fit_result *fit, bool errors)
{
    json_t *skill = json_from_estimate(ask, &fit->usual, errors);
    if (fit->part_count > 0) {
        json_t *beds = json_object();
        for (size_t i = 0; i < fit->part_count; i++) {
            answer_put(ask, beds, fit->parts[i].name,
                       json_from_estimate(ask, &fit->parts[i].estimate, errors));
        }
        answer_put(ask, skill, "beds", beds);
    }
    return skill;
}

/* The change in the match average when every scatter grows by the main one's standard error. */
static bool find_average_error(asking *ask, const fit_result *fit, const dart_game *game,
                               double match_average, double *error)
{
    const dart_scatter *usual = &fit->usual.scatter;
    double share = fit->usual.sigma_error / scatter_mean_sigma(usual);
    double factor = scatter_widest(usual) < SCATTER_MOST_SIGMA / 2 ? 1 + share : 1 / (1 + share);
    dart_skill other = fit->skill;
    for (int zone = 0; zone < ZONE_COUNT; zone++) {
        other.zone[zone] = scatter_scaled(&other.zone[zone], factor);
    }
    leg_profile profile;
    if (!leg_profile_of(&other, game, FIGURES_START, ask->watcher, &profile, ask->why)) {
        return false;
    }
    *error = fabs(profile_average(&profile, PROFILE_VISITS) - match_average);
    return true;
}

bool answer_fitted_skill(asking *ask, const fit_result *fit, const dart_game *game)
{
    skill_figures figures;
    double error = 0;
    if (!figures_of_skill(&fit->skill, game, ask->watcher, &figures, ask->why) ||
        !find_average_error(ask, fit, game, figures.match_average, &error)) {
        return false;
    }
    answer_set(ask, "model", json_string(model_names[fit->model]));
    answer_set(ask, "skill", json_from_fit(ask, fit, false));
    answer_set(ask, "standard_error", json_from_fit(ask, fit, true));
    answer_put_averages(ask, ask->answer, &figures);
    answer_set(ask, "match_average_error", json_from_rounded(error, 1));
    answer_set(ask, "doubles", json_from_rounded(figures.doubles, 3));
    answer_set(ask, "set_aside", json_integer((json_int_t)fit->set_aside));
    answer_set(ask, "exact", json_false());
    return true;
}
