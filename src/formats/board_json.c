#include "formats/board_json.h"

#include <stdio.h>

#include "formats/skill_json.h"

bool field_amend_game(const field *object, dart_game *game)
{
    int in = (int)game->rules.in;
    int out = (int)game->rules.out;
    int bull = (int)game->rules.bull;
    int board = -1;
    if (!field_choice(FIELD_KEY(object, "in"), bed_rule_names, &in) ||
        !field_choice(FIELD_KEY(object, "out"), bed_rule_names, &out) ||
        !field_choice(FIELD_KEY(object, "bull"), bull_rule_names, &bull) ||
        !field_choice(FIELD_KEY(object, "board"), WORDS("steel-tip", "soft-tip"), &board)) {
        return false;
    }
    game->rules = (dart_rules){(bed_rule)in, (bed_rule)out, (bull_rule)bull};
    if (board >= 0) {
        game->radii = board == 0 ? BOARD_RADII_DEFAULT : BOARD_RADII_SOFT_TIP;
    }
    return field_radii(FIELD_KEY(object, "radii"), &game->radii);
}

bool field_dart_game(const field *request, dart_game *game)
{
    *game = DART_GAME_DEFAULT;
    return field_amend_game(request, game);
}

bool field_dart_rules(const field *request, dart_rules *rules)
{
    dart_game game;
    bool ok = field_dart_game(request, &game);
    *rules = game.rules;
    return ok;
}

bool fail_bed(failure *why, const char *typed)
{
    return fail_invalid(why, "\"%.40s\" is not a bed; use a name such as T20, D16, S5, 25 or bull",
                        typed);
}

bool field_bed(const field *at, dart_bed *bed)
{
    char digits[32];
    const char *spelling = digits;
    if (!at->value) {
        return true;
    }
    if (json_is_number(at->value)) {
        (void)snprintf(digits, sizeof digits, "%.15g", json_number_value(at->value));
    } else if (!field_string(at, &spelling)) {
        return false;
    }
    return bed_parse(spelling, bed) || fail_bed(at->why, spelling) || field_fail(at);
}
