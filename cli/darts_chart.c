#include <string.h>

#include "darts_file.h"
#include "darts_rules.h"
#include "darts_skill.h"
#include "files.h"
#include "render/chart.h"
#include "terminal.h"

static const flag chart_flags[] = {
    {"check", FLAG_FILE, "FILE", NULL, "check the chart in this CSV or JSON file instead"},
    {"csv", FLAG_SWITCH, NULL, NULL, "print it as CSV"},
    {"svg", FLAG_FILE, "FILE", NULL, "also draw the chart on one sheet, for printing"},
    {0},
};

static bool check_forms(invocation *call)
{
    if (invocation_flag(call, "csv") && invocation_flag(call, "json")) {
        return fail_invalid(&call->why, "give one of --csv and --json");
    }
    return !(invocation_flag(call, "check") && invocation_flag(call, "svg")) ||
           fail_invalid(&call->why, "--check has no picture; leave out --svg");
}

static outs_status print_chart(invocation *call, const json_t *answer)
{
    const char *picture = invocation_flag(call, "svg");
    if (!invocation_flag(call, "csv") || (picture && strcmp(picture, "-") == 0)) {
        return invocation_print(call, answer);
    }
    outs_status status = call->why.status;
    text out = {0};
    chart_csv_render(answer, &out);
    bool ok =
        out.failed ? fail_memory(&call->why) : file_write("-", out.bytes, out.length, &call->why);
    text_clear(&out);
    return ok ? status : terminal_report(&call->why);
}

static outs_status run(invocation *call)
{
    const char *check = invocation_flag(call, "check");
    json_t *answer = NULL;
    if (check_forms(call) && darts_skill_gather(call) && darts_advice_gather(call)) {
        answer = check ? darts_ask_of_file(call, "darts.chart", "check", check)
                       : invocation_ask(call, "darts.chart");
    }
    outs_status status = answer ? print_chart(call, answer) : invocation_refuse(call);
    json_decref(answer);
    return status;
}

const command darts_chart_command = {
    .name = "darts chart",
    .operands = "",
    .summary = "a checkout chart for this player, or a check of another chart",
    .details = "Gives the route for each score up to the highest finish, with three, two and one "
               "darts in hand.\n"
               "With --check it reads a chart of rows such as 100,T20 D20. It lists those that "
               "don't add up or end on the wrong bed, and ranks the others by what their first "
               "dart costs this player.",
    .flags = FLAG_GROUPS(darts_skill_flags, chart_flags, darts_advice_flags, darts_rule_flags,
                         json_flags),
    .examples = WORDS("outs darts chart --match-average 52 --svg chart.svg",
                      "outs darts chart --skill me.json --csv",
                      "outs darts chart --match-average 52 --check app.csv"),
    .run = run,
};
