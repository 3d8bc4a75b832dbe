/* The chart as one sheet, to pin beside the board. It reads as well in black and white. */
#include <stdio.h>

#include "darts/board.h"
#include "render/answer_values.h"
#include "render/chart.h"
#include "render/svg.h"

/* CSS pixels, 96 to the inch. */
enum { WIDTH = 714, HEIGHT = 960, MARGIN = 6, TABLE_TOP = 70, TABLE_BOTTOM = 932 };
enum { TRY_COLUMNS = 7, TRY_HEIGHT = 12, TRY_HEADING = 20, MOST_TRY_LINES = 20 };
enum { BLOCKS = 3, BLOCK_WIDTH = 228, BLOCK_GAP = 9 };

/* From a block's left edge. */
enum { SCORE_END = 24, CHANCE_END = 132 };
static const int ROUTE_START[VISIT_DARTS] = {200, 142, 31};

static const char SETUP_STYLE[] = "fill=\"#6b6b6b\" font-style=\"italic\"";

static void add_block_heading(text *out, double left)
{
    static const char *const names[VISIT_DARTS] = {"1", "2 darts", "3 darts"};
    text_printf(out, "<rect x=\"%g\" y=\"%d\" width=\"%d\" height=\"17\" fill=\"#1b1b1b\"/>\n",
                left, TABLE_TOP - 17, BLOCK_WIDTH);
    for (int darts = 0; darts < VISIT_DARTS; darts++) {
        svg_label(out, left + ROUTE_START[darts], TABLE_TOP - 5, 10,
                  "fill=\"#fff\" font-weight=\"bold\"", names[darts]);
    }
    svg_label(out, left + CHANCE_END, TABLE_TOP - 5, 9, "fill=\"#fff\" text-anchor=\"end\"", "out");
}

static void add_row(text *out, const json_t *row, double left, double top, double height)
{
    char words[CHART_WORDS_SIZE];
    int score = (int)number_at(row, "score");
    double baseline = top + height / 2 + 3.6;
    if (score % 2 == 0) {
        text_printf(out,
                    "<rect x=\"%g\" y=\"%.1f\" width=\"%d\" height=\"%.1f\" fill=\"#eef0f2\"/>\n",
                    left, top, BLOCK_WIDTH, height);
    }
    (void)snprintf(words, sizeof words, "%d", score);
    svg_label(out, left + SCORE_END, baseline, 10.5, "font-weight=\"bold\" text-anchor=\"end\"",
              words);
    for (int darts = VISIT_DARTS; darts > 0; darts--) {
        const json_t *cell = json_object_get(row, chart_hand_keys[darts - 1]);
        bool finishes = number_at(cell, "leaves") == 0;
        chart_route_words(cell, "route", words);
        svg_label(out, left + ROUTE_START[darts - 1], baseline, 10, finishes ? "" : SETUP_STYLE,
                  words);
        if (darts == VISIT_DARTS && finishes) {
            chart_chance_words(number_at(cell, "finish"), words);
            svg_label(out, left + CHANCE_END, baseline, 8.5, "text-anchor=\"end\"", words);
        }
    }
}

static void add_block_rules(text *out, double left, double bottom)
{
    text_printf(out,
                "<path fill=\"none\" stroke=\"#9a9a9a\" stroke-width=\".6\" "
                "d=\"M%g %dV%.1fh%dV%dM%g %dV%.1fM%g %dV%.1f\"/>\n",
                left, TABLE_TOP, bottom, BLOCK_WIDTH, TABLE_TOP, left + ROUTE_START[1] - 5,
                TABLE_TOP, bottom, left + ROUTE_START[0] - 4, TABLE_TOP, bottom);
}

/* Lists the finishes that the advice passes up, from `top` down, unless `out` is NULL. A shorter
 * hand's comes with the darts in it. Returns the height that they take. */
static double add_tries(text *out, const json_t *rows, double top)
{
    int count = 0;
    for (int darts = VISIT_DARTS; darts > 0; darts--) {
        for (size_t i = json_array_size(rows); i-- > 0 && count < TRY_COLUMNS * MOST_TRY_LINES;) {
            const json_t *row = json_array_get(rows, i);
            char route[CHART_WORDS_SIZE];
            char words[2 * CHART_WORDS_SIZE];
            chart_route_words(json_object_get(row, chart_hand_keys[darts - 1]), "try", route);
            if (*route && out) {
                int line = count / TRY_COLUMNS + 1;
                (void)snprintf(words, sizeof words,
                               darts < VISIT_DARTS ? "%.0f: %s (%d)" : "%.0f: %s",
                               number_at(row, "score"), route, darts);
                svg_label(out, MARGIN + count % TRY_COLUMNS * 101.0,
                          top + TRY_HEADING + line * TRY_HEIGHT - 2, 9.5, "", words);
            }
            count += *route != '\0';
        }
    }
    if (out && count > 0) {
        svg_label(out, MARGIN, top + TRY_HEADING - 4, 10, "font-weight=\"bold\"",
                  "Finishes to try when you can't wait, with (darts in hand) if under three");
    }
    int lines = (count + TRY_COLUMNS - 1) / TRY_COLUMNS;
    return count > 0 ? TRY_HEADING + lines * TRY_HEIGHT : 0;
}

void chart_sheet_render(const json_t *answer, text *out)
{
    const json_t *rows = json_object_get(answer, "rows");
    size_t count = json_array_size(rows);
    size_t per_block = (count + BLOCKS - 1) / BLOCKS;
    double bottom = TABLE_BOTTOM - add_tries(NULL, rows, 0);
    double height = (bottom - TABLE_TOP) / (double)per_block;
    text caption = {0};
    text_add(&caption, "For ");
    chart_add_caption(&caption, answer);
    svg_begin(out, WIDTH, HEIGHT, "A checkout chart, with three, two and one darts in hand");
    svg_label(out, MARGIN, 38, 26, "font-weight=\"bold\"", "Checkout chart");
    svg_label(out, WIDTH - MARGIN, 38, 12, "text-anchor=\"end\"", text_string(&caption));
    for (size_t block = 0; block < BLOCKS; block++) {
        double left = MARGIN + (double)block * (BLOCK_WIDTH + BLOCK_GAP);
        double top = TABLE_TOP;
        add_block_heading(out, left);
        for (size_t i = block * per_block; i < count && i < (block + 1) * per_block; i++) {
            add_row(out, json_array_get(rows, count - 1 - i), left, top, height);
            top += height;
        }
        add_block_rules(out, left, top);
    }
    add_tries(out, rows, bottom);
    svg_label(out, MARGIN, HEIGHT - 10, 10, "",
              "Out: the chance to finish in this visit.  DB: bull.  SB: outer bull.");
    svg_label(out, WIDTH - MARGIN, HEIGHT - 10, 10,
              "fill=\"#6b6b6b\" font-style=\"italic\" text-anchor=\"end\"",
              "A route in italics sets up the next visit.");
    svg_end(out);
    out->failed |= caption.failed;
    text_clear(&caption);
}
