/* Each aim is coloured by how far it falls short of the best, in bands that are narrow near the
 * best, where the choice is made. The colours rise steadily in lightness, so they keep their order
 * in grey and with any kind of colour blindness. */
#include "render/heat_map.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "darts/board.h"
#include "render/answer_values.h"
#include "render/board_picture.h"
#include "render/contours.h"
#include "render/svg.h"

enum { WIDTH = 420, HEIGHT = 550, BOARD_TOP = 62, LEGEND_TOP = 494, MARGIN = 18, BANDS = 12 };

/* From the best band to the worst. */
static const char *const BAND_COLOURS[BANDS] = {
    "#fff6a0", "#f0e23c", "#bcdb3a", "#84cf52", "#52c06c", "#2fac80",
    "#21958b", "#267d8c", "#2e6489", "#384a80", "#3a2f6b", "#281847",
};

typedef struct map_unit {
    const char *name;
    const char *best_key; /* the answer's own figure, which the grid may just miss */
    const char *caption;
    double sign; /* makes the worse aim the higher */
    double shown;
} map_unit;

static const map_unit UNITS[] = {
    {"visits", "expected", "Expected visits to finish", 1, 1},
    {"darts", "expected", "Expected darts to finish", 1, 1},
    {"points", "points", "Points a dart", -1, 1},
    {"finish", "finish", "Chance to finish in this visit, %", -1, 100},
    {"win", "win", "Chance to win the leg, %", -1, 100},
};

/* The grid's heights are shortfalls from `best`. */
typedef struct heat {
    const map_unit *unit;
    contour_grid grid;
    double best;
    double range; /* to the worst aim on the board */
} heat;

static const map_unit *find_unit(const char *name)
{
    size_t i = COUNT_OF(UNITS) - 1;
    while (i > 0 && strcmp(UNITS[i].name, name) != 0) {
        i--;
    }
    return &UNITS[i];
}

static void measure_shortfalls(heat *map, float best, double board_radius)
{
    const contour_grid *grid = &map->grid;
    double middle = (grid->side - 1) / 2.0;
    double reach = board_radius / grid->step;
    float worst = -INFINITY;
    for (int row = 0; row < grid->side; row++) {
        for (int column = 0; column < grid->side; column++) {
            float height = grid->heights[row * grid->side + column];
            double x = column - middle;
            double y = row - middle;
            best = height < best ? height : best;
            if (height > worst && height < INFINITY && x * x + y * y <= reach * reach) {
                worst = height;
            }
        }
    }
    map->best = best;
    map->range = fmax((double)worst - best, 1e-3);
    for (int node = 0; node < grid->side * grid->side; node++) {
        grid->heights[node] -= best;
    }
}

static bool read_heat(const json_t *answer, const drawn_board *board, heat *map)
{
    const json_t *source = json_object_get(answer, "map");
    const json_t *rows = json_object_get(source, "values");
    int side = (int)json_array_size(rows) + 2;
    size_t nodes = (size_t)side * (size_t)side;
    map->unit = find_unit(string_at(source, "unit"));
    map->grid = (contour_grid){side, number_at(source, "step"), calloc(nodes, sizeof(float)),
                               malloc(nodes)};
    if (!map->grid.heights || !map->grid.traced) {
        return false;
    }
    for (int row = 0; row < side; row++) {
        const json_t *values = row > 0 ? json_array_get(rows, (size_t)row - 1) : NULL;
        for (int column = 0; column < side; column++) {
            bool inside = column > 0 && column < side - 1;
            const json_t *value = inside ? json_array_get(values, (size_t)column - 1) : NULL;
            map->grid.heights[row * side + column] =
                json_is_number(value) ? (float)(map->unit->sign * json_number_value(value))
                                      : INFINITY;
        }
    }
    measure_shortfalls(map, (float)(map->unit->sign * number_at(answer, map->unit->best_key)),
                       board->radii[COUNT_OF(board->radii) - 1]);
    return true;
}

/* The shortfall at which `band` begins. */
static double band_edge(const heat *map, int band)
{
    return map->range * pow((double)band / BANDS, 1.7);
}

static void add_bands(text *out, const heat *map, double rim)
{
    text_printf(out,
                "<clipPath id=\"rim%.0f\"><circle r=\"%.1f\"/></clipPath>\n"
                "<g clip-path=\"url(#rim%.0f)\"><circle r=\"%.1f\" fill=\"%s\"/>\n"
                "<g transform=\"scale(%g)\" fill-rule=\"evenodd\">\n",
                rim, rim, rim, rim, BAND_COLOURS[BANDS - 1], 1.0 / CONTOUR_PARTS);
    for (int band = BANDS - 2; band >= 0; band--) {
        text_printf(out, "<path fill=\"%s\" d=\"", BAND_COLOURS[band]);
        contours_add(out, &map->grid, (float)band_edge(map, band + 1));
        text_add(out, "\"/>\n");
    }
    text_add(out, "</g></g>\n");
}

/* Open in the middle, so that it hides nothing of the bed. */
static void add_marker(text *out, const char *id, double x, double y, double size)
{
    static const char *const strokes[] = {"stroke=\"#fff\" stroke-width=\"5\"",
                                          "stroke=\"#111\" stroke-width=\"2.2\""};
    text_printf(out,
                "<g id=\"%s\" transform=\"translate(%.1f %.1f) scale(%.3g)\" fill=\"none\" "
                "stroke-linecap=\"round\">",
                id, x, y, size);
    for (size_t i = 0; i < COUNT_OF(strokes); i++) {
        text_printf(out, "<g %s><circle r=\"8\"/><path d=\"M8 0h6M-8 0h-6M0 8v6M0-8v-6\"/></g>",
                    strokes[i]);
    }
    text_add(out, "<circle r=\"1.5\" fill=\"#111\"/></g>\n");
}

