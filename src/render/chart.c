#include "render/chart.h"

#include <csv.h>
#include <ctype.h>
#include <stdio.h>
#include <string.h>

#include "darts/board.h"
#include "render/answer_values.h"
#include "render/notices.h"

const char *const chart_hand_keys[3] = {"one", "two", "three"};

void chart_route_words(const json_t *entry, const char *key, char words[CHART_WORDS_SIZE])
{
    const json_t *route = json_object_get(entry, key);
    size_t length = 0;
    words[0] = '\0';
    for (size_t i = 0; i < json_array_size(route) && length < CHART_WORDS_SIZE; i++) {
        length += (size_t)snprintf(words + length, CHART_WORDS_SIZE - length, "%s%s",
                                   i > 0 ? " " : "", json_string_value(json_array_get(route, i)));
    }
}

void chart_chance_words(double chance, char words[CHART_WORDS_SIZE])
{
    if (chance < 0.005 || chance > 0.995) {
        (void)snprintf(words, CHART_WORDS_SIZE, "%s", chance < 0.5 ? "<1%" : ">99%");
    } else {
        (void)snprintf(words, CHART_WORDS_SIZE, "%.0f%%", 100 * chance);
    }
}

void chart_add_caption(text *out, const json_t *answer)
{
    const json_t *skill = json_object_get(answer, "skill");
    double sigma = number_at(skill, "sigma");
    if (json_object_get(answer, "average")) {
        text_printf(out, "match average %g (whole-leg %g)", number_at(answer, "match_average"),
                    number_at(answer, "average"));
    } else if (sigma > 0 && json_object_size(skill) == 1) {
        text_printf(out, "sigma %.3g mm", sigma);
    } else {
        text_add(out, "your own scatter");
    }
    if (json_object_get(answer, "doubles")) {
        text_printf(out, ", %.3g%% on doubles", 100 * number_at(answer, "doubles"));
    }
    text_printf(out, ", %s out", string_at(answer, "out"));
    if (strcmp(string_at(answer, "bull"), bull_rule_names[BULL_FULL]) == 0) {
        text_add(out, ", full bull");
    }
}

static void add_cell(text *out, const json_t *cell, int darts)
{
    char route[CHART_WORDS_SIZE];
    char chance[CHART_WORDS_SIZE];
    chart_route_words(cell, "route", route);
    if (number_at(cell, "leaves") > 0) {
        (void)snprintf(chance, sizeof chance, "(%.0f)", number_at(cell, "leaves"));
    } else {
        chart_chance_words(number_at(cell, "finish"), chance);
    }
    text_printf(out, "   %-*s%5s", 4 * darts + 1, route, chance);
}

/* The finishes that a row's advice passes up, each with the darts in hand unless that is three. */
static void add_tries(text *out, const json_t *row)
{
    const char *gap = "   ";
    for (int darts = VISIT_DARTS; darts > 0; darts--) {
        char route[CHART_WORDS_SIZE];
        chart_route_words(json_object_get(row, chart_hand_keys[darts - 1]), "try", route);
        if (*route) {
            text_printf(out, "%s%s", gap, route);
            text_add(out, darts == VISIT_DARTS ? "" : darts == 2 ? " with 2" : " with 1");
            gap = ", ";
        }
    }
}

static const char *cost_unit(const json_t *answer)
{
    const char *objective = string_at(answer, "objective");
    return strcmp(objective, "finish") == 0 ? "chance to finish" : objective;
}

static void add_chart(text *out, const json_t *answer)
{
    const json_t *rows = json_object_get(answer, "rows");
    const char *unit = strcmp(string_at(answer, "objective"), "darts") == 0 ? "darts" : "visits";
    text_add(out, "Checkout chart for ");
    chart_add_caption(out, answer);
    text_printf(out,
                "\nAfter each route: the chance to finish in this visit, or (what it leaves).\n"
                "Where the advice passes up a finish, the last column has the one to try.\n\n"
                "Score   %-18s   %-14s   %-10s   %c%s   Or try\n",
                "Three darts", "Two darts", "One dart", toupper((unsigned char)unit[0]), unit + 1);
    for (size_t i = json_array_size(rows); i-- > 0;) {
        const json_t *row = json_array_get(rows, i);
        text_printf(out, "%5.0f", number_at(row, "score"));
        for (int darts = VISIT_DARTS; darts > 0; darts--) {
            add_cell(out, json_object_get(row, chart_hand_keys[darts - 1]), darts);
        }
        text_printf(out, "   %*.2f", (int)strlen(unit), number_at(row, "expected"));
        add_tries(out, row);
        text_add(out, "\n");
    }
    notices_add(out, answer);
}

