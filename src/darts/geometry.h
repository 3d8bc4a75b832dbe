/* Where the beds lie. Positions are mm from the centre, x right and y up. */
#ifndef OUTS_DARTS_GEOMETRY_H
#define OUTS_DARTS_GEOMETRY_H

#include <math.h>

#include "darts/board.h"

typedef struct board_point {
    double x;
    double y;
} board_point;

/* The circular wires, from the centre out. */
typedef enum board_wire {
    WIRE_BULL,
    WIRE_OUTER_BULL,
    WIRE_TREBLE_FROM,
    WIRE_TREBLE_TO,
    WIRE_DOUBLE_FROM,
    WIRE_DOUBLE_TO,
    WIRE_COUNT
} board_wire;

typedef struct board_radii {
    double wire[WIRE_COUNT];
} board_radii;

#define BOARD_RADII_DEFAULT ((board_radii){{6.35, 15.9, 99, 107, 162, 170}})
#define BOARD_RADII_SOFT_TIP ((board_radii){{8, 22, 105, 124, 176, 197}})
#define SECTOR_ANGLE (2 * M_PI / BOARD_SECTORS)

/* Halfway across the ring that ends at `wire`. */
static inline double radii_middle(const board_radii *radii, board_wire wire)
{
    return ((wire > WIRE_BULL ? radii->wire[wire - 1] : 0) + radii->wire[wire]) / 2;
}

static inline double point_radius(board_point at)
{
    return sqrt(at.x * at.x + at.y * at.y);
}

static inline board_point point_less(board_point at, board_point origin)
{
    return (board_point){at.x - origin.x, at.y - origin.y};
}

/* `angle` is clockwise from the top. */
board_point point_from_polar(double radius, double angle);

/* A place in board_numbers. */
int point_sector(board_point at);

/* The bed that ends at `wire` in a sector. */
dart_bed geometry_bed_inside(board_wire wire, int sector);

/* With a split bull; see rules_count_as. */
dart_bed geometry_bed_at(const board_radii *radii, board_point at);

/* A single's middle is its outer part's, and both bulls have the centre. A miss has none, and gets
 * a point above the board. */
board_point geometry_middle(const board_radii *radii, dart_bed bed);

/* Of a single from S1 to S20. */
board_point geometry_inner_middle(const board_radii *radii, dart_bed bed);

/* The double, treble or bull that an aim might be meant for, though it lies outside: the nearest,
 * if that is within 10 mm or the aim is off the board. Otherwise the bed under the aim. */
dart_bed geometry_bed_near(const board_radii *radii, board_point aim);

/* Every aim lies in one zone: the bull's, or one sector's part of the trebles' or the doubles'. */
enum {
    ZONE_BULL = 0,
    ZONE_FIRST_TREBLE = 1,
    ZONE_FIRST_DOUBLE = ZONE_FIRST_TREBLE + BOARD_SECTORS,
    ZONE_COUNT = ZONE_FIRST_DOUBLE + BOARD_SECTORS
};

int geometry_zone(const board_radii *radii, double radius, int sector);
int geometry_zone_at(const board_radii *radii, board_point aim);

/* The bed that names a zone: DB, T20, D16. */
dart_bed zone_bed(int zone);

#endif
