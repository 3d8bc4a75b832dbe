/* The odds turn by turn, as a curve with a point for each turn. */
#include "render/opening.h"

#include <stdio.h>

#include "core/utf8.h"
#include "render/card_words.h"
#include "render/svg.h"

enum {
    WIDTH = 640,
    HEIGHT = 372,
    MARGIN = 20,
    PLOT_LEFT = 62,
    PLOT_HEIGHT = 220,
    BASE = 320,
    MOST_LABELLED_TURNS = 10,
    LONGEST_GOAL = 66
};

static const char INK[] = "#1f6fb2";
static const char MIDDLE[] = "text-anchor=\"middle\"";

static const char OVER_GRID[] =
    "text-anchor=\"middle\" stroke=\"#fff\" stroke-width=\"4\" paint-order=\"stroke\"";

static double x_of(size_t turn, size_t turns)
{
    return PLOT_LEFT + ((double)turn + 0.5) * (WIDTH - MARGIN - PLOT_LEFT) / (double)turns;
}

static void add_grid(text *out)
{
    for (int percent = 0; percent <= 100; percent += 25) {
        char label[8];
        double y = BASE - PLOT_HEIGHT * percent / 100.0;
        snprintf(label, sizeof label, "%d%%", percent);
        text_printf(out, "<path d=\"M%d %.1fH%d\" stroke=\"#ced4da\"/>\n", PLOT_LEFT, y,
                    WIDTH - MARGIN);
        svg_label(out, PLOT_LEFT - 6, y + 4, 12, "text-anchor=\"end\"", label);
    }
    svg_label(out, (PLOT_LEFT + WIDTH - MARGIN) / 2.0, BASE + 38, 12, MIDDLE, "your turn");
}

static void add_curve(text *out, const json_t *by_turn)
{
    size_t turns = json_array_size(by_turn);
    size_t step = 1;
    while (step * MOST_LABELLED_TURNS < turns) {
        step++;
    }
    text_printf(out, "<polyline fill=\"none\" stroke=\"%s\" stroke-width=\"2.5\" points=\"", INK);
    for (size_t turn = 0; turn < turns; turn++) {
        text_printf(out, "%s%.1f,%.1f", turn > 0 ? " " : "", x_of(turn, turns),
                    BASE - PLOT_HEIGHT * odds_of(json_array_get(by_turn, turn)).low);
    }
    text_add(out, "\"/>\n");
    for (size_t turn = (turns - 1) % step; turn < turns; turn += step) {
        shown_odds odds = odds_of(json_array_get(by_turn, turn));
        double x = x_of(turn, turns);
        double y = BASE - PLOT_HEIGHT * odds.low;
        text label = {0};
        text_printf(out, "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"4\" fill=\"%s\"/>\n", x, y, INK);
        odds_add_percent(&label, &odds);
        svg_label(out, x - (step > 1 ? 6 : 0), y - 10, 12, OVER_GRID, text_string(&label));
        text_truncate(&label, 0);
        text_add_whole(&label, turn + 1);
        svg_label(out, x, BASE + 18, 12, MIDDLE, text_string(&label));
        out->failed |= label.failed;
        text_clear(&label);
    }
}

void opening_svg(const json_t *answer, text *out)
{
    const json_t *by_turn = json_object_get(answer, "by_turn");
    text goal = {0};
    text setting = {0};
    odds_add_goal(&goal, answer);
    opening_add_setting(&setting, answer);
    text_add(&setting, json_object_get(answer, "choices") ? ", from the hand that was dealt" : "");
    svg_begin(out, WIDTH, HEIGHT, text_string(&goal));
    size_t shown = utf8_cut(text_string(&goal), goal.length, LONGEST_GOAL);
    if (shown < goal.length) {
        text_truncate(&goal, shown);
        text_add(&goal, "…");
    }
    svg_label(out, MARGIN, 32, 15, "font-weight=\"bold\"", text_string(&goal));
    svg_label(out, MARGIN, 56, 13, "", text_string(&setting));
    add_grid(out);
    add_curve(out, by_turn);
    svg_end(out);
    out->failed |= goal.failed || setting.failed;
    text_clear(&goal);
    text_clear(&setting);
}
