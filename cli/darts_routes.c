#include "command.h"
#include "darts_rules.h"

static const flag routes_flags[] = {
    {"darts", FLAG_WORDS, "N", "darts", "the most darts allowed; 3 by default"},
    {"order", FLAG_WORDS, "none|last|all", "order",
     "what tells two routes apart: the beds alone, the last dart too (the default), or the order "
     "of all the darts"},
    {0},
};

static outs_status run(invocation *call)
{
    return invocation_set_words(call, "score", call->operands[0])
               ? invocation_answer(call, "darts.routes")
               : invocation_refuse(call);
}

const command darts_routes_command = {
    .name = "darts routes",
    .operands = "SCORE",
    .summary = "list the ways to finish from a score",
    .details = "Lists the ways to finish from SCORE, one a line: fewest darts first, then by "
               "points, highest first. A list of more than 100,000 is refused with its count.",
    .flags = FLAG_GROUPS(routes_flags, darts_rule_flags, json_flags),
    .examples = WORDS("outs darts routes 121", "outs darts routes 5 --order none --darts 5",
                      "outs darts routes 501 --darts 9 --in double --order all"),
    .run = run,
};
