/* Bars for the plays and the outs, and columns for the curve. A bound's open part is paler. */
#include "render/card_odds.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "render/card_words.h"
#include "render/svg.h"

enum {
    WIDTH = 640,
    MARGIN = 20,
    HEADING = 68,
    PANEL_TITLE = 40,
    ROW = 24,
    NAME_END = 200,
    BAR_WIDTH = 290,
    PLOT_LEFT = 62,
    PLOT_HEIGHT = 200,
    AXIS_HEIGHT = 42,
    LONGEST_NAME = 24,
    LONGEST_GOAL = 66
};

static const char SOLID[] = "#1f6fb2";
static const char OPEN[] = "#a9cbe8";
static const char TRACK[] = "#e9ecef";
static const char RIGHT[] = "text-anchor=\"end\"";
static const char MIDDLE[] = "text-anchor=\"middle\"";
static const char BOLD[] = "font-weight=\"bold\"";

static void add_box(text *out, double x, double y, double width, double height, const char *fill)
{
    if (width > 0 && height > 0) {
        text_printf(out,
                    "<rect x=\"%.2f\" y=\"%.2f\" width=\"%.2f\" height=\"%.2f\" fill=\"%s\"/>\n", x,
                    y, width, height, fill);
    }
}

static void add_bar(text *out, double y, const char *name, const shown_odds *odds)
{
    text words = {0};
    text_add(&words, name);
    svg_cut_label(out, NAME_END - 8, y + 14, 13, RIGHT, &words, LONGEST_NAME);
    add_box(out, NAME_END, y + 1, BAR_WIDTH, ROW - 6, TRACK);
    add_box(out, NAME_END, y + 1, odds_are_exact(odds) ? 0 : BAR_WIDTH * odds->high, ROW - 6, OPEN);
    add_box(out, NAME_END, y + 1, BAR_WIDTH * odds->low, ROW - 6, SOLID);
    odds_add_percent(&words, odds);
    svg_cut_label(out, NAME_END + BAR_WIDTH + 8, y + 14, 13, "", &words, LONGEST_NAME);
}

/* Each panel starts at `y`, and returns where the next one does. */
static double add_ranking(text *out, double y, const char *title, json_t *ranking)
{
    if (json_object_size(ranking) == 0) {
        return y;
    }
    svg_label(out, MARGIN, y + 26, 14, BOLD, title);
    y += PANEL_TITLE;
    const char *name = NULL;
    json_t *value = NULL;
    json_object_foreach (ranking, name, value) {
        shown_odds odds = odds_of(value);
        add_bar(out, y, name, &odds);
        y += ROW;
    }
    return y;
}

/* 1, 2, 5, 10, 20 ...: the least that leaves room for each number. */
static size_t tick_step(size_t healths)
{
    static const size_t steps[] = {1, 2, 5};
    size_t most_ticks = healths < 100 ? 20 : 8;
    for (size_t scale = 1;; scale *= 10) {
        for (size_t i = 0; i < COUNT_OF(steps); i++) {
            if (healths / (steps[i] * scale) <= most_ticks) {
                return steps[i] * scale;
            }
        }
    }
}

static void add_axes(text *out, double base, size_t healths, double column)
{
    char label[32];
    for (int percent = 0; percent <= 100; percent += 25) {
        double y = base - PLOT_HEIGHT * percent / 100.0;
        snprintf(label, sizeof label, "%d%%", percent);
        add_box(out, PLOT_LEFT, y - 0.5, WIDTH - MARGIN - PLOT_LEFT, 1, "#ced4da");
        svg_label(out, PLOT_LEFT - 6, y + 4, 12, RIGHT, label);
    }
    for (size_t step = tick_step(healths), health = step; health <= healths; health += step) {
        snprintf(label, sizeof label, "%zu", health);
        svg_label(out, PLOT_LEFT + ((double)health - 0.5) * column, base + 16, 12, MIDDLE, label);
    }
    svg_label(out, (PLOT_LEFT + WIDTH - MARGIN) / 2.0, base + 36, 12, MIDDLE,
              "enemy health plus armor");
}

static double add_curve(text *out, double y, const json_t *curve)
{
    size_t healths = json_array_size(curve);
    if (healths == 0) {
        return y;
    }
    double base = y + PANEL_TITLE + 6 + PLOT_HEIGHT;
    double column = (double)(WIDTH - MARGIN - PLOT_LEFT) / (double)healths;
    double gap = column >= 6 ? column / 6 : 0;
    size_t least_run = (size_t)ceil(0.5 / column); /* finer than this can't be seen */
    svg_label(out, MARGIN, y + 26, 14, BOLD, "Odds against each health");
    add_axes(out, base, healths, column);
    text_printf(out, "<g%s>\n", gap > 0 ? "" : " shape-rendering=\"crispEdges\"");
    for (size_t first = 0, run = 0; first < healths; first += run) {
        run = gap > 0 ? 1 : odds_run_length(curve, first);
        run = run < least_run ? least_run : run;
        run = run < healths - first ? run : healths - first;
        shown_odds odds = odds_of(json_array_get(curve, first));
        double x = PLOT_LEFT + (double)first * column + gap / 2;
        double width = (double)run * column - gap;
        double open = odds_are_exact(&odds) ? 0 : PLOT_HEIGHT * odds.high;
        add_box(out, x, base - open, width, open, OPEN);
        add_box(out, x, base - PLOT_HEIGHT * odds.low, width, PLOT_HEIGHT * odds.low, SOLID);
    }
    text_add(out, "</g>\n");
    return base + AXIS_HEIGHT;
}

static json_t *drawn_part(const json_t *answer, const char *key, const char *bounds_key)
{
    const char *picture = words_at(answer, "picture");
    return !*picture || strcmp(picture, key) == 0 ? odds_part(answer, key, bounds_key) : NULL;
}

static double add_panels(text *out, const json_t *answer)
{
    double y = HEADING;
    y = add_ranking(out, y, "First plays", drawn_part(answer, "plays", "play_bounds"));
    y = add_ranking(out, y, "Outs: the odds with each card in hand",
                    drawn_part(answer, "outs", "out_bounds"));
    y = add_curve(out, y, drawn_part(answer, "curve", "curve_bounds"));
    if (y == HEADING) {
        shown_odds odds = odds_of_answer(answer);
        add_bar(out, y + 12, "with the best play", &odds);
        y += 12 + ROW;
    }
    if (!json_is_true(json_object_get(answer, "exact"))) {
        y += ROW;
        svg_label(out, MARGIN, y, 12, "",
                  "The search stopped early: dark is proven, and pale is still open.");
    }
    return y;
}

void card_odds_svg(const json_t *answer, text *out)
{
    text panels = {0};
    text goal = {0};
    text verdict = {0};
    text title = {0};
    double bottom = add_panels(&panels, answer);
    odds_add_goal(&goal, answer);
    odds_add_verdict(&verdict, answer, false);
    text_printf(&title, "%s: %s", text_string(&goal), text_string(&verdict));
    svg_begin(out, WIDTH, bottom + MARGIN, text_string(&title));
    svg_cut_label(out, MARGIN, 30, 15, "", &goal, LONGEST_GOAL);
    svg_cut_label(out, MARGIN, 56, 18, BOLD, &verdict, LONGEST_GOAL);
    text_add(out, text_string(&panels));
    svg_end(out);
    out->failed |= panels.failed || title.failed;
    text_clear(&panels);
    text_clear(&title);
}
