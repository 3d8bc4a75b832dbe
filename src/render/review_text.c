#include "render/match_text.h"

#include "render/answer_values.h"
#include "render/notices.h"

enum { NAME_WIDTH = 22, BAR_WIDTH = 20, CHOICES_SHOWN = 5 };

static void add_player(text *out, const json_t *answer, const json_t *entry)
{
    size_t who = (size_t)number_at(entry, "player");
    text_add_repeated(out, " ", NAME_WIDTH - match_add_name(out, answer, who, NAME_WIDTH));
}

static void add_visit(text *out, const json_t *answer, const json_t *visit, bool swung)
{
    const json_t *hits = json_object_get(visit, "hits");
    double chance = number_at(visit, "win_after");
    size_t filled = (size_t)(chance * BAR_WIDTH + 0.5);
    text_add(out, "  ");
    add_player(out, answer, visit);
    text_printf(out, " %4.0f ", number_at(visit, "score"));
    for (size_t i = 0; i < 3; i++) {
        const char *hit = json_string_value(json_array_get(hits, i));
        text_printf(out, " %-4s", hit ? hit : "");
    }
    text_printf(out, json_is_true(json_object_get(visit, "bust")) ? "bust" : "%4.0f",
                number_at(visit, "points"));
    text_printf(out, " %4.0f%%  ", 100 * chance);
    text_add_repeated(out, "#", filled);
    text_add_repeated(out, ".", BAR_WIDTH - filled);
    text_add(out, swung ? " *\n" : "\n");
}

static void add_legs(text *out, const json_t *answer)
{
    size_t i = 0;
    const json_t *swing = NULL;
    text_add(out, "\nEach visit, with the chance after it that ");
    match_add_name(out, answer, 0, NAME_WIDTH);
    text_add(out, " wins the leg.\nA * marks the visit that swung it most.\n");
    json_array_foreach (json_object_get(answer, "swings"), i, swing) {
        const json_t *leg =
            json_array_get(json_object_get(answer, "legs"), (size_t)number_at(swing, "leg") - 1);
        const json_t *visits = json_object_get(leg, "visits");
        text_printf(out, "\nLeg %.0f, from %.0f%%", number_at(swing, "leg"),
                    100 * number_at(json_array_get(visits, 0), "win"));
        if (json_is_integer(json_object_get(leg, "winner"))) {
            text_add(out, ", won by ");
            match_add_name(out, answer, (size_t)number_at(leg, "winner"), NAME_WIDTH);
        }
        text_add(out, "\n");
        for (size_t place = 0; place < json_array_size(visits); place++) {
            add_visit(out, answer, json_array_get(visits, place),
                      place + 1 == (size_t)number_at(swing, "visit"));
        }
    }
}

static void add_swings(text *out, const json_t *answer)
{
    size_t i = 0;
    const json_t *swing = NULL;
    json_array_foreach (json_object_get(answer, "swings"), i, swing) {
        text_add(
            out,
            i == 0 ? "\nThe visits that swung each leg, with the change in the thrower's chance:\n"
                   : "");
        text_printf(out, "  Leg %-3.0f ", number_at(swing, "leg"));
        add_player(out, answer, swing);
        bool finished = number_at(swing, "points") == number_at(swing, "score");
        text_printf(out, " %+4.0f%%  %s %.0f", 100 * number_at(swing, "change"),
                    finished ? "took out" : "scored", number_at(swing, "points"));
        text_printf(out, finished ? "\n" : " from %.0f\n", number_at(swing, "score"));
    }
}

static void add_choices(text *out, const json_t *answer)
{
    const json_t *choices = json_object_get(answer, "choices");
    text_add(out, json_array_size(choices) > 0
                      ? "\nThe choices that cost the most, where the aim can be told:\n"
                      : "\nNo costly choice of aim can be told from these visits.\n");
    for (size_t i = 0; i < json_array_size(choices) && i < CHOICES_SHOWN; i++) {
        const json_t *choice = json_array_get(choices, i);
        double darts = number_at(choice, "darts_left");
        text_printf(out, "  Leg %-3.0f ", number_at(choice, "leg"));
        add_player(out, answer, choice);
        text_printf(out, " %+4.1f%%  %s, not %s, on %.0f with %.0f dart%s against %.0f\n",
                    -100 * number_at(choice, "cost"), string_at(choice, "bed"),
                    string_at(choice, "best"), number_at(choice, "score"), darts,
                    darts == 1 ? "" : "s", number_at(choice, "against"));
    }
}

static void add_practice(text *out, const json_t *answer)
{
    static const char *const kinds[] = {"scoring", "doubles"};
    text_printf(
        out,
        "\nWhat to practise: the share of legs won against this opponent with a group 10%%\n"
        "tighter, and the extra legs in a match of this length.\n"
        "  %*s    Now  Better scoring  Better doubles\n",
        NAME_WIDTH, "");
    for (size_t who = 0; who < 2; who++) {
        const json_t *player = json_array_get(json_object_get(answer, "players"), who);
        const json_t *practice = json_object_get(player, "practice");
        text_add(out, "  ");
        text_add_repeated(out, " ", NAME_WIDTH - match_add_name(out, answer, who, NAME_WIDTH));
        text_printf(out, " %5.1f%%", 100 * number_at(practice, "win"));
        for (size_t kind = 0; kind < COUNT_OF(kinds); kind++) {
            const json_t *better = json_object_get(practice, kinds[kind]);
            text_printf(out, "  %6.1f%% (%+.1f) ", 100 * number_at(better, "win"),
                        number_at(better, "legs"));
        }
        text_truncate(out, out->length > 0 ? out->length - 1 : 0);
        text_add(out, "\n");
    }
}

void review_text_render(const json_t *answer, text *out)
{
    match_add_summary(out, answer);
    add_legs(out, answer);
    add_swings(out, answer);
    add_choices(out, answer);
    add_practice(out, answer);
    notices_add(out, answer);
}
