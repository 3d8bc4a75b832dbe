#include "darts/aims/ray_fan.h"

#include <stdlib.h>

#include "darts/chances.h"

static const double panel_sigmas = 4.5; /* the arc that eight rays integrate well */
static const double reach_sigmas = 5.3; /* fewer than one dart in ten million goes further */

typedef struct ray_panel {
    lanes x; /* the rays' directions */
    lanes y;
    lanes peak_x; /* how the peak of each ray's bell moves with the mean */
    lanes peak_y;
    lanes width;
    lanes sharpness; /* 1 / width */
    lanes falloff;   /* of the bell's height, with the square of the mean's distance from the ray */
    lanes weight;
    float edge_x; /* the direction of the panel's first edge */
    float edge_y;
} ray_panel;

struct ray_fan {
    float wire[WIRE_COUNT];
    board_point bias;
    float reach;
    bool avx2;
    bool thin; /* the bell along a ray may be far narrower than the reach */
    int sector_panels;
    ray_panel panels[]; /* and one more, for its edge */
};

static void panel_init(ray_panel *panel, const dart_scatter *scatter, double from, double arc)
{
    double determinant = scatter->xx * scatter->yy - scatter->xy * scatter->xy;
    for (int i = 0; i < PANEL_RAYS; i++) {
        board_point ray = point_from_polar(1, from + (1 + panel_places[i]) * arc / 2);
        board_point pull = {scatter->yy * ray.x - scatter->xy * ray.y,
                            scatter->xx * ray.y - scatter->xy * ray.x};
        double across_variance = pull.x * ray.x + pull.y * ray.y;
        double width = sqrt(determinant / across_variance);
        panel->x[i] = (float)ray.x;
        panel->y[i] = (float)ray.y;
        panel->peak_x[i] = (float)(pull.x / across_variance);
        panel->peak_y[i] = (float)(pull.y / across_variance);
        panel->width[i] = (float)width;
        panel->sharpness[i] = (float)(1 / width);
        panel->falloff[i] = (float)(0.5 / across_variance);
        panel->weight[i] = (float)(panel_weights[i] * arc * width / (4 * M_PI * sqrt(determinant)));
    }
    panel->edge_x = (float)sin(from);
    panel->edge_y = (float)cos(from);
}

ray_fan *ray_fan_new(const board_radii *radii, const dart_scatter *scatter)
{
    double rim = SECTOR_ANGLE * radii->wire[WIRE_DOUBLE_TO];
    int sector_panels = (int)ceil(rim / (panel_sigmas * scatter_narrowest(scatter)));
    int panels = sector_panels * BOARD_SECTORS;
    ray_fan *fan = malloc(sizeof *fan + (size_t)(panels + 1) * sizeof *fan->panels);
    if (!fan) {
        return NULL;
    }
    for (int wire = 0; wire < WIRE_COUNT; wire++) {
        fan->wire[wire] = (float)radii->wire[wire];
    }
    fan->bias = scatter->bias;
    fan->reach = (float)(reach_sigmas * scatter_widest(scatter));
    fan->avx2 = cpu_has_avx2();
    fan->thin = scatter_widest(scatter) > 2.5 * scatter_narrowest(scatter);
    fan->sector_panels = sector_panels;
    double arc = SECTOR_ANGLE / sector_panels;
    for (int i = 0; i <= panels; i++) {
        panel_init(&fan->panels[i], scatter, i * arc - SECTOR_ANGLE / 2, arc);
    }
    return fan;
}

/* Replaces each value, which is not negative, by e to the minus that; by 0 past 25. */
static ALWAYS_INLINE void decay(lanes *values)
{
    const float rounder =
        12582912.0F; /* adding it leaves the nearest whole number in the low bits */
    lanes power = *values * (float)-M_LOG2E;
    lanes whole = power + rounder;
    lanes part = (power - (whole - rounder)) * (float)M_LN2;
    lanes square = part * part;
    lanes series = (1 + part) +
                   square * ((1.0F / 2 + part * (1.0F / 6)) +
                             square * ((1.0F / 24 + part * (1.0F / 120)) + square * (1.0F / 720)));
    lanes scaled = (lanes)((lane_bits)series + ((lane_bits)whole << 23));
    *values = LANES_KEEP(LANES_NEGATIVE(*values - 25), scaled);
}

