/* A panel for each game, with a column for each turn. A bound's open part is paler. */
#include "render/game_review.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "core/utf8.h"
#include "render/answer_values.h"
#include "render/svg.h"

enum {
    WIDTH = 640,
    MARGIN = 20,
    HEADING = 58,
    PANEL_TITLE = 48,
    PLOT_LEFT = 62,
    PLOT_WIDTH = WIDTH - PLOT_LEFT - MARGIN,
    PLOT_HEIGHT = 120,
    AXIS_HEIGHT = 40,
    PANEL = PANEL_TITLE + PLOT_HEIGHT + AXIS_HEIGHT,
    WIDEST_COLUMN = 28,
    MOST_TICKS = 24,
    LONGEST_TITLE = 92
};

static const char SOLID[] = "#1f6fb2";
static const char OPEN[] = "#a9cbe8";
static const char FOOT[] = "#6c757d";
static const char MISSED[] = "#c0392b";
static const char MIDDLE[] = "text-anchor=\"middle\"";

static void add_box(text *out, double x, double y, double width, double height, const char *fill)
{
    if (height > 0) {
        text_printf(out,
                    "<rect x=\"%.2f\" y=\"%.2f\" width=\"%.2f\" height=\"%.2f\" fill=\"%s\"/>\n", x,
                    y, width, height, fill);
    }
}

static void add_title(text *out, double y, const json_t *game)
{
    text title = {0};
    game_review_add_title(&title, game);
    if (words_width(text_string(&title)) > LONGEST_TITLE) {
        text_truncate(&title, utf8_cut(title.bytes, title.length, LONGEST_TITLE - 1));
        text_add(&title, "…");
    }
    svg_label(out, MARGIN, y, 12, "", text_string(&title));
    out->failed |= title.failed;
    text_clear(&title);
}

static void add_column(text *out, double middle, double top, double width, const json_t *turn)
{
    shown_odds odds = game_review_odds(turn);
    bool missed = json_is_true(json_object_get(turn, "missed"));
    bool unsure = json_is_true(json_object_get(turn, "no_bound"));
    double left = middle - width / 2;
    double high = PLOT_HEIGHT * odds.high;
    double low = unsure ? 0 : PLOT_HEIGHT * odds.low;
    add_box(out, left, top + PLOT_HEIGHT, width, 2, FOOT);
    add_box(out, left, top + PLOT_HEIGHT - high, width, high - low, OPEN);
    add_box(out, left, top + PLOT_HEIGHT - low, width, low, missed ? MISSED : SOLID);
    if (missed || json_is_true(json_object_get(turn, "won"))) {
        svg_label(out, middle, top - 5, 10, MIDDLE, missed ? "missed" : "won");
    } else if (json_object_get(turn, "stopped")) {
        svg_label(out, middle, top - 5, 10, MIDDLE, "?");
    }
}

static void add_panel(text *out, double y, const json_t *game)
{
    const json_t *turns = json_object_get(game, "turns");
    double top = y + PANEL_TITLE;
    add_title(out, y + 22, game);
    for (int percent = 0; percent <= 100; percent += 50) {
        char label[8];
        snprintf(label, sizeof label, "%d%%", percent);
        double level = top + PLOT_HEIGHT * (1 - percent / 100.0);
        add_box(out, PLOT_LEFT, level - 0.5, PLOT_WIDTH, 1, "#ced4da");
        svg_label(out, PLOT_LEFT - 6, level + 4, 11, "text-anchor=\"end\"", label);
    }
    size_t count = 0;
    for (size_t i = 0; i < json_array_size(turns); i++) {
        count += game_review_has_odds(json_array_get(turns, i));
    }
    double pitch = PLOT_WIDTH / fmax(1, (double)count);
    for (size_t i = 0, column = 0; i < json_array_size(turns); i++) {
        const json_t *turn = json_array_get(turns, i);
        if (!game_review_has_odds(turn)) {
            continue;
        }
        double middle = PLOT_LEFT + pitch * ((double)column + 0.5);
        add_column(out, middle, top, fmin(0.75 * pitch, WIDEST_COLUMN), turn);
        if (column++ % (1 + count / (MOST_TICKS + 1)) == 0) {
            char label[16];
            snprintf(label, sizeof label, "%.0f", number_at(turn, "number"));
            svg_label(out, middle, top + PLOT_HEIGHT + 15, 11, MIDDLE, label);
        }
    }
    svg_label(out, PLOT_LEFT + PLOT_WIDTH / 2.0, top + PLOT_HEIGHT + 32, 11, MIDDLE,
              count > 0 ? "turn" : "no turn was reviewed");
}

void game_review_svg(const json_t *answer, text *out)
{
    static const char TITLE[] = "The chance to win in each turn";
    const json_t *games = json_object_get(answer, "games");
    svg_begin(out, WIDTH, HEADING + PANEL * (double)json_array_size(games), TITLE);
    svg_label(out, MARGIN, 30, 17, "font-weight=\"bold\"", TITLE);
    svg_label(out, MARGIN, 50, 12, "",
              "Red: a sure win that was missed. Pale blue: not proven. \"?\": out of budget.");
    for (size_t i = 0; i < json_array_size(games); i++) {
        add_panel(out, HEADING + PANEL * (double)i, json_array_get(games, i));
    }
    svg_end(out);
}
