/* The dartboard as a picture, and the parts of it that the heat map shares. */
#ifndef OUTS_RENDER_BOARD_PICTURE_H
#define OUTS_RENDER_BOARD_PICTURE_H

#include <jansson.h>

#include "core/text.h"

/* The board's radius in the picture, with the ring of numbers. */
enum { BOARD_DRAWN_RADIUS = 200 };

typedef struct drawn_board {
    double radii[6];
    bool full_bull;
    double rim; /* mm from the bull to the edge of the drawing */
} drawn_board;

/* From an answer's `radii` and `bull`, or the usual ones. */
drawn_board drawn_board_of(const json_t *answer);

/* Opens <g id="board">, in mm from the bull with y down, so that a page can turn a tap into an
 * aim. The caller closes it. */
void board_group_begin(text *out, const drawn_board *board, double x, double y);

void board_add_wires(text *out, const drawn_board *board, const char *style);

/* Leaves out a number that lies at `covered`, a position [x, y] or NULL. */
void board_add_numbers(text *out, const drawn_board *board, const double *covered,
                       const char *style);

/* The board in its own colours, with the answer's `target` outlined and its `marks` on it. */
void board_render(const json_t *answer, text *out);
void board_text_render(const json_t *answer, text *out);

#endif