/* The integral of radius times bell, from far behind the centre to `radius`, over the bell's
 * width. The polynomial for erfc is 7.1.26 of Abramowitz and Stegun. */
static ALWAYS_INLINE void integrate_to(const ray_panel *panel, const lanes *peak, float radius,
                                       lanes *integral)
{
    lanes z = (*peak - radius) * panel->sharpness;
    lanes bell = z * z * 0.5F;
    decay(&bell);
    lanes t = 1 / (1 + LANES_ABS(z) * (float)(0.3275911 * M_SQRT1_2));
    lanes tail = bell * t *
                 (0.254829592F + t * (-0.284496736F +
                                      t * (1.421413741F + t * (-1.453152027F + t * 1.061405429F))));
    lanes share = LANES_CHOOSE(LANES_NEGATIVE(z), 2 - tail, tail);
    *integral = *peak * 1.2533141373F * share - panel->width * bell;
}

typedef struct landing {
    float x; /* the mean */
    float y;
    int first_wire; /* the wires within reach; -1 is the centre */
    int last_wire;
} landing;

static ALWAYS_INLINE bool out_of_reach(const ray_fan *fan, const landing *mean,
                                       const ray_panel *from, const ray_panel *to)
{
    return from->edge_y * mean->x - from->edge_x * mean->y < -fan->reach ||
           to->edge_y * mean->x - to->edge_x * mean->y > fan->reach ||
           (from->edge_x + to->edge_x) * mean->x + (from->edge_y + to->edge_y) * mean->y <
               -2 * fan->reach;
}

/* Whether some of the bell along one of a panel's rays lies ahead of the centre. */
static ALWAYS_INLINE bool ray_is_reached(const ray_panel *panel, int ray, const landing *mean)
{
    float across = panel->x[ray] * mean->y - panel->y[ray] * mean->x;
    float peak = panel->peak_x[ray] * mean->x + panel->peak_y[ray] * mean->y;
    return across * across * panel->falloff[ray] < (float)(reach_sigmas * reach_sigmas / 2) &&
           peak + panel->width[ray] * (float)reach_sigmas > 0;
}

/* The darts cover an ellipse, so they enter a sector across an edge unless they centre in it. */
static ALWAYS_INLINE bool sector_is_reached(const landing *mean, const ray_panel *from,
                                            const ray_panel *to)
{
    return ray_is_reached(from, 0, mean) || ray_is_reached(to - 1, PANEL_RAYS - 1, mean) ||
           (from->edge_y * mean->x >= from->edge_x * mean->y &&
            to->edge_y * mean->x <= to->edge_x * mean->y);
}

/* Narrows `mean` to the wires that these rays' bells reach. False if they hold nothing. */
static ALWAYS_INLINE bool find_wires_reached(const ray_fan *fan, const ray_panel *panel,
                                             const lanes *peak, const lanes *exponent,
                                             landing *mean)
{
    lanes near = *peak - panel->width * (float)reach_sigmas;
    lanes far = *peak + panel->width * (float)reach_sigmas;
    lanes spare = *exponent - (float)(reach_sigmas * reach_sigmas / 2);
    float nearest = lanes_least(&near);
    far = -far;
    float farthest = -lanes_least(&far);
    mean->first_wire = nearest > 0 ? 0 : -1;
    mean->last_wire = -1;
    for (int wire = 0; wire < WIRE_COUNT; wire++) {
        mean->first_wire += fan->wire[wire] < nearest;
        mean->last_wire += fan->wire[wire] < farthest;
    }
    return farthest > 0 && mean->first_wire < WIRE_COUNT && lanes_least(&spare) < 0;
}

