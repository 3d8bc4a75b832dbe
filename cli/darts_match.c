#include "darts_file.h"
#include "darts_rules.h"
#include "darts_skill.h"

static outs_status run(invocation *call)
{
    return darts_radii_gather(call) ? darts_answer_of_file(call, "darts.match")
                                    : invocation_refuse(call);
}

const command darts_match_command = {
    .name = "darts match",
    .operands = "FILE",
    .summary = "the result of a match, and each player's averages and doubles",
    .details = "FILE is a match as CSV, with a header such as leg,player,dart1,dart2,dart3 or "
               "leg,player,total, or an export from Autodarts or n01. A leg that doesn't add up "
               "is named and left out.",
    .flags = FLAG_GROUPS(darts_match_flags, darts_rule_flags, darts_radii_flags, json_flags),
    .examples =
        WORDS("outs darts match match.csv", "outs darts match season.json --match-number 3"),
    .run = run,
};
