/* Applies one dart to a state, so that a scoring app need not hold the rules itself. */
#include "render/advice.h"
#include "request/darts/advice.h"

static bool read_hit(const field *request, const dart_game *game, dart_bed *bed)
{
    const field *hit = FIELD_KEY(request, "hit");
    const field *at = FIELD_KEY(request, "at");
    if (!at->value) {
        return field_require(hit, "the bed that the dart hit; or give its position as \"at\"") &&
               field_bed(hit, bed);
    }
    board_point position = {0, 0};
    if (!field_point(at, &position)) {
        return false;
    }
    *bed = geometry_bed_at(&game->radii, position);
    return !hit->value || field_invalid(at, "give this or \"hit\", not both");
}

static bool answer(asking *ask)
{
    dart_game game;
    dart_state state;
    dart_bed bed = BED_MISS;
    if (!field_dart_game(ask->request, &game) ||
        !darts_read_state(ask->request, ask->request, &game.rules, STRATEGY_HIGHEST_SCORE,
                          &state) ||
        !read_hit(ask->request, &game, &bed)) {
        return false;
    }
    dart_result result = state_after(&game.rules, state, bed);
    answer_set(ask, "bed", json_string(bed_name(rules_count_as(&game.rules, bed))));
    answer_set(ask, "points", json_integer(result.points));
    answer_set(ask, "bust", json_boolean(result.outcome == DART_BUSTS));
    answer_set(ask, "finished", json_boolean(result.outcome == DART_FINISHES));
    answer_set(ask, "visit_over", json_boolean(result.visit_over));
    answer_state(ask, result.next);
    answer_set(ask, "opened", json_boolean(result.next.opened));
    return true;
}

const question darts_throw_question = {
    .name = "darts.throw",
    .keys = WORDS(COMMON_KEYS, DART_STATE_KEYS, DART_RULE_KEYS, "radii", "hit", "at"),
    .answer = answer,
    .render = {[RENDER_TEXT] = throw_render},
};
