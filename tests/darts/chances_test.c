/* Bed chances: the ray integrals against a sum over small cells, the tuned against the plain. */
#include "support/testing.h"

#include <stdlib.h>

#include "darts/aims/ray_fan.h"
#include "darts/chances.h"
#include "support/random.h"

static dart_scatter random_scatter(dice *roll, double least, double most)
{
    double narrow = least * pow(most / least, dice_share(roll));
    double wide = narrow * (dice_between(roll, 0, 1) ? 1 : 1 + 2 * dice_share(roll));
    board_point axis = point_from_polar(1, M_PI * dice_share(roll));
    double extra = wide * wide - narrow * narrow;
    return (dart_scatter){narrow * narrow + extra * axis.x * axis.x,
                          extra * axis.x * axis.y,
                          narrow * narrow + extra * axis.y * axis.y,
                          {10 * dice_share(roll) - 5, 10 * dice_share(roll) - 5}};
}

static board_point random_aim(dice *roll, double farthest)
{
    double radius = farthest * dice_share(roll);
    return point_from_polar(radius, 2 * M_PI * dice_share(roll));
}

static double density(const dart_scatter *scatter, board_point off)
{
    double determinant = scatter->xx * scatter->yy - scatter->xy * scatter->xy;
    double form =
        scatter->yy * off.x * off.x - 2 * scatter->xy * off.x * off.y + scatter->xx * off.y * off.y;
    return exp(-form / (2 * determinant)) / (2 * M_PI * sqrt(determinant));
}

static void sum_over_cells(const board_radii *radii, const dart_scatter *scatter, board_point aim,
                           double chances[BED_COUNT])
{
    enum { ARCS = 50 * BOARD_SECTORS, BANDS = 60 };
    chances[BED_MISS] = 1;
    for (int arc = 0; arc < ARCS; arc++) {
        board_point ray = point_from_polar(1, (arc + 0.5) * 2 * M_PI / ARCS - SECTOR_ANGLE / 2);
        for (int wire = 0; wire < WIRE_COUNT; wire++) {
            double from = wire > 0 ? radii->wire[wire - 1] : 0;
            double depth = (radii->wire[wire] - from) / BANDS;
            double mass = 0;
            for (int band = 0; band < BANDS; band++) {
                double radius = from + (band + 0.5) * depth;
                board_point off = point_less((board_point){radius * ray.x, radius * ray.y}, aim);
                mass += density(scatter, point_less(off, scatter->bias)) * radius;
            }
            mass *= depth * 2 * M_PI / ARCS;
            double middle = from + depth * BANDS / 2;
            chances[geometry_bed_at(radii, (board_point){middle * ray.x, middle * ray.y})] += mass;
            chances[BED_MISS] -= mass;
        }
    }
}

TEST(ray_integrals_match_a_sum_over_cells)
{
    dice roll = {1};
    for (int i = 0; i < 12; i++) {
        board_radii radii =
            i % 2 ? BOARD_RADII_DEFAULT : (board_radii){{8, 22, 105, 124, 176, 197}};
        dart_scatter scatter = random_scatter(&roll, 15, 150);
        board_point aim = random_aim(&roll, 220);
        double fast[BED_COUNT];
        double plain[BED_COUNT] = {0};
        chances_of_beds(&radii, &scatter, aim, fast);
        sum_over_cells(&radii, &scatter, aim, plain);
        for (int bed = 0; bed < BED_COUNT; bed++) {
            assert_near(fast[bed], plain[bed], 1e-4);
        }
    }
}

TEST(the_centre_follows_rayleigh_far_into_the_tail)
{
    const board_radii radii = BOARD_RADII_DEFAULT;
    for (int sigma = 2; sigma <= 150; sigma += 37) {
        double chances[BED_COUNT];
        dart_scatter scatter = scatter_round(sigma);
        chances_of_beds(&radii, &scatter, (board_point){0, 0}, chances);
        assert_near(chances[BED_BULL], 1 - exp(-6.35 * 6.35 / (2 * scatter.xx)), 1e-9);
    }
    double chances[BED_COUNT];
    dart_scatter scatter = scatter_round(15);
    chances_of_beds(&radii, &scatter, (board_point){0, 0}, chances);
    assert_near(log(chances[BED_MISS]), -170.0 * 170 / (2 * 15 * 15), 1e-6);
}

TEST(the_tuned_chances_match_the_plain)
{
    const board_radii radii = BOARD_RADII_DEFAULT;
    dice roll = {2};
    for (int i = 0; i < 60; i++) {
        dart_scatter scatter = random_scatter(&roll, 1, 150);
        if (i % 6 == 0) { /* very thin, at any slant */
            board_point axis = point_from_polar(10 + i, i);
            scatter =
                (dart_scatter){4 + axis.x * axis.x, axis.x * axis.y, 4 + axis.y * axis.y, {1, 2}};
        }
        ray_fan *fan = ray_fan_new(&radii, &scatter);
        for (int j = 0; j < 12; j++) {
            board_point aim = random_aim(&roll, j < 6 ? 10 * scatter_widest(&scatter) : 200);
            double plain[BED_COUNT];
            bed_floats tuned;
            chances_of_beds(&radii, &scatter, aim, plain);
            ray_fan_chances(fan, aim, &tuned);
            double total = 0;
            for (int bed = 0; bed < BED_COUNT; bed++) {
                assert_near(tuned.of[bed], plain[bed], 1e-5);
                total += plain[bed];
            }
            assert_near(total, 1, 1e-8);
        }
        free(fan);
    }
}

TEST(each_middle_lies_in_its_bed_and_its_zone)
{
    const board_radii radii = BOARD_RADII_DEFAULT;
    for (int bed = 0; bed < BED_OUTER_BULL; bed++) {
        assert_int_equal(geometry_bed_at(&radii, geometry_middle(&radii, (dart_bed)bed)), bed);
    }
    for (int zone = 0; zone < ZONE_COUNT; zone++) {
        assert_int_equal(geometry_zone_at(&radii, geometry_middle(&radii, zone_bed(zone))), zone);
    }
    assert_string_equal(bed_name(geometry_bed_at(&radii, (board_point){103, 0})), "T6");
    assert_string_equal(bed_name(zone_bed(geometry_zone_at(&radii, (board_point){0, -57}))), "DB");
    assert_string_equal(bed_name(zone_bed(geometry_zone_at(&radii, (board_point){0, -58}))), "T3");
    assert_string_equal(bed_name(zone_bed(geometry_zone_at(&radii, (board_point){-400, 0}))),
                        "D11");
}

TEST(an_aim_is_near_a_ring_within_ten_mm_or_off_the_board)
{
    static const struct {
        double y;
        const char *near;
    } aims[] = {{0, "SB"},    {10, "DB"},   {25, "SB"},   {27, "S20"},  {88, "S20"}, {90, "T20"},
                {116, "T20"}, {118, "S20"}, {151, "S20"}, {153, "D20"}, {400, "D20"}};
    for (size_t i = 0; i < COUNT_OF(aims); i++) {
        dart_bed near = geometry_bed_near(&BOARD_RADII_DEFAULT, (board_point){0, aims[i].y});
        assert_string_equal(bed_name(near), aims[i].near);
    }
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ray_integrals_match_a_sum_over_cells),
        cmocka_unit_test(the_centre_follows_rayleigh_far_into_the_tail),
        cmocka_unit_test(the_tuned_chances_match_the_plain),
        cmocka_unit_test(each_middle_lies_in_its_bed_and_its_zone),
        cmocka_unit_test(an_aim_is_near_a_ring_within_ten_mm_or_off_the_board),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
