#include "command.h"
#include "darts_rules.h"

static const flag count_flags[] = {
    {"darts", FLAG_WORDS, "N", "darts", "the most darts allowed; any number by default"},
    {"order", FLAG_WORDS, "none|last|all", "order",
     "what tells two ways apart: the beds alone (the default), the last dart too, or the order of "
     "all the darts"},
    {"modulus", FLAG_WORDS, "N", "modulus", "give the count modulo N"},
    {0},
};

static outs_status run(invocation *call)
{
    return invocation_set_words(call, "score", call->operands[0])
               ? invocation_answer(call, "darts.count")
               : invocation_refuse(call);
}

const command darts_count_command = {
    .name = "darts count",
    .operands = "SCORE",
    .summary = "the exact number of ways to finish from a score",
    .details = "Counts the ways to finish from SCORE, which may be as high as 10^18. A miss is "
               "never part of a way. An --in other than straight needs --order all.",
    .flags = FLAG_GROUPS(count_flags, darts_rule_flags, json_flags),
    .examples = WORDS("outs darts count 501 --darts 9 --order all", "outs darts count 501",
                      "outs darts count 1000000000000000000 --modulus 2011"),
    .run = run,
};
