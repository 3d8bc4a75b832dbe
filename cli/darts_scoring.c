#include "darts_skill.h"

static outs_status run(invocation *call)
{
    return darts_skill_gather(call) && darts_extras_gather(call)
               ? invocation_answer(call, "darts.scoring")
               : invocation_refuse(call);
}

const command darts_scoring_command = {
    .name = "darts scoring",
    .operands = "",
    .summary = "the aim that scores you the most points",
    .details = "Finds where one dart earns you the most on average, with no thought of a finish.",
    .flags = FLAG_GROUPS(darts_skill_flags, darts_bull_flags, darts_extra_flags, json_flags),
    .examples = WORDS("outs darts scoring --match-average 45",
                      "outs darts scoring --sigma 25 --svg scoring.svg"),
    .run = run,
};
