/* A small graph for each leg. Height is the first player's chance, and the colour says who leads;
 * the two colours differ in lightness too, for those who can't tell them by hue. */
#include "render/match_text.h"

#include <math.h>
#include <stdio.h>

#include "render/answer_values.h"
#include "render/svg.h"

enum { COLUMNS = 4, PLOT_WIDTH = 170, PLOT_HEIGHT = 110, CELL_WIDTH = 186, CELL_HEIGHT = 166 };
enum { LEFT = 44, TOP = 96, WIDTH = LEFT + COLUMNS * CELL_WIDTH, NAME_WIDTH = 20 };

static const char *const colours[2] = {"#2166ac", "#f0a63c"};

typedef struct leg_plot {
    const json_t *visits;
    double left;
    double top;
} leg_plot;

/* `step` is the number of visits thrown. */
static double plot_x(const leg_plot *plot, size_t step)
{
    return plot->left + PLOT_WIDTH * (double)step / (double)json_array_size(plot->visits);
}

static double plot_y(const leg_plot *plot, size_t step)
{
    const json_t *visit = json_array_get(plot->visits, step > 0 ? step - 1 : 0);
    return plot->top + PLOT_HEIGHT * (1 - number_at(visit, step > 0 ? "win_after" : "win"));
}

/* The area between the line and an even chance, on one player's side. */
static void add_lead(text *out, const leg_plot *plot, int who)
{
    double even = plot->top + PLOT_HEIGHT / 2.0;
    text_printf(out, "<path fill=\"%s\" fill-opacity=\".55\" d=\"M%.1f %.1f", colours[who],
                plot->left, even);
    for (size_t step = 0; step <= json_array_size(plot->visits); step++) {
        double y = plot_y(plot, step);
        double before = step > 0 ? plot_y(plot, step - 1) : y;
        if ((y - even) * (before - even) < 0) {
            double from = plot_x(plot, step - 1);
            text_printf(out, "L%.1f %.1f",
                        from + (plot_x(plot, step) - from) * (even - before) / (y - before), even);
        }
        text_printf(out, "L%.1f %.1f", plot_x(plot, step),
                    who == 0 ? fmin(y, even) : fmax(y, even));
    }
    text_printf(out, "V%.1fZ\"/>\n", even);
}

static void add_line(text *out, const leg_plot *plot, size_t from, size_t to, const char *style)
{
    text_printf(out,
                "<path fill=\"none\" stroke-linejoin=\"round\" stroke-linecap=\"round\" %s d=\"",
                style);
    for (size_t step = from; step <= to; step++) {
        text_printf(out, "%c%.1f %.1f", step == from ? 'M' : 'L', plot_x(plot, step),
                    plot_y(plot, step));
    }
    text_add(out, "\"/>\n");
}

static void add_words(text *out, double x, double y, double size, const char *style, text *words)
{
    svg_label(out, x, y, size, style, text_string(words));
    out->failed |= words->failed;
    text_clear(words);
}

static void add_captions(text *out, const json_t *answer, const json_t *leg, const json_t *swing,
                         const leg_plot *plot)
{
    text words = {0};
    text_printf(&words, "Leg %.0f", number_at(swing, "leg"));
    if (json_is_integer(json_object_get(leg, "winner"))) {
        text_add(&words, ": ");
        match_add_name(&words, answer, (size_t)number_at(leg, "winner"), NAME_WIDTH - 2);
    }
    add_words(out, plot->left, plot->top - 7, 11.5, "font-weight=\"bold\"", &words);
    double bottom = plot->top + PLOT_HEIGHT;
    text_printf(out, "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"4\" fill=\"%s\"/>\n", plot->left + 4,
                bottom + 11, colours[number_at(swing, "player") > 0]);
    if (number_at(swing, "points") == number_at(swing, "score")) {
        text_printf(&words, "took out %.0f", number_at(swing, "score"));
    } else {
        text_printf(&words, "scored %.0f from %.0f", number_at(swing, "points"),
                    number_at(swing, "score"));
    }
    text_printf(&words, " (%+.0f%%)", 100 * number_at(swing, "change"));
    add_words(out, plot->left + 12, bottom + 15, 10.5, "", &words);
}

static void add_leg(text *out, const json_t *answer, const json_t *swing, size_t cell)
{
    static const char *const marks[] = {"100%", "50%", "0%"};
    const json_t *leg =
        json_array_get(json_object_get(answer, "legs"), (size_t)number_at(swing, "leg") - 1);
    size_t row = cell / COLUMNS;
    size_t swung = (size_t)number_at(swing, "visit");
    leg_plot plot = {json_object_get(leg, "visits"), LEFT + (double)(cell % COLUMNS) * CELL_WIDTH,
                     TOP + (double)row * CELL_HEIGHT};
    text_printf(out, "<rect x=\"%g\" y=\"%g\" width=\"%d\" height=\"%d\" fill=\"#f4f5f7\"/>\n",
                plot.left, plot.top, PLOT_WIDTH, PLOT_HEIGHT);
    for (size_t i = 0; i < COUNT_OF(marks) && cell % COLUMNS == 0; i++) {
        svg_label(out, LEFT - 6, plot.top + (double)i * (PLOT_HEIGHT - 8) / 2 + 8, 10,
                  "text-anchor=\"end\" fill=\"#555\"", marks[i]);
    }
    add_lead(out, &plot, 0);
    add_lead(out, &plot, 1);
    text_printf(out, "<path stroke=\"#999\" stroke-width=\".7\" d=\"M%g %gh%d\"/>\n", plot.left,
                plot.top + PLOT_HEIGHT / 2.0, PLOT_WIDTH);
    add_line(out, &plot, 0, json_array_size(plot.visits),
             "stroke=\"#1b1b1b\" stroke-width=\"1.1\"");
    add_line(out, &plot, swung - 1, swung, "stroke=\"#1b1b1b\" stroke-width=\"3.5\"");
    add_captions(out, answer, leg, swing, &plot);
}

static void add_heading(text *out, const json_t *answer)
{
    text words = {0};
    match_add_result(&words, answer);
    add_words(out, LEFT, 28, 19, "font-weight=\"bold\"", &words);
    text_add(&words, "The chance that ");
    match_add_name(&words, answer, 0, NAME_WIDTH);
    text_add(&words,
             " wins the leg, visit by visit. The thick stroke is the visit that swung it most.");
    add_words(out, LEFT, 47, 11.5, "", &words);
    for (size_t who = 0; who < 2; who++) {
        double x = LEFT + (double)who * CELL_WIDTH;
        text_printf(out, "<circle cx=\"%g\" cy=\"62\" r=\"5\" fill=\"%s\"/>\n", x + 5,
                    colours[who]);
        match_add_name(&words, answer, who, NAME_WIDTH);
        add_words(out, x + 15, 66, 11.5, "", &words);
    }
}

void review_graph_render(const json_t *answer, text *out)
{
    const json_t *swings = json_object_get(answer, "swings");
    size_t rows = (json_array_size(swings) + COLUMNS - 1) / COLUMNS;
    svg_begin(out, WIDTH, TOP - 16 + (double)rows * CELL_HEIGHT,
              "The chance to win each leg of a darts match, visit by visit");
    add_heading(out, answer);
    for (size_t cell = 0; cell < json_array_size(swings); cell++) {
        add_leg(out, answer, json_array_get(swings, cell), cell);
    }
    svg_end(out);
}
