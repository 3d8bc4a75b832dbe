#include "darts/aims/aim_search.h"
#include "render/advice.h"
#include "render/heat_map.h"
#include "request/darts/advice.h"

static bool answer(asking *ask)
{
    dart_game game;
    dart_skill skill;
    advice_extras extras;
    if (!field_dart_game(ask->request, &game) || !darts_read_extras(ask, &extras) ||
        !darts_take_skill(ask, &game, &skill)) {
        return false;
    }
    aim_grid *grid = aim_grid_new(&skill, &game.radii);
    if (!grid) {
        return fail_memory(ask->why);
    }
    visit_terms terms = {.grid = grid, .rules = game.rules, .tolerance = 1e-3};
    advised_dart dart = {.unit = "points", .more_is_better = true};
    outlook_of_scoring(&terms, &dart.outlook);
    dart.best = dart.chosen = aim_search(grid, &dart.outlook.costs, (float)terms.tolerance);
    dart.best_worth = -outlook_cost(&dart.outlook, dart.best);
    answer_chosen_aim(ask, &dart);
    answer_set(ask, "points", json_from_rounded(dart.best_worth, 4));
    darts_answer_game(ask, &game);
    answer_extras(ask, &extras, &dart);
    aim_grid_free(grid);
    return true;
}

const question darts_scoring_question = {
    .name = "darts.scoring",
    .keys = WORDS(COMMON_KEYS, DART_PLAYER_KEYS, DART_EXTRA_KEYS),
    .answer = answer,
    .render = {[RENDER_TEXT] = scoring_render, [RENDER_SVG] = heat_map_render},
};
