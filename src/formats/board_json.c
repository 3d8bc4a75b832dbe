#include "formats/board_json.h"

#include <stdio.h>

bool field_dart_rules(const field *request, dart_rules *rules)
{
    *rules = DART_RULES_DEFAULT;
    int in = (int)rules->in;
    int out = (int)rules->out;
    int bull = (int)rules->bull;
    if (!field_choice(FIELD_KEY(request, "in"), bed_rule_names, &in) ||
        !field_choice(FIELD_KEY(request, "out"), bed_rule_names, &out) ||
        !field_choice(FIELD_KEY(request, "bull"), bull_rule_names, &bull)) {
        return false;
    }
    *rules = (dart_rules){(bed_rule)in, (bed_rule)out, (bull_rule)bull};
    return true;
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
