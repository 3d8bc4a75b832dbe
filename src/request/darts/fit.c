/* darts.fit: a player's skill, from darts thrown at known targets or in matches. */
#include "darts/fit/fit_check.h"
#include "formats/matches/match_file.h"
#include "formats/practice_json.h"
#include "render/fit_text.h"
#include "request/darts/fit_answer.h"
#include "request/darts/fit_warnings.h"
#include "request/darts/played.h"
#include "request/darts/unread_rows.h"

/* Either key takes either kind of file. */
static const char *file_key(const field *request)
{
    return json_object_get(request->value, "file") ? "file" : "csv";
}

static bool read_file(const field *request, practice_file *file, practice *session)
{
    const field *csv = FIELD_KEY(request, file_key(request));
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
    const field *csv = FIELD_KEY(request, file_key(request));
    const field *given = scores->value ? scores : csv->value ? csv : throws;
    return field_require(given, "a list such as [{\"target\": \"T20\", \"hit\": \"S20\"}], or "
                                "\"scores\" and their \"target\"") &&
           (!scores->value || field_require(target, "the bed that the scores were aimed at")) &&
           field_target(target, &file->target) && field_throws(throws, file->target, session) &&
           field_scores(scores, file->target, session) && read_file(request, file, session) &&
           (session->darts > 0 || field_invalid(given, "has no dart that shows any scatter"));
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
                                    fit->sample.session->at[target].summed > 0
                                        ? json_null()
                                        : json_from_rounded(hits.seen, 4),
                                    "fitted_hit_rate", json_from_rounded(hits.expected, 4)));
        }
    }
    return targets;
}

static bool fit_session(asking *ask, const dart_game *game, const practice *session,
                        practice_file *file)
{
    fit_model model = FIT_ROUND;
    dart_sample sample = sample_of_session(session, &game->radii);
    fit_result fit;
    if (!darts_read_model(ask->request, &model) ||
        !fit_skill(&sample, model, ask->watcher, &fit, ask->why) ||
        !answer_fitted_skill(ask, &fit, game)) {
        return false;
    }
    if (file->player_found.length > 0) {
        answer_set(ask, "player", json_from_text(&file->player_found));
    }
    answer_set(ask, "darts", json_integer((json_int_t)session->darts));
    answer_set(ask, "bounce_outs", json_integer((json_int_t)session->bounce_outs));
    answer_set(ask, "targets", json_from_targets(ask, &fit));
    darts_fit_warn(ask, &fit, file);
    answer_set_unread(ask, &file->unread);
    return true;
}

static bool answer_fit_of_practice(asking *ask)
{
    dart_game game;
    if (!field_dart_game(ask->request, &game)) {
        return false;
    }
    practice *session = practice_new(&game.rules);
    practice_file file = {.rim = game.radii.wire[WIRE_DOUBLE_TO]};
    bool ok = session ? read_darts(ask->request, &file, session) &&
                            fit_session(ask, &game, session, &file)
                      : fail_memory(ask->why);
    practice_file_clear(&file);
    practice_free(session);
    return ok;
}

static bool refuse_keys(const field *request, const char *const *keys, const char *reason)
{
    while (*keys && !json_object_get(request->value, *keys)) {
        keys++;
    }
    return !*keys || field_invalid(FIELD_KEY(request, *keys), "%s", reason);
}

/* A `target` says that the darts were practice, whatever else the file has. */
static bool is_of_matches(const json_t *request)
{
    const json_t *file = json_object_get(request, "file");
    const json_t *contents = file ? file : json_object_get(request, "csv");
    return json_object_get(request, "match") || json_object_get(request, "matches") ||
           (json_is_string(contents) && !json_object_get(request, "target") &&
            match_file_holds_matches(json_string_value(contents), json_string_length(contents),
                                     file != NULL));
}

static bool answer_fit(asking *ask)
{
    const field *request = ask->request;
    if (json_object_get(request->value, "file") &&
        !refuse_keys(request, WORDS("csv"), "give this or \"file\", not both")) {
        return false;
    }
    if (is_of_matches(request->value)) {
        return refuse_keys(request, WORDS("throws", "scores", "target"),
                           "is for darts from practice, which can't be fitted with a match's") &&
               answer_fit_of_matches(ask, file_key(request));
    }
    return refuse_keys(request, WORDS("match_number", "start", "legs", "sets"),
                       "is for matches, and these darts are from practice") &&
           answer_fit_of_practice(ask);
}

const question darts_fit_question = {
    .name = "darts.fit",
    .keys = WORDS(COMMON_KEYS, "throws", "scores", "csv", "target", "player", "model", "matches",
                  DART_MATCH_KEYS),
    .answer = answer_fit,
    .render = {[RENDER_TEXT] = fit_text_render},
};
