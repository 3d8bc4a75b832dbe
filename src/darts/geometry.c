#include "darts/geometry.h"

static const double near_enough = 10; /* mm */

board_point point_from_polar(double radius, double angle)
{
    return (board_point){radius * sin(angle), radius * cos(angle)};
}

int point_sector(board_point at)
{
    return (int)(atan2(at.x, at.y) / SECTOR_ANGLE + BOARD_SECTORS + 0.5) % BOARD_SECTORS;
}

dart_bed geometry_bed_inside(board_wire wire, int sector)
{
    static const int multipliers[WIRE_COUNT] = {0, 0, 1, 3, 1, 2};
    if (wire <= WIRE_OUTER_BULL) {
        return wire == WIRE_BULL ? BED_BULL : BED_OUTER_BULL;
    }
    return bed_of(multipliers[wire], board_numbers[sector]);
}

dart_bed geometry_bed_at(const board_radii *radii, board_point at)
{
    double radius = point_radius(at);
    for (int wire = 0; wire < WIRE_COUNT; wire++) {
        if (radius < radii->wire[wire]) {
            return geometry_bed_inside((board_wire)wire, point_sector(at));
        }
    }
    return BED_MISS;
}

board_point geometry_middle(const board_radii *radii, dart_bed bed)
{
    static const board_wire outer_wires[] = {WIRE_DOUBLE_FROM, WIRE_DOUBLE_TO, WIRE_TREBLE_TO};
    if (bed == BED_MISS) {
        return (board_point){0, 2 * radii->wire[WIRE_DOUBLE_TO]};
    }
    if (bed >= BED_OUTER_BULL) {
        return (board_point){0, 0};
    }
    return point_from_polar(radii_middle(radii, outer_wires[bed_multiplier(bed) - 1]),
                            board_sector_of(bed_number(bed)) * SECTOR_ANGLE);
}

board_point geometry_inner_middle(const board_radii *radii, dart_bed bed)
{
    return point_from_polar(radii_middle(radii, WIRE_TREBLE_FROM),
                            board_sector_of(bed_number(bed)) * SECTOR_ANGLE);
}

dart_bed geometry_bed_near(const board_radii *radii, board_point aim)
{
    const double *wire = radii->wire;
    double radius = point_radius(aim);
    if (radius < wire[WIRE_BULL]) {
        return wire[WIRE_BULL] - radius <= near_enough ? BED_OUTER_BULL : BED_BULL;
    }
    if (radius < wire[WIRE_OUTER_BULL]) {
        return radius - wire[WIRE_BULL] <= near_enough ? BED_BULL : BED_OUTER_BULL;
    }
    board_wire nearest = WIRE_DOUBLE_TO;
    double distance = wire[WIRE_DOUBLE_FROM] - radius;
    if (radius < radii_middle(radii, WIRE_TREBLE_FROM)) {
        nearest = WIRE_OUTER_BULL;
        distance = radius - wire[WIRE_OUTER_BULL];
    } else if (radius < radii_middle(radii, WIRE_DOUBLE_FROM)) {
        nearest = WIRE_TREBLE_TO;
        distance = fmax(wire[WIRE_TREBLE_FROM] - radius, radius - wire[WIRE_TREBLE_TO]);
    }
    return distance <= near_enough ? geometry_bed_inside(nearest, point_sector(aim))
                                   : geometry_bed_at(radii, aim);
}

int geometry_zone(const board_radii *radii, double radius, int sector)
{
    if (radius < radii_middle(radii, WIRE_TREBLE_FROM)) {
        return ZONE_BULL;
    }
    bool treble = radius < radii_middle(radii, WIRE_DOUBLE_FROM);
    return (treble ? ZONE_FIRST_TREBLE : ZONE_FIRST_DOUBLE) + sector;
}

int geometry_zone_at(const board_radii *radii, board_point aim)
{
    return geometry_zone(radii, point_radius(aim), point_sector(aim));
}

dart_bed zone_bed(int zone)
{
    if (zone == ZONE_BULL) {
        return BED_BULL;
    }
    return bed_of(zone < ZONE_FIRST_DOUBLE ? 3 : 2,
                  board_numbers[(zone - ZONE_FIRST_TREBLE) % BOARD_SECTORS]);
}
