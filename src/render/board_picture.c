#include "render/board_picture.h"

#include <math.h>
#include <string.h>

#include "darts/geometry.h"
#include "render/answer_values.h"
#include "render/svg.h"

drawn_board drawn_board_of(const json_t *answer)
{
    drawn_board board = {0};
    const json_t *radii = json_object_get(answer, "radii");
    const char *bull = string_at(answer, "bull");
    for (size_t i = 0; i < COUNT_OF(board.radii); i++) {
        board.radii[i] = radii ? number_in(radii, i) : BOARD_RADII_DEFAULT.wire[i];
    }
    board.full_bull = strcmp(bull, bull_rule_names[BULL_FULL]) == 0;
    board.rim =
        board.radii[WIRE_DOUBLE_TO] * BOARD_DRAWN_RADIUS / BOARD_RADII_DEFAULT.wire[WIRE_DOUBLE_TO];
    return board;
}

void board_group_begin(text *out, const drawn_board *board, double x, double y)
{
    text_printf(out, "<g id=\"board\" transform=\"translate(%g %g) scale(%.5g)\">\n", x, y,
                BOARD_DRAWN_RADIUS / board->rim);
}

/* `turn` counts sectors clockwise from the middle of the 20. */
static void add_corner(text *out, const char *command, double radius, double turn)
{
    double angle = turn * SECTOR_ANGLE;
    text_printf(out, "%s%.1f %.1f", command, radius * sin(angle), -radius * cos(angle));
}

static void add_circle(text *out, double radius)
{
    text_printf(out, "M%g 0A%g %g 0 0 0 %g 0A%g %g 0 0 0 %g 0z", radius, radius, radius, -radius,
                radius, radius, radius);
}

static void add_wedge(text *out, int sector, double from, double to)
{
    add_corner(out, "M", from, sector - 0.5);
    add_corner(out, "L", to, sector - 0.5);
    text_printf(out, "A%g %g 0 0 1", to, to);
    add_corner(out, " ", to, sector + 0.5);
    add_corner(out, "L", from, sector + 0.5);
    text_printf(out, "A%g %g 0 0 0", from, from);
    add_corner(out, " ", from, sector - 0.5);
    text_add(out, "z");
}

void board_add_wires(text *out, const drawn_board *board, const char *style)
{
    text_printf(out, "<path fill=\"none\" %s d=\"", style);
    for (int ring = board->full_bull ? WIRE_OUTER_BULL : WIRE_BULL; ring <= WIRE_DOUBLE_TO;
         ring++) {
        add_circle(out, board->radii[ring]);
    }
    for (int sector = 0; sector < BOARD_SECTORS; sector++) {
        add_corner(out, "M", board->radii[WIRE_OUTER_BULL], sector + 0.5);
        add_corner(out, "L", board->radii[WIRE_DOUBLE_TO], sector + 0.5);
    }
    text_add(out, "\"/>\n");
}

void board_add_numbers(text *out, const drawn_board *board, const double *covered,
                       const char *style)
{
    double scale = board->radii[WIRE_DOUBLE_TO] / BOARD_RADII_DEFAULT.wire[WIRE_DOUBLE_TO];
    text_printf(out, "<g font-size=\"%.1f\" font-weight=\"bold\" text-anchor=\"middle\" %s>",
                17 * scale, style);
    for (int sector = 0; sector < BOARD_SECTORS; sector++) {
        board_point at = point_from_polar(185 * scale, sector * SECTOR_ANGLE);
        if (!covered || hypot(at.x - covered[0], at.y - covered[1]) > 14 * scale) {
            text_printf(out, "<text x=\"%.1f\" y=\"%.1f\">%d</text>", at.x, 6 * scale - at.y,
                        board_numbers[sector]);
        }
    }
    text_add(out, "</g>\n");
}

