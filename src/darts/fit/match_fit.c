/* Takes turns between the scatter, by Newton's method, and the weights of the aims. */
#include "darts/fit/match_fit.h"

#include "darts/fit/match_likelihood.h"
#include "darts/x01/average.h"

/* Normal priors on logarithms: of sigma, so that a first few darts give a credible player; of the
 * widest sigma over the narrowest; and of the doubles' sigma over the rest's. Advice exploits any
 * oddity in a scatter, so one that is only luck would flatter the player and sound absurd. */
static const double middling_sigma = 18;
static const double size_width = 1;
static const double oval_width = 0.15;
static const double doubles_width = 0.25;

/* Fewer darts than this show no shape. */
static const double shape_darts = 300;

/* The bed chances are floats, so differences must be taken further apart than for practice. */
static const double probe = 0.02;

/* Nobody aims at the very middle of a bed, and that alone makes a slight oval fit better. */
static const double misfit = 0.001;

/* The log-likelihood that a scatter for the doubles must gain; luck gives it once in twenty. */
static const double doubles_price = 2;

typedef struct group_fit {
    match_model *model;
    bool moves[AIM_GROUPS];
} group_fit;

static evidence evidence_with(const void *context, const dart_scatter *scatter, double wild_share)
{
    (void)wild_share; /* a match always has its share */
    const group_fit *job = context;
    for (int group = 0; group < AIM_GROUPS; group++) {
        job->model->scatters[group] = job->moves[group] ? *scatter : job->model->scatters[group];
    }
    evidence found = match_evidence(job->model);
    const dart_scatter *both = job->model->scatters;
    double size = log(scatter_mean_sigma(scatter) / middling_sigma) / size_width;
    double oval = log(scatter_widest(scatter) / scatter_narrowest(scatter)) / oval_width;
    double apart =
        log(scatter_mean_sigma(&both[GROUP_DOUBLES]) / scatter_mean_sigma(&both[GROUP_SCORING])) /
        doubles_width;
    found.log_likelihood -= (size * size + oval * oval + apart * apart) / 2;
    return found;
}

/* `shape` is the one to fit if `forced`, and else the most that may be. Leaves it in the model. */
static scatter_estimate fit_groups(group_fit job, scatter_shape shape, bool forced)
{
    const match_sample *sample = job.model->sample;
    double darts = job.moves[GROUP_SCORING] ? sample->darts : sample->late_darts;
    scatter_likelihood likelihood = {evidence_with, &job, fmax(darts, 1), probe, misfit};
    scatter_estimate found;
    if (forced && shape != SHAPE_ROUND) {
        found = scatter_fit_round(&likelihood);
        found = scatter_fit_shaped(&likelihood, &found, shape);
    } else {
        found = scatter_fit_any_shape(&likelihood, darts < shape_darts ? SHAPE_ROUND : shape);
    }
    evidence_with(&job, &found.scatter, WILD_SHARE);
    return found;
}

/* Beds can't tell a bias from a wider scatter or another choice of aim, and advice that allowed
 * for a false bias would flatter the player. Positions can. */
static scatter_shape richest_shape(const match_sample *sample)
{
    return 2.0 * (double)sample->placed_count > sample->darts ? SHAPE_FULL : SHAPE_OVAL;
}

static void set_doubles(fit_result *fit, const scatter_estimate *doubles)
{
    fit->model = FIT_BEDS;
    fit->parts[0] = (fit_part){.name = "DB", .estimate = *doubles};
    fit->parts[1] = (fit_part){.name = "D", .estimate = *doubles};
    fit->part_count = 2;
    skill_set_doubles(&fit->skill, doubles->scatter);
}

/* A few lucky doubles must not send the player there to score. */
static void ease_doubles(fit_result *fit, const dart_game *game, scatter_estimate doubles)
{
    enum { MOST_STEPS = 20 };
    static const double widening = 1.05;
    bool at_trebles = skill_scores_at_trebles(&fit->skill, game);
    set_doubles(fit, &doubles);
    for (int step = 0;
         step < MOST_STEPS && at_trebles && !skill_scores_at_trebles(&fit->skill, game); step++) {
        doubles.scatter = scatter_scaled(&doubles.scatter, widening);
        set_doubles(fit, &doubles);
        fit->eased = true;
    }
}

static void fit_doubles_apart(match_model *model, bool forced, fit_result *fit)
{
    const match_sample *sample = model->sample;
    double together = match_evidence(model).log_likelihood;
    scatter_estimate doubles =
        fit_groups((group_fit){model, {[GROUP_DOUBLES] = true}}, richest_shape(sample), false);
    scatter_estimate scoring =
        fit_groups((group_fit){model, {[GROUP_SCORING] = true}}, richest_shape(sample), false);
    double gain = match_evidence(model).log_likelihood - together;
    if (forced || (gain > doubles_price + misfit * sample->late_darts && doubles.is_pinned &&
                   scoring.is_pinned)) {
        fit->usual = scoring;
        skill_init(&fit->skill, scoring.scatter);
        ease_doubles(fit, &sample->game, doubles);
    } else {
        model->scatters[GROUP_SCORING] = model->scatters[GROUP_DOUBLES] = fit->usual.scatter;
    }
}

bool match_fit_skill(match_sample *sample, fit_model wanted, const watch *watcher, fit_result *fit,
                     failure *why)
{
    enum { ROUNDS = 3 };
    double began = clock_seconds();
    match_model model;
    match_model_init(&model, sample);
    group_fit together = {&model, {true, true}};
    *fit = (fit_result){0};
    for (int round = 0; round < ROUNDS; round++) {
        scatter_shape shape = round == 0 || wanted == FIT_ROUND ? SHAPE_ROUND
                              : wanted == FIT_FULL              ? SHAPE_FULL
                                                                : richest_shape(sample);
        fit->usual = fit_groups(together, shape, wanted == FIT_FULL);
        if (round + 1 < ROUNDS) {
            match_learn_aims(&model);
        }
        if (!watch_step(watcher, began, (round + 1.0) / (ROUNDS + 1), why)) {
            return false;
        }
    }
    fit->model = fit->usual.shape == SHAPE_ROUND ? FIT_ROUND : FIT_FULL;
    skill_init(&fit->skill, fit->usual.scatter);
    if ((wanted == FIT_BEDS || wanted == FIT_AUTO) && sample->late_darts >= FIT_RING_DARTS) {
        fit_doubles_apart(&model, wanted == FIT_BEDS, fit);
    }
    fit->set_aside = match_evidence(&model).wild_darts;
    return !model.out_of_memory || fail_memory(why);
}