static ALWAYS_INLINE void add_panel(const ray_fan *fan, const ray_panel *panel, landing mean,
                                    lanes rings[WIRE_COUNT])
{
    lanes across = panel->x * mean.y - panel->y * mean.x;
    lanes height = across * across * panel->falloff;
    lanes peak = panel->peak_x * mean.x + panel->peak_y * mean.y;
    if (fan->thin && !find_wires_reached(fan, panel, &peak, &height, &mean)) {
        return;
    }
    decay(&height);
    height *= panel->weight;
    lanes before = {0};
    for (int wire = mean.first_wire; wire <= mean.last_wire; wire++) {
        lanes after;
        integrate_to(panel, &peak, wire < 0 ? 0 : fan->wire[wire], &after);
        if (wire >= 0) {
            rings[wire] += height * (after - before);
        }
        before = after;
    }
    if (mean.last_wire + 1 < WIRE_COUNT) {
        rings[mean.last_wire + 1] += height * (peak * 2.5066282746F - before);
    }
}

static ALWAYS_INLINE landing landing_of(const ray_fan *fan, board_point aim)
{
    landing mean = {(float)(aim.x + fan->bias.x), (float)(aim.y + fan->bias.y), -1, -1};
    float radius = sqrtf(mean.x * mean.x + mean.y * mean.y);
    /* Near the centre, a ray that points away still has a bell, behind its start. */
    bool clear_of_centre = radius > 2 * fan->reach;
    mean.first_wire += clear_of_centre;
    for (int wire = 0; wire < WIRE_COUNT; wire++) {
        mean.first_wire += clear_of_centre && fan->wire[wire] < radius - fan->reach;
        mean.last_wire += fan->wire[wire] < radius + fan->reach;
    }
    return mean;
}

/* Dropping what is only rounding keeps later products clear of slow, subnormal numbers. */
static ALWAYS_INLINE float tidy(float chance)
{
    return chance > 1e-9F ? chance : 0;
}

static ALWAYS_INLINE void find_chances(const ray_fan *fan, board_point aim, bed_floats *chances)
{
    landing mean = landing_of(fan, aim);
    lanes bull = {0};
    lanes outer_bull = {0};
    float on_board = 0;
    *chances = (bed_floats){{0}};
    for (int sector = 0; sector < BOARD_SECTORS && mean.first_wire < WIRE_COUNT; sector++) {
        const ray_panel *panel = &fan->panels[sector * fan->sector_panels];
        const ray_panel *end = panel + fan->sector_panels;
        if (fan->thin ? !sector_is_reached(&mean, panel, end)
                      : out_of_reach(fan, &mean, panel, end)) {
            continue;
        }
        lanes rings[WIRE_COUNT] = {{0}};
        for (; panel < end; panel++) {
            if (fan->thin || !out_of_reach(fan, &mean, panel, panel + 1)) {
                add_panel(fan, panel, mean, rings);
            }
        }
        bull += rings[WIRE_BULL];
        outer_bull += rings[WIRE_OUTER_BULL];
        rings[WIRE_TREBLE_FROM] += rings[WIRE_DOUBLE_FROM];
        int number = board_numbers[sector];
        on_board += chances->of[bed_of(1, number)] = tidy(lanes_sum(&rings[WIRE_TREBLE_FROM]));
        on_board += chances->of[bed_of(2, number)] = tidy(lanes_sum(&rings[WIRE_DOUBLE_TO]));
        on_board += chances->of[bed_of(3, number)] = tidy(lanes_sum(&rings[WIRE_TREBLE_TO]));
    }
    on_board += chances->of[BED_BULL] = tidy(lanes_sum(&bull));
    on_board += chances->of[BED_OUTER_BULL] = tidy(lanes_sum(&outer_bull));
    /* Where no dart can leave the board the chances must add up to 1, or else aims that are equal
     * would differ by the error of the quadrature. */
    if (mean.last_wire < WIRE_DOUBLE_TO || on_board > 1) {
        for (int bed = 0; bed < BED_LANES; bed += LANES) {
            *(lanes *)&chances->of[bed] /= on_board;
        }
    } else {
        chances->of[BED_MISS] = 1 - on_board;
    }
}

TARGET_AVX2 static void find_chances_avx2(const ray_fan *fan, board_point aim, bed_floats *chances)
{
    find_chances(fan, aim, chances);
}

void ray_fan_chances(const ray_fan *fan, board_point aim, bed_floats *chances)
{
    if (fan->avx2) {
        find_chances_avx2(fan, aim, chances);
    } else {
        find_chances(fan, aim, chances);
    }
}
