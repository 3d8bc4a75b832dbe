#include <string.h>

#include "darts_skill.h"

static bool set_aim(invocation *call, const char *words)
{
    json_t *position = strchr(words, ',') ? darts_numbers(words) : NULL;
    return position ? invocation_set(call, "aim", position)
                    : invocation_set_words(call, "aim", words);
}

static outs_status run(invocation *call)
{
    return set_aim(call, call->operands[0]) && darts_skill_gather(call)
               ? invocation_answer(call, "darts.hits")
               : invocation_refuse(call);
}

const command darts_hits_command = {
    .name = "darts hits",
    .operands = "AIM",
    .summary = "the chance of each bed for one aim",
    .details = "AIM is a bed, for its middle, or X,Y in mm from the centre, to the right and up. "
               "Put -- before one that starts with a minus.",
    .flags = FLAG_GROUPS(darts_skill_flags, darts_bull_flags, json_flags),
    .examples =
        WORDS("outs darts hits T20 --match-average 52", "outs darts hits -35,-98 --sigma 25"),
    .run = run,
};
