#include "darts_rules.h"
#include "darts_skill.h"

static outs_status run(invocation *call)
{
    bool opened = true;
    bool ok = invocation_set_words(call, "score", call->operands[0]) &&
              darts_opened(call, "", &opened) &&
              invocation_set(call, "opened", json_boolean(opened)) && darts_skill_gather(call) &&
              darts_advice_gather(call) && darts_extras_gather(call);
    return ok ? invocation_answer(call, "darts.aim") : invocation_refuse(call);
}

const command darts_aim_command = {
    .name = "darts aim",
    .operands = "SCORE",
    .summary = "where you should aim on a score, given your skill",
    .details = "Names the bed to go for and the spot on it, your chance to finish in this visit, "
               "and the visits you can expect to need. Then comes what to do after each likely "
               "result, and what other beds would cost. SCORE may be as high as 3001.\n"
               "Give your skill as the average that your scoring app shows, as a sigma or as a "
               "file. The figures are numerical, "
               "and within 0.3% for darts that scatter as a Gaussian.",
    .flags = FLAG_GROUPS(darts_skill_flags, darts_state_flags, darts_advice_flags, darts_rule_flags,
                         darts_extra_flags, json_flags),
    .examples =
        WORDS("outs darts aim 121 --match-average 52",
              "outs darts aim 61 --darts-left 2 --visit-start 81 --match-average 60 --doubles 20%",
              "outs darts aim 72 --sigma 15 --favourite D16 --svg aim.svg"),
    .run = run,
};
