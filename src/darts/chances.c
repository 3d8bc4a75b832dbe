#include "darts/chances.h"

#include <string.h>

const double panel_places[PANEL_RAYS] = {
    -0.9602898564975363, -0.7966664774136267, -0.5255324099163290, -0.1834346424956498,
    0.1834346424956498,  0.5255324099163290,  0.7966664774136267,  0.9602898564975363};
const double panel_weights[PANEL_RAYS] = {
    0.1012285362903763, 0.2223810344533745, 0.3137066458778873, 0.3626837833783620,
    0.3626837833783620, 0.3137066458778873, 0.2223810344533745, 0.1012285362903763};

/* Along a ray, the density is `height` times a bell of this `width` around `peak`. */
typedef struct ray_bell {
    double height;
    double peak;
    double width;
} ray_bell;

static ray_bell bell_along(const dart_scatter *scatter, board_point mean, board_point ray)
{
    double determinant = scatter->xx * scatter->yy - scatter->xy * scatter->xy;
    board_point pull = {scatter->yy * ray.x - scatter->xy * ray.y,
                        scatter->xx * ray.y - scatter->xy * ray.x};
    double across_variance = pull.x * ray.x + pull.y * ray.y;
    double across = ray.x * mean.y - ray.y * mean.x;
    return (ray_bell){.height = exp(-across * across / (2 * across_variance)) /
                                (2 * M_PI * sqrt(determinant)),
                      .peak = (pull.x * mean.x + pull.y * mean.y) / across_variance,
                      .width = sqrt(determinant / across_variance)};
}

/* The integral of radius times bell up to `radius`. Past the peak it is given less the integral
 * over the whole line, so that neither tail is a difference of large numbers. */
static double bell_integral(const ray_bell *bell, double radius)
{
    double z = (radius - bell->peak) / bell->width;
    double tail = bell->peak * sqrt(M_PI / 2) * erfc(fabs(z) * M_SQRT1_2);
    return bell->width * ((radius > bell->peak ? -tail : tail) - bell->width * exp(-z * z / 2));
}

static void add_ray(const board_radii *radii, const ray_bell *bell, int sector, double weight,
                    double chances[BED_COUNT])
{
    double from = 0;
    double before = bell_integral(bell, 0);
    for (int wire = 0; wire <= WIRE_COUNT; wire++) {
        bool miss = wire == WIRE_COUNT;
        double to = miss ? INFINITY : radii->wire[wire];
        double after = miss ? 0 : bell_integral(bell, to);
        double mass = after - before;
        if (from <= bell->peak && bell->peak < to) {
            mass += bell->peak * bell->width * sqrt(2 * M_PI);
        }
        dart_bed bed = miss ? (dart_bed)BED_MISS : geometry_bed_inside((board_wire)wire, sector);
        chances[bed] += weight * bell->height * fmax(mass, 0);
        from = to;
        before = after;
    }
}

void chances_of_beds(const board_radii *radii, const dart_scatter *scatter, board_point aim,
                     double chances[BED_COUNT])
{
    board_point mean = {aim.x + scatter->bias.x, aim.y + scatter->bias.y};
    double reach = point_radius(mean) + 3 * scatter_widest(scatter);
    int panels = (int)ceil(SECTOR_ANGLE * reach / (3 * scatter_narrowest(scatter)));
    double half_panel = SECTOR_ANGLE / panels / 2;
    memset(chances, 0, BED_COUNT * sizeof *chances);
    for (int panel = 0; panel < panels * BOARD_SECTORS; panel++) {
        for (int ray = 0; ray < PANEL_RAYS; ray++) {
            double angle = (2 * panel + 1 + panel_places[ray]) * half_panel - SECTOR_ANGLE / 2;
            ray_bell bell = bell_along(scatter, mean, point_from_polar(1, angle));
            if (bell.height > 1e-100) {
                add_ray(radii, &bell, panel / panels, panel_weights[ray] * half_panel, chances);
            }
        }
    }
}
