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

bool skill_equal(const dart_skill *first, const dart_skill *second)
{
    for (int zone = 0; zone < ZONE_COUNT; zone++) {
        if (!scatter_equal(&first->zone[zone], &second->zone[zone])) {
            return false;
        }
    }
    return true;
}