static void add_legend(text *out, const heat *map, const char *marked)
{
    double band_width = (double)(WIDTH - 2 * MARGIN) / BANDS;
    int decimals = (int)fmax(1, ceil(-log10(band_edge(map, 3) * map->unit->shown / 2)));
    text_add(out, "<g id=\"legend\">\n");
    svg_label(out, MARGIN, LEGEND_TOP - 2, 15, "", map->unit->caption);
    add_marker(out, "key", WIDTH - MARGIN - 9, LEGEND_TOP - 8, 0.65);
    svg_label(out, WIDTH - MARGIN - 24, LEGEND_TOP - 2, 15, "text-anchor=\"end\"", marked);
    for (int band = 0; band < BANDS; band++) {
        text_printf(out, "<path fill=\"%s\" d=\"M%g %dH%dv16H%gz\"/>", BAND_COLOURS[band],
                    MARGIN + band * band_width, LEGEND_TOP + 7, WIDTH - MARGIN,
                    MARGIN + band * band_width);
    }
    text_printf(out, "\n<path fill=\"none\" stroke=\"#777\" d=\"M%d %dH%dv16H%dz", MARGIN,
                LEGEND_TOP + 7, WIDTH - MARGIN, MARGIN);
    for (int band = 0; band <= BANDS; band += 3) {
        text_printf(out, "M%g %dv5", MARGIN + band * band_width, LEGEND_TOP + 23);
    }
    text_add(out, "\"/>\n");
    for (int band = 0; band <= BANDS; band += 3) {
        char label[64];
        double worth = (map->best + band_edge(map, band)) * map->unit->sign * map->unit->shown;
        (void)snprintf(label, sizeof label, "%.*f", decimals, fabs(worth));
        svg_label(out, MARGIN + band * band_width, LEGEND_TOP + 44, 15,
                  band == 0      ? ""
                  : band < BANDS ? "text-anchor=\"middle\""
                                 : "text-anchor=\"end\"",
                  label);
    }
    text_add(out, "</g>\n");
}

static void add_headings(text *out, const json_t *answer)
{
    const char *name = string_at(answer, json_object_get(answer, "target") ? "target" : "bed");
    const json_t *if_it_hits = json_array_get(json_object_get(answer, "next"), 0);
    const json_t *score = json_object_get(answer, "score");
    int darts = (int)number_at(answer, "darts_left");
    dart_bed bed = BED_MISS;
    char advice[40] = "Miss on purpose";
    char situation[80] = "For the most points";
    char title[180];
    if (strcmp(string_at(if_it_hits, "then"), "bust") == 0) {
        (void)snprintf(advice, sizeof advice, "Bust on purpose");
    } else if (bed_parse(name, &bed) && bed != BED_MISS) {
        (void)snprintf(advice, sizeof advice, "Go for %s%s", bed >= BED_OUTER_BULL ? "the " : "",
                       bed_words(bed));
    }
    if (score) {
        char rival[32] = "left";
        if (json_object_get(answer, "against")) {
            (void)snprintf(rival, sizeof rival, "against %d", (int)number_at(answer, "against"));
        }
        (void)snprintf(situation, sizeof situation, "%d %s, %d dart%s in hand",
                       (int)json_number_value(score), rival, darts, darts == 1 ? "" : "s");
    }
    (void)snprintf(title, sizeof title, "%s. %s. A heat map of every aim on the board.", situation,
                   advice);
    svg_begin(out, WIDTH, HEIGHT, title);
    svg_label(out, WIDTH / 2.0, 28, 22, "text-anchor=\"middle\" font-weight=\"bold\"", advice);
    svg_label(out, WIDTH / 2.0, 50, 15, "text-anchor=\"middle\"", situation);
}

void heat_map_render(const json_t *answer, text *out)
{
    const json_t *aim = json_object_get(answer, "aim");
    double x = number_in(aim, 0);
    double y = number_in(aim, 1);
    drawn_board board = drawn_board_of(answer);
    double reach = number_at(json_object_get(answer, "map"), "reach");
    board.rim = fmax(board.rim, fmin(hypot(x, y) * 1.08, reach));
    heat map = {0};
    if (read_heat(answer, &board, &map)) {
        bool is_best = number_at(answer, "cost") <= 0;
        add_headings(out, answer);
        board_group_begin(out, &board, WIDTH / 2.0, BOARD_TOP + BOARD_DRAWN_RADIUS);
        add_bands(out, &map, board.rim);
        board_add_wires(out, &board, "stroke=\"#000\" stroke-opacity=\".4\" stroke-width=\"1.6\"");
        board_add_wires(out, &board, "stroke=\"#fff\" stroke-opacity=\".7\" stroke-width=\".6\"");
        board_add_numbers(out, &board, (const double[]){x, y},
                          "fill=\"#fff\" stroke=\"#1c1233\" stroke-width=\"3\" "
                          "stroke-linejoin=\"round\" paint-order=\"stroke\"");
        add_marker(out, "aim", x, -y, board.rim / BOARD_DRAWN_RADIUS);
        text_add(out, "</g>\n");
        add_legend(out, &map, is_best ? "best aim" : "advised aim");
        svg_end(out);
    } else {
        out->failed = true;
    }
    free(map.grid.heights);
    free(map.grid.traced);
}
