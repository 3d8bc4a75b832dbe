/* darts.fit: a player's skill, from darts thrown at known targets. */
#include "darts/fit/fit_check.h"
#include "darts/play/average.h"
#include "formats/board_json.h"
#include "formats/practice_json.h"
#include "formats/skill_json.h"
#include "render/fit_text.h"
#include "request/darts_fit_warnings.h"
#include "request/unread_rows.h"

static const char *const model_names[] = {"round", "full", "beds", NULL};

static bool read_file(const field *request, practice_file *file, practice *session)
{
    const field *csv = FIELD_KEY(request, "csv");
    const field *player = FIELD_KEY(request, "player");
    const char *contents = NULL;
    if (!field_string(csv, &contents) || !field_string(player, &file->player)) {
        return false;
    }
    if (!contents) {
        return !player->value ||
               field_invalid(player, "picks rows of a \"csv\", and there is none");
    }
    return practice_csv_read(contents, json_string_length(csv->value), file, session, csv->why) ||
           field_fail(csv);
}

static bool read_darts(const field *request, practice_file *file, practice *session)
{
    const field *throws = FIELD_KEY(request, "throws");
    const field *scores = FIELD_KEY(request, "scores");
    const field *target = FIELD_KEY(request, "target");
    const field *csv = FIELD_KEY(request, "csv");
    const field *given = scores->value ? scores : csv->value ? csv : throws;
    return field_require(given, "a list such as [{\"target\": \"T20\", \"hit\": \"S20\"}], or "
                                "\"scores\" and their \"target\"") &&
           (!scores->value || field_require(target, "the bed that the scores were aimed at")) &&
           field_target(target, &file->target) && field_throws(throws, file->target, session) &&
           field_scores(scores, file->target, session) && read_file(request, file, session) &&
           (session->darts > 0 || field_invalid(given, "has no dart that shows any scatter"));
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

static json_t *json_from_targets(asking *ask, const fit_result *fit)
{
    json_t *targets = json_array();
    for (int target = BED_COUNT - 1; target > BED_MISS; target--) {
        double darts = fit->sample.session->at[target].darts;
        if (darts > 0) {
            outcome_share hits = fit_hit_share(fit, (dart_bed)target);
            answer_append(ask, targets,
                          json_pack("{s:s,s:I,s:o,s:o}", "target", bed_name((dart_bed)target),
                                    "darts", (json_int_t)darts, "hit_rate",
                                    json_from_rounded(hits.seen, 4), "fitted_hit_rate",
                                    json_from_rounded(hits.expected, 4)));
        }
    }
    return targets;
}

static bool fit_session(asking *ask, const practice *session, practice_file *file)
{
    board_radii radii = BOARD_RADII_DEFAULT;
    int model = FIT_ROUND;
    if (!field_radii(FIELD_KEY(ask->request, "radii"), &radii) ||
        !field_choice(FIELD_KEY(ask->request, "model"), model_names, &model)) {
        return false;
    }
    dart_sample sample = sample_of_session(session, &radii);
    fit_result fit;
    double average = 0;
    if (!fit_skill(&sample, (fit_model)model, ask->watcher, &fit, ask->why) ||
        !average_of_skill(&fit.skill, ask->watcher, &average, ask->why)) {
        return false;
    }
    answer_set(ask, "model", json_string(model_names[model]));
    answer_set(ask, "skill", json_from_fit(ask, &fit, false));
    answer_set(ask, "standard_error", json_from_fit(ask, &fit, true));
    answer_set(ask, "average", json_from_rounded(average, 1));
    if (file->player_found.length > 0) {
        answer_set(ask, "player", json_from_text(&file->player_found));
    }
    answer_set(ask, "darts", json_integer((json_int_t)session->darts));
    answer_set(ask, "bounce_outs", json_integer((json_int_t)session->bounce_outs));
    answer_set(ask, "set_aside", json_integer((json_int_t)fit.set_aside));
    answer_set(ask, "targets", json_from_targets(ask, &fit));
    darts_fit_warn(ask, &fit, file);
    answer_set_unread(ask, &file->unread);
    answer_set(ask, "exact", json_false());
    return true;
}

static bool answer_fit(asking *ask)
{
    dart_rules rules;
    if (!field_dart_rules(ask->request, &rules)) {
        return false;
    }
    practice *session = practice_new(&rules);
    practice_file file = {0};
    bool ok = session ? read_darts(ask->request, &file, session) && fit_session(ask, session, &file)
                      : fail_memory(ask->why);
    practice_file_clear(&file);
    practice_free(session);
    return ok;
}

const question darts_fit_question = {
    .name = "darts.fit",
    .keys = WORDS(COMMON_KEYS, "throws", "scores", "csv", "target", "player", "model", "radii",
                  DART_RULE_KEYS),
    .answer = answer_fit,
    .render = {[RENDER_TEXT] = fit_text_render},
};