static void add_beds(text *out, const drawn_board *board)
{
    static const char *const singles[] = {"#23211f", "#efe3c2"};
    static const char *const rings[] = {"#cf3430", "#1d8f57"};
    const double *radii = board->radii;
    text_printf(out, "<circle r=\"%g\" fill=\"#141414\"/>\n", board->rim);
    for (int parity = 0; parity < 2; parity++) {
        text_printf(out, "<path fill=\"%s\" d=\"", singles[parity]);
        for (int sector = parity; sector < BOARD_SECTORS; sector += 2) {
            add_wedge(out, sector, radii[WIRE_OUTER_BULL], radii[WIRE_DOUBLE_FROM]);
        }
        text_printf(out, "\"/>\n<path fill=\"%s\" d=\"", rings[parity]);
        for (int sector = parity; sector < BOARD_SECTORS; sector += 2) {
            add_wedge(out, sector, radii[WIRE_TREBLE_FROM], radii[WIRE_TREBLE_TO]);
            add_wedge(out, sector, radii[WIRE_DOUBLE_FROM], radii[WIRE_DOUBLE_TO]);
        }
        text_add(out, "\"/>\n");
    }
    text_printf(out, "<circle r=\"%g\" fill=\"%s\"/><circle r=\"%g\" fill=\"%s\"/>\n",
                radii[WIRE_OUTER_BULL], rings[!board->full_bull], radii[WIRE_BULL], rings[0]);
}

static void add_outline(text *out, const drawn_board *board, dart_bed bed, const char *style)
{
    static const int inner_edges[] = {WIRE_TREBLE_TO, WIRE_DOUBLE_FROM, WIRE_TREBLE_FROM};
    text_printf(out, "<path fill=\"none\" stroke-linejoin=\"round\" %s d=\"", style);
    if (bed >= BED_OUTER_BULL) {
        add_circle(
            out, board->radii[bed == BED_BULL && !board->full_bull ? WIRE_BULL : WIRE_OUTER_BULL]);
    } else {
        const double *edges = &board->radii[inner_edges[bed_multiplier(bed) - 1]];
        add_wedge(out, board_sector_of(bed_number(bed)), edges[0], edges[1]);
    }
    text_add(out, "\"/>\n");
}

void board_render(const json_t *answer, text *out)
{
    drawn_board board = drawn_board_of(answer);
    const char *target = string_at(answer, "target");
    const json_t *marks = json_object_get(answer, "marks");
    double middle = BOARD_DRAWN_RADIUS + 4;
    dart_bed bed = BED_MISS;
    svg_begin(out, 2 * middle, 2 * middle, "A dartboard");
    board_group_begin(out, &board, middle, middle);
    add_beds(out, &board);
    board_add_wires(out, &board, "stroke=\"#b9bcc0\" stroke-width=\".8\"");
    board_add_numbers(out, &board, NULL, "fill=\"#fff\"");
    if (bed_parse(target, &bed) && bed != BED_MISS) {
        add_outline(out, &board, bed, "stroke=\"#000\" stroke-width=\"5\"");
        add_outline(out, &board, bed, "stroke=\"#ffd92e\" stroke-width=\"2.6\"");
    }
    text_add(out, "<g fill=\"#4db8ff\" stroke=\"#000\">");
    for (size_t i = 0; i < json_array_size(marks); i++) {
        const json_t *mark = json_array_get(marks, i);
        text_printf(out, "<circle cx=\"%.1f\" cy=\"%.1f\" r=\"3.2\"/>", number_in(mark, 0),
                    -number_in(mark, 1));
    }
    text_add(out, "</g>\n</g>\n");
    svg_end(out);
}

void board_text_render(const json_t *answer, text *out)
{
    drawn_board board = drawn_board_of(answer);
    text_add(out, "Clockwise from the top:");
    for (int sector = 0; sector < BOARD_SECTORS; sector++) {
        text_printf(out, " %d", board_numbers[sector]);
    }
    text_add(out, "\nRadii in mm:");
    for (size_t i = 0; i < COUNT_OF(board.radii); i++) {
        text_printf(out, " %g", board.radii[i]);
    }
    text_add(out, "\n");
}