/* What both tables of a check have. */
static void add_entry(text *out, const json_t *entry)
{
    char route[CHART_WORDS_SIZE];
    chart_route_words(entry, "route", route);
    text_printf(out, "%5.0f  %5.0f  %-13s  ", number_at(entry, "score"),
                number_at(entry, "darts_left"), route);
}

static void add_check(text *out, const json_t *answer)
{
    static const char heading[] = "Score  Darts  Route          ";
    const json_t *wrong = json_object_get(answer, "wrong");
    const json_t *ranked = json_object_get(answer, "ranked");
    size_t faults = json_array_size(wrong);
    size_t routes = faults + json_array_size(ranked);
    text_printf(out, "%zu of %zu route%s %s wrong.\n", faults, routes, routes == 1 ? "" : "s",
                faults == 1 ? "is" : "are");
    if (faults > 0) {
        text_printf(out, " Line  %sFault\n", heading);
    }
    for (size_t i = 0; i < faults; i++) {
        text_printf(out, "%5.0f  ", number_at(json_array_get(wrong, i), "line"));
        add_entry(out, json_array_get(wrong, i));
        text_printf(out, "%s\n", string_at(json_array_get(wrong, i), "reason"));
    }
    notices_add(out, answer);
    if (json_array_size(ranked) > 0) {
        text_printf(out, "\nWhat the first dart costs, in %s, for ", cost_unit(answer));
        chart_add_caption(out, answer);
        text_printf(out, ":\n%s  Cost  Best first dart\n", heading);
    }
    for (size_t i = 0; i < json_array_size(ranked); i++) {
        const json_t *entry = json_array_get(ranked, i);
        add_entry(out, entry);
        text_printf(out, "%6.3f  %s\n", number_at(entry, "cost"), string_at(entry, "best"));
    }
}

void chart_text_render(const json_t *answer, text *out)
{
    (json_object_get(answer, "rows") ? add_chart : add_check)(out, answer);
}

static void add_chart_csv(text *out, const json_t *rows)
{
    text_add(out, "score,darts_left,route,leaves,finish_chance,expected,aim_x,aim_y,try\n");
    for (size_t i = json_array_size(rows); i-- > 0;) {
        const json_t *row = json_array_get(rows, i);
        for (int darts = VISIT_DARTS; darts > 0; darts--) {
            const json_t *cell = json_object_get(row, chart_hand_keys[darts - 1]);
            const json_t *aim = json_object_get(cell, "aim");
            char route[CHART_WORDS_SIZE];
            chart_route_words(cell, "route", route);
            text_printf(out, "%.0f,%d,%s,%.0f,%.4f,%.4f,%.1f,%.1f,", number_at(row, "score"), darts,
                        route, number_at(cell, "leaves"), number_at(cell, "finish"),
                        number_at(cell, "expected"), number_in(aim, 0), number_in(aim, 1));
            chart_route_words(cell, "try", route);
            text_printf(out, "%s\n", route);
        }
    }
}

/* A reason may quote the file, but never begins with its words, so no cell is a formula. */
static void add_reason_csv(text *out, const char *list, const json_t *entry)
{
    text reason = {0};
    text_add_printable(&reason, string_at(entry, "reason"));
    size_t size = csv_write(NULL, 0, text_string(&reason), reason.length);
    char *room = reason.length > 0 ? text_reserve(out, size) : NULL;
    if (room) {
        out->length += csv_write(room, size, reason.bytes, reason.length);
    }
    out->failed |= reason.failed;
    text_printf(out, ",%s\n", list);
    text_clear(&reason);
}

static void add_check_csv(text *out, const json_t *answer)
{
    static const char *const lists[] = {"wrong", "unread", "ranked"};
    text_add(out, "line,score,darts_left,route,cost,best,reason,verdict\n");
    for (size_t list = 0; list < COUNT_OF(lists); list++) {
        const json_t *entries = json_object_get(answer, lists[list]);
        for (size_t i = 0; i < json_array_size(entries); i++) {
            const json_t *entry = json_array_get(entries, i);
            char route[CHART_WORDS_SIZE];
            chart_route_words(entry, "route", route);
            text_printf(out, json_object_get(entry, "line") ? "%.0f," : ",",
                        number_at(entry, "line"));
            text_printf(out, json_object_get(entry, "score") ? "%.0f,%.0f,%s," : ",,,",
                        number_at(entry, "score"), number_at(entry, "darts_left"), route);
            text_printf(out, json_object_get(entry, "cost") ? "%.4f,%s," : ",,",
                        number_at(entry, "cost"), string_at(entry, "best"));
            add_reason_csv(out, lists[list], entry);
        }
    }
}

void chart_csv_render(const json_t *answer, text *out)
{
    if (json_object_get(answer, "rows")) {
        add_chart_csv(out, json_object_get(answer, "rows"));
    } else {
        add_check_csv(out, answer);
    }
}
