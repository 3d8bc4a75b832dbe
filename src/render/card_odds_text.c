#include "render/card_odds.h"

#include <string.h>

#include "render/odds_tables.h"

static bool is_stopped(const json_t *answer)
{
    return !json_is_true(json_object_get(answer, "exact"));
}

static void add_plan_line(text *out, const json_t *line, size_t depth)
{
    const char *words = words_at(line, "words");
    const json_t *next = json_object_get(line, "next");
    if (*words) {
        text_add_repeated(out, "  ", ++depth);
        text_add_printable(out, words);
        bool goes_on = strncmp(words_at(json_array_get(next, 0), "words"), "and ", 4) == 0;
        text_add(out, next && !goes_on ? ";\n" : "\n");
    }
    for (size_t i = 0; i < json_array_size(next); i++) {
        add_plan_line(out, json_array_get(next, i), depth);
    }
}

void card_odds_text(const json_t *answer, text *out)
{
    text goal = {0};
    odds_add_goal(&goal, answer);
    text_add_printable(out, text_string(&goal));
    out->failed |= goal.failed;
    text_clear(&goal);
    text_add(out, ": ");
    odds_add_verdict(out, answer, true);
    text_add(out, "\n");
    bool bounds = is_stopped(answer);
    if (bounds) {
        odds_add_stop(out, answer);
    }
    odds_add_ranking(out, bounds ? "First plays, best so far first" : "First plays, best first",
                     odds_part(answer, "plays", "play_bounds"), bounds);
    if (json_object_get(answer, "plan")) {
        text_add(out, "\nPlan\n");
        add_plan_line(out, json_object_get(answer, "plan"), 0);
    }
    odds_add_ranking(out, "Outs: the odds with each card in hand",
                     odds_part(answer, "outs", "out_bounds"), bounds);
    odds_add_curve(out, odds_part(answer, "curve", "curve_bounds"), bounds);
    odds_add_caveats(out, answer, "Not modelled, so never played: ");
}
