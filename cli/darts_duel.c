#include "darts_rules.h"
#include "darts_skill.h"

static const flag match_flags[] = {
    {"against-unopened", FLAG_SWITCH, NULL, NULL, "with --in: the opponent has yet to score"},
    {"legs", FLAG_WORDS, "N", "legs", "also give the chance to be first to N legs"},
    {"won", FLAG_WORDS, "N", NULL, "the legs that you have won so far"},
    {"against-won", FLAG_WORDS, "N", NULL, "the legs that the opponent has won"},
    {"start", FLAG_WORDS, "SCORE", NULL, "what each leg begins on: 501 as a rule"},
    {"against-start", FLAG_WORDS, "SCORE", NULL, "the opponent's start, if it is not the same"},
    {"fair", FLAG_SWITCH, NULL, "fair",
     "also find the start that gives the weaker player an even chance"},
    {"against-began", FLAG_SWITCH, NULL, NULL,
     "the opponent threw first in this leg, so you will in the next"},
    {0},
};

/* With no scores, both are at the start of a leg. */
static bool set_score(invocation *call, bool opponent)
{
    const char *prefix = opponent ? "against-" : "";
    const char *start = opponent ? invocation_flag(call, "against-start") : NULL;
    start = start ? start : invocation_flag(call, "start");
    bool opened = true;
    if (call->operand_count == 0) {
        return invocation_set_words(call, "player.start", start ? start : "501");
    }
    if (call->operand_count == 1) {
        return fail_invalid(&call->why, "give the opponent's score after yours, or neither");
    }
    return (!start || invocation_set_words(call, "player.start", start)) &&
           darts_opened(call, prefix, &opened) &&
           invocation_set_words(call, "player.score", call->operands[opponent ? 1 : 0]) &&
           invocation_set(call, "player.opened", json_boolean(opened));
}

static bool add_player(invocation *call, bool opponent)
{
    const char *prefix = opponent ? "against-" : "";
    json_t *skill = darts_skill_from_flags(call, prefix);
    const char *won = invocation_flag(call, opponent ? "against-won" : "won");
    bool ok = skill && invocation_set(call, "player.skill", skill) && set_score(call, opponent) &&
              (!won || invocation_set_words(call, "player.won", won)) &&
              (json_array_append(json_object_get(call->request, "players"),
                                 json_object_get(call->request, "player")) == 0 ||
               fail_memory(&call->why));
    json_object_del(call->request, "player");
    return ok;
}

static outs_status run(invocation *call)
{
    bool ok = invocation_set(call, "players", json_array()) && add_player(call, false) &&
              add_player(call, true) &&
              (!invocation_flag(call, "against-began") ||
               invocation_set(call, "starter", json_integer(1))) &&
              darts_radii_gather(call) && darts_extras_gather(call);
    return ok ? invocation_answer(call, "darts.duel") : invocation_refuse(call);
}

const command darts_duel_command = {
    .name = "darts duel",
    .operands = "[SCORE] [AGAINST]",
    .summary = "your chance to win a leg, and the best aim against the other's score",
    .details = "You are on SCORE and about to throw; the opponent is on AGAINST. With neither, a "
               "leg is about to begin. Each of you is "
               "taken to aim for the best chance of winning the leg. Scores may be as high as "
               "1001. The chance is numerical, and within 0.003.",
    .flags = FLAG_GROUPS(darts_skill_flags, darts_opponent_flags, darts_state_flags, match_flags,
                         darts_rule_flags, darts_extra_flags, json_flags),
    .examples =
        WORDS("outs darts duel 301 164 --match-average 60 --against-match-average 75",
              "outs darts duel --match-average 45 --against-match-average 60 --legs 3 --fair",
              "outs darts duel 501 501 --sigma 18 --against-sigma 20 --legs 3"),
    .run = run,
};
