/* Marching squares: walks along each boundary between low and high nodes, and leaves out the
 * points that a straight line already passes. */
#include "render/contours.h"

#include <math.h>
#include <string.h>

typedef struct spot {
    int x;
    int y;
} spot;

/* The pen lags behind the walk for as long as one line can stand for the points since. */
typedef struct pen {
    text *out;
    spot drawn;
    spot held;
    double swept; /* twice the area between the walk and that line */
} pen;

/* How far, on average, a line may stray from the contour, in tenths. */
static const double STRAY = 0.7;

static void add_signed(text *out, int number)
{
    text_add(out, number < 0 ? "-" : " ");
    text_add_whole(out, (uint64_t)(number < 0 ? -number : number));
}

static void pen_catch_up(pen *line)
{
    add_signed(line->out, line->held.x - line->drawn.x);
    add_signed(line->out, line->held.y - line->drawn.y);
    line->drawn = line->held;
    line->swept = 0;
}

static void pen_reach(pen *line, spot next)
{
    double x = next.x - line->drawn.x;
    double y = next.y - line->drawn.y;
    double held_x = line->held.x - line->drawn.x;
    double held_y = line->held.y - line->drawn.y;
    double length = x * x + y * y;
    line->swept += held_x * y - held_y * x;
    if (line->swept * line->swept > 4 * STRAY * STRAY * length ||
        length < held_x * held_x + held_y * held_y) {
        pen_catch_up(line);
    }
    line->held = next;
}

static spot crossing(const contour_grid *grid, int low, int high, float level)
{
    double share = (level - grid->heights[low]) / (grid->heights[high] - grid->heights[low]);
    double middle = (grid->side - 1) / 2.0;
    spot from = {low % grid->side, low / grid->side};
    spot to = {high % grid->side, high / grid->side};
    double scale = grid->step * CONTOUR_PARTS;
    return (spot){(int)lround((from.x + share * (to.x - from.x) - middle) * scale),
                  (int)lround((from.y + share * (to.y - from.y) - middle) * scale)};
}

/* Starts between a low node and the high one to its left, and goes round until it is back. */
static void trace(text *out, const contour_grid *grid, int start, float level)
{
    int low = start;
    int high = start - 1;
    pen line = {.out = out, .held = crossing(grid, low, high, level)};
    text_add(out, "M0 0m"); /* after a relative move, pairs of numbers are relative lines */
    pen_catch_up(&line);
    do {
        int across = high - low;
        int ahead = across == 1 || across == -1 ? across * grid->side : -across / grid->side;
        grid->traced[low] |= across == -1;
        if (grid->heights[low + ahead] > level) {
            high = low + ahead;
        } else if (grid->heights[high + ahead] > level) {
            low += ahead;
            high += ahead;
        } else {
            low = high + ahead;
        }
        pen_reach(&line, crossing(grid, low, high, level));
    } while (low != start || high != start - 1);
    text_add(out, "z");
}

void contours_add(text *out, const contour_grid *grid, float level)
{
    int nodes = grid->side * grid->side;
    memset(grid->traced, 0, (size_t)nodes);
    for (int node = 1; node < nodes; node++) {
        if (grid->heights[node] <= level && grid->heights[node - 1] > level &&
            !grid->traced[node]) {
            trace(out, grid, node, level);
        }
    }
}
