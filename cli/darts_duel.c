#include "darts_rules.h"
#include "darts_skill.h"

static const flag opponent_flags[] = {
    {"against-average", FLAG_WORDS, "POINTS", NULL, "the opponent's three-dart average"},
    {"against-doubles", FLAG_WORDS, "SHARE", NULL, "how often the opponent hits a double"},
    {"against-sigma", FLAG_WORDS, "MM", NULL, "the opponent's scatter"},
    {"against-skill", FLAG_FILE, "FILE", NULL, "the opponent's skill file"},
    {"against-unopened", FLAG_SWITCH, NULL, NULL, "with --in: the opponent has yet to score"},
    {0},
};

static const flag match_flags[] = {
    {"legs", FLAG_WORDS, "N", "legs", "also give the chance to be first to N legs"},
    {"won", FLAG_WORDS, "N", NULL, "the legs that you have won so far"},
    {"against-won", FLAG_WORDS, "N", NULL, "the legs that the opponent has won"},
    {"start", FLAG_WORDS, "SCORE", "start", "what later legs begin on: 501 as a rule"},
    {"against-began", FLAG_SWITCH, NULL, NULL,
     "the opponent threw first in this leg, so you will in the next"},
    {0},
};

static bool add_player(invocation *call, bool opponent)
{
    const char *prefix = opponent ? "against-" : "";
    json_t *skill = darts_skill_from_flags(call, prefix);
    const char *won = invocation_flag(call, opponent ? "against-won" : "won");
    bool opened = true;
    bool ok = skill && invocation_set(call, "player.skill", skill) &&
              darts_opened(call, prefix, &opened) &&
              invocation_set_words(call, "player.score", call->operands[opponent ? 1 : 0]) &&
              invocation_set(call, "player.opened", json_boolean(opened)) &&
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
    .operands = "SCORE AGAINST",
    .summary = "your chance to win a leg, and the best aim against the other's score",
    .details = "You are on SCORE and about to throw; the opponent is on AGAINST. Each of you is "
               "taken to aim for the best chance of winning the leg. Scores may be as high as "
               "1001. The chance is numerical, and within 0.003.",
    .flags = FLAG_GROUPS(darts_skill_flags, opponent_flags, darts_state_flags, match_flags,
                         darts_rule_flags, darts_extra_flags, json_flags),
    .examples = WORDS("outs darts duel 301 164 --average 60 --against-average 75",
                      "outs darts duel 501 501 --sigma 18 --against-sigma 20 --legs 3"),
    .run = run,
};
