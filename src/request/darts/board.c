/* darts.board: the board itself, for a page or an app to draw and take taps on. */
#include "formats/board_json.h"
#include "formats/practice_json.h"
#include "formats/skill_json.h"
#include "render/board_picture.h"
#include "request/question.h"

enum { MOST_MARKS = 10000 };

static bool copy_marks(asking *ask)
{
    const field *given = FIELD_KEY(ask->request, "marks");
    json_t *marks = json_array();
    bool ok = field_list(given, MOST_MARKS);
    for (size_t i = 0; ok && i < json_array_size(given->value); i++) {
        board_point mark = {0, 0};
        ok = field_point(FIELD_ITEM(given, i), &mark);
        answer_append(ask, marks, json_from_point(mark));
    }
    answer_set(ask, "marks", marks);
    return ok;
}

static bool answer_board(asking *ask)
{
    dart_game game;
    dart_bed target = BED_MISS;
    if (!field_dart_game(ask->request, &game) ||
        !field_target(FIELD_KEY(ask->request, "target"), &target)) {
        return false;
    }
    json_t *numbers = json_array();
    for (int sector = 0; sector < BOARD_SECTORS; sector++) {
        answer_append(ask, numbers, json_integer(board_numbers[sector]));
    }
    answer_set(ask, "numbers", numbers);
    answer_set(ask, "radii", json_from_radii(&game.radii));
    answer_set(ask, "bull", json_string(bull_rule_names[game.rules.bull]));
    if (target != BED_MISS) {
        answer_set(ask, "target", json_string(bed_name(target)));
        answer_set(ask, "middle", json_from_point(geometry_middle(&game.radii, target)));
    }
    return copy_marks(ask);
}

const question darts_board_question = {
    .name = "darts.board",
    .keys = WORDS(COMMON_KEYS, "radii", "target", "marks", DART_RULE_KEYS),
    .answer = answer_board,
    .render = {[RENDER_TEXT] = board_text_render, [RENDER_SVG] = board_render},
};
