#include "plain/simulated_match.h"

#include <stdlib.h>
#include <string.h>

#include "outs/darts.h"

static outs_darts_strategy *solve(const match_plan *plan, int who)
{
    json_t *settings = json_pack("{s:O,s:s}", "skill", plan->skills[who], "objective", "darts");
    json_object_update(settings, (json_t *)plan->rules);
    char *line = json_dumps(settings, 0);
    outs_engine *engine = outs_engine_new();
    outs_darts_strategy *strategy = NULL;
    if (outs_darts_solve(engine, line, strlen(line), (uint32_t)plan->start, &strategy, NULL) !=
        OUTS_OK) {
        abort();
    }
    outs_engine_free(engine);
    free(line);
    json_decref(settings);
    return strategy;
}

static json_t *throw_visit(match_plan *plan, int who, const outs_darts_strategy *strategy,
                           leg_standing *leg, bool early, dice *roll)
{
    house_rules house = house_rules_of(plan->rules);
    json_t *darts = json_array();
    int start = leg->score;
    int used = 0;
    while (used < 3 && leg->score > 0) {
        outs_darts_state state = {(uint32_t)leg->score, (uint32_t)leg->darts_left, (uint32_t)start,
                                  !leg->opened};
        outs_darts_advice advice;
        if (outs_darts_look_up(strategy, &state, &advice) != OUTS_OK) {
            abort();
        }
        thrown_spot spot =
            throw_dart(&house, plan->skills[who], (thrown_spot){advice.x, advice.y}, roll);
        thrown_hit hit = house_hit(&house, spot);
        char name[8];
        house_hit_name(hit, name);
        json_array_append_new(darts, plan->detail == WRITE_POSITIONS
                                         ? json_pack("{s:[ff]}", "at", spot.x, spot.y)
                                         : json_string(name));
        used += house_score(&house, leg, hit);
    }
    player_tally *tally = &plan->tallies[who];
    tally->legs += leg->score == 0;
    tally->points += start - leg->score;
    tally->darts += used;
    tally->early_points += early ? start - leg->score : 0;
    tally->early_darts += early ? used : 0;
    if (plan->detail != WRITE_TOTALS) {
        return darts;
    }
    json_decref(darts);
    return json_pack("{s:i,s:i}", "total", start - leg->score, "darts", used);
}

json_t *simulate_match(match_plan *plan, dice *roll)
{
    outs_darts_strategy *strategies[2] = {solve(plan, 0), solve(plan, 1)};
    json_t *played = json_array();
    memset(plan->tallies, 0, sizeof plan->tallies);
    for (int number = 0; number < plan->legs; number++) {
        leg_standing legs[2];
        legs[0] = legs[1] =
            (leg_standing){plan->start, plan->start, 3, house_rules_of(plan->rules).in == 's'};
        json_t *visits = json_array();
        for (int visit = 0; legs[0].score > 0 && legs[1].score > 0; visit++) {
            int who = (number + visit) % 2;
            json_array_append_new(
                visits, throw_visit(plan, who, strategies[who], &legs[who], visit < 6, roll));
        }
        json_array_append_new(played, json_pack("{s:o}", "visits", visits));
    }
    outs_darts_free(strategies[0]);
    outs_darts_free(strategies[1]);
    json_t *match = json_pack("{s:[{s:s}{s:s}],s:i,s:o}", "players", "name", "Home", "name", "Away",
                              "start", plan->start, "played", played);
    json_object_update(match, (json_t *)plan->rules);
    return match;
}
