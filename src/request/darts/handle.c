/* The typed strategy of outs/darts.h. */
#include "outs/darts.h"

#include <stdlib.h>
#include <string.h>

#include "formats/json_text.h"
#include "request/darts/player.h"

struct outs_darts_strategy {
    dart_strategy *solved;
    uint32_t highest;
};

static bool solve_as_set(outs_engine *engine, const field *settings, outs_darts_strategy *handle)
{
    const field *skill = FIELD_KEY(settings, "skill");
    dart_game game;
    dart_objective objective = OBJECTIVE_VISITS;
    found_skill found;
    if (handle->highest > STRATEGY_HIGHEST_SCORE) {
        return fail_limit(settings->why, "the highest score must be at most %d",
                          STRATEGY_HIGHEST_SCORE);
    }
    if (!field_object(settings, WORDS(DART_PLAYER_KEYS, "objective")) ||
        !field_dart_game(settings, &game) || !darts_read_objective(settings, &objective) ||
        !darts_find_skill(engine, skill, &game, &found)) {
        return false;
    }
    handle->solved = strategy_solve(&found.skill, &game, objective, (int)handle->highest,
                                    &engine->watcher, settings->why);
    return handle->solved != NULL;
}

outs_status outs_darts_solve(outs_engine *engine, const char *settings, size_t length,
                             uint32_t highest_score, outs_darts_strategy **strategy, char **message)
{
    locale_t host_locale = uselocale(engine->plain_locale);
    failure why = {.status = OUTS_OK};
    outs_darts_strategy *handle = calloc(1, sizeof *handle);
    json_t *parsed = json_text_parse(settings ? settings : "", settings ? length : 0, &why);
    bool ok = parsed && (handle || fail_memory(&why));
    if (ok) {
        handle->highest = highest_score;
        ok = solve_as_set(engine, FIELD_ROOT(parsed, &why), handle);
    }
    json_decref(parsed);
    uselocale(host_locale);
    if (message) {
        *message = ok ? NULL : strdup(why.message);
    }
    if (!ok) {
        outs_darts_free(handle);
    }
    *strategy = ok ? handle : NULL;
    return ok ? OUTS_OK : why.status;
}

void outs_darts_free(outs_darts_strategy *strategy)
{
    if (strategy) {
        strategy_free(strategy->solved);
        free(strategy);
    }
}

outs_status outs_darts_look_up(const outs_darts_strategy *strategy, const outs_darts_state *state,
                               outs_darts_advice *advice)
{
    const dart_rules *rules = &strategy_game(strategy->solved)->rules;
    uint32_t start = state->visit_start > 0 ? state->visit_start : state->score;
    if (state->score < (uint32_t)rules_least_score(rules) || state->score > start ||
        state->darts_left < 1 || state->darts_left > VISIT_DARTS) {
        return OUTS_INVALID;
    }
    if (start > strategy->highest) {
        return OUTS_LIMIT;
    }
    dart_state now = {(int)state->score, (int)state->darts_left, (int)start,
                      !state->unopened || rules->in == RULE_STRAIGHT};
    if (!state_reachable(rules, now)) {
        return OUTS_INVALID;
    }
    dart_advice best = strategy_best(strategy->solved, now);
    dart_bed bed =
        outlook_bed_in_state(strategy_visit(strategy->solved, now.visit_start), now, best.aim);
    *advice = (outs_darts_advice){best.aim.x,  best.aim.y,    best.expected,
                                  best.finish, bed_name(bed), bed_name(best.bed)};
    return OUTS_OK;
}
