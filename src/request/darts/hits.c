#include "darts/chances.h"
#include "render/advice.h"
#include "request/darts/player.h"

static bool read_aim(const field *at, const board_radii *radii, board_point *aim)
{
    if (!field_require(at, "a bed, such as \"T20\", or a position [x, y] in mm")) {
        return false;
    }
    if (json_is_array(at->value)) {
        return field_point(at, aim);
    }
    dart_bed bed = BED_MISS;
    if (!field_bed(at, &bed)) {
        return false;
    }
    *aim = geometry_middle(radii, bed);
    return bed != BED_MISS || field_invalid(at, "a miss has no middle; give a position [x, y]");
}

static bool answer(asking *ask)
{
    dart_game game;
    dart_skill skill;
    board_point aim = {0, 0};
    if (!field_dart_game(ask->request, &game) ||
        !read_aim(FIELD_KEY(ask->request, "aim"), &game.radii, &aim) ||
        !darts_take_skill(ask, &game, &skill)) {
        return false;
    }
    double chances[BED_COUNT];
    chances_of_beds(&game.radii, skill_scatter_at(&skill, &game.radii, aim), aim, chances);
    if (!rules_have_bed(&game.rules, BED_OUTER_BULL)) {
        chances[BED_BULL] += chances[BED_OUTER_BULL];
    }
    json_t *beds = json_object();
    double points = 0;
    for (int index = 1; index <= BED_COUNT; index++) {
        dart_bed bed = (dart_bed)(index % BED_COUNT); /* the miss comes last */
        if (rules_have_bed(&game.rules, bed)) {
            answer_put(ask, beds, bed_name(bed), json_from_rounded(chances[bed], 7));
            points += chances[bed] * bed_points(bed);
        }
    }
    answer_set(ask, "aim", json_from_point(aim));
    answer_set(ask, "beds", beds);
    answer_set(ask, "points", json_from_rounded(points, 5));
    darts_answer_game(ask, &game);
    return true;
}

const question darts_hits_question = {
    .name = "darts.hits",
    .keys = WORDS(COMMON_KEYS, DART_PLAYER_KEYS, "aim"),
    .answer = answer,
    .render = {[RENDER_TEXT] = hits_render},
};
