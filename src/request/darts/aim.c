#include "render/advice.h"
#include "render/heat_map.h"
#include "request/darts/advice.h"

static void answer_taste(asking *ask, const held_strategy *held, const dart_advice *advice)
{
    if (taste_matters(&held->taste)) {
        answer_set(ask, "cost", json_from_rounded(advice->cost, 4));
    }
    if (held->taste.favourite != BED_MISS) {
        double visit_cost = held->objective == OBJECTIVE_DARTS ? VISIT_DARTS : 1;
        answer_set(ask, "favourite", json_string(bed_name(held->taste.favourite)));
        answer_set(ask, "max_cost", json_from_rounded(held->taste.favourite_cost * visit_cost, 6));
    }
}

static bool answer(asking *ask)
{
    dart_rules rules;
    dart_state state;
    advice_extras extras;
    held_strategy held;
    if (!field_dart_rules(ask->request, &rules) ||
        !darts_read_state(ask->request, ask->request, &rules, STRATEGY_HIGHEST_SCORE, &state) ||
        !darts_read_extras(ask, &extras) || !darts_strategy_take(ask, state.visit_start, &held)) {
        return false;
    }
    dart_advice advice = advice_for(held.strategy, &held.taste, state);
    const visit_table *table = strategy_visit(held.strategy, state.visit_start);
    answer_state(ask, state);
    answer_aim(ask, &strategy_game(held.strategy)->radii, advice.aim,
               outlook_bed_in_state(table, state, advice.aim), advice.bed);
    answer_set(ask, "expected", json_from_rounded(advice.expected, 4));
    answer_set(ask, "finish", json_from_rounded(advice.finish, 5));
    answer_taste(ask, &held, &advice);

    if (extras.details) {
        answer_sequel(ask, &(later_advice){table, &held}, state, advice.node);
    }
    if (extras.details || extras.map || extras.tries) {
        bool finishing = held.objective == OBJECTIVE_FINISH;
        advised_dart dart = {.best = visit_table_entry(table, state)->aim,
                             .chosen = advice.node,
                             .unit = objective_names[held.objective],
                             .best_worth = finishing ? visit_table_entry(table, state)->finish
                                                     : advice.expected,
                             .more_is_better = finishing};
        outlook_of_state(table, state, &dart.outlook);
        answer_extras(ask, &extras, &dart);
    }
    darts_strategy_release(ask, &held);
    return true;
}

const question darts_aim_question = {
    .name = "darts.aim",
    .keys = WORDS(COMMON_KEYS, DART_STRATEGY_KEYS, DART_STATE_KEYS, DART_EXTRA_KEYS),
    .answer = answer,
    .render = {[RENDER_TEXT] = aim_render, [RENDER_SVG] = heat_map_render},
};
