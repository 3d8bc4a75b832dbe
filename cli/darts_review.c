#include "darts_file.h"
#include "darts_rules.h"
#include "darts_skill.h"

static const flag review_flags[] = {
    {"svg", FLAG_FILE, "FILE", NULL, "also draw each leg's chances as a graph"},
    {0},
};

/* A player who is given none has theirs fitted. */
static bool add_skill(invocation *call, const char *prefix)
{
    json_t *skill =
        darts_skill_given(call, prefix) ? darts_skill_from_flags(call, prefix) : json_null();
    return skill && (json_array_append_new(json_object_get(call->request, "skills"), skill) == 0 ||
                     fail_memory(&call->why));
}

static outs_status run(invocation *call)
{
    bool ok = invocation_set(call, "skills", json_array()) && add_skill(call, "") &&
              add_skill(call, "against-") && darts_radii_gather(call);
    return ok ? darts_answer_of_file(call, "darts.review") : invocation_refuse(call);
}

const command darts_review_command = {
    .name = "darts review",
    .operands = "FILE",
    .summary = "a match's chances visit by visit, what swung it, and what to practise",
    .details =
        "FILE is a match of two players, as `outs darts match` reads it. Each player's skill "
        "is fitted from their darts in it, unless you give one: the plain flags are for the "
        "player who comes first in the file, and those with --against for the other.",
    .flags = FLAG_GROUPS(review_flags, darts_match_flags, darts_skill_flags, darts_opponent_flags,
                         darts_rule_flags, json_flags),
    .examples = WORDS("outs darts review match.csv --svg review.svg",
                      "outs darts review season.json --match-number 3 --skill me.json"),
    .run = run,
};
