#include "darts/skill.h"

bool scatter_is_round(const dart_scatter *scatter)
{
    return scatter->xx == scatter->yy && scatter->xy == 0;
}

bool scatter_equal(const dart_scatter *first, const dart_scatter *second)
{
    return first->xx == second->xx && first->xy == second->xy && first->yy == second->yy &&
           first->bias.x == second->bias.x && first->bias.y == second->bias.y;
}

/* The covariance's eigenvalues are the mean of its diagonal, plus and minus this. */
static double half_spread(const dart_scatter *scatter)
{
    return hypot((scatter->xx - scatter->yy) / 2, scatter->xy);
}

double scatter_narrowest(const dart_scatter *scatter)
{
    return sqrt(fmax(0, (scatter->xx + scatter->yy) / 2 - half_spread(scatter)));
}

double scatter_widest(const dart_scatter *scatter)
{
    return sqrt(fmax(0, (scatter->xx + scatter->yy) / 2 + half_spread(scatter)));
}

dart_scatter scatter_scaled(const dart_scatter *scatter, double factor)
{
    factor = fmin(fmax(factor, SCATTER_LEAST_SIGMA / scatter_narrowest(scatter)),
                  SCATTER_MOST_SIGMA / scatter_widest(scatter));
    double square = factor * factor;
    return (dart_scatter){square * scatter->xx, square * scatter->xy, square * scatter->yy,
                          scatter->bias};
}

void skill_init(dart_skill *skill, dart_scatter scatter)
{
    skill->usual = scatter;
    for (int zone = 0; zone < ZONE_COUNT; zone++) {
        skill->zone[zone] = scatter;
    }
}

void skill_set_ring(dart_skill *skill, int first_zone, dart_scatter scatter)
{
    for (int sector = 0; sector < BOARD_SECTORS; sector++) {
        skill->zone[first_zone + sector] = scatter;
    }
}

void skill_set_doubles(dart_skill *skill, dart_scatter scatter)
{
    skill_set_ring(skill, ZONE_FIRST_DOUBLE, scatter);
    skill->zone[ZONE_BULL] = scatter;
}

bool skill_equal(const dart_skill *first, const dart_skill *second)
{
    for (int zone = 0; zone < ZONE_COUNT; zone++) {
        if (!scatter_equal(&first->zone[zone], &second->zone[zone])) {
            return false;
        }
    }
    return true;
}
