#include "plain/grid_fit.h"

#include <math.h>

static double log_likelihood(const house_rules *house, thrown_spot aim, const hit_counts *counts,
                             double step, double sigma)
{
    hit_counts chances = {.of[0][0] = 1};
    int half = (int)(house->radii[5] / step) + 1;
    for (int row = -half; row < half; row++) {
        for (int column = -half; column < half; column++) {
            thrown_spot spot = {(column + 0.5) * step, (row + 0.5) * step};
            double far = (pow(spot.x - aim.x, 2) + pow(spot.y - aim.y, 2)) / (2 * sigma * sigma);
            if (far < 30) {
                thrown_hit hit = house_hit(house, spot);
                double chance = exp(-far) * step * step / (2 * M_PI * sigma * sigma);
                chances.of[hit.times][hit.number] += chance;
                chances.of[0][0] -= chance;
            }
        }
    }
    double sum = 0;
    for (int times = 0; times < 4; times++) {
        for (int number = 0; number < 26; number++) {
            sum += counts->of[times][number] * log(fmax(chances.of[times][number], 1e-300));
        }
    }
    return sum;
}

double grid_fit_sigma(const house_rules *house, thrown_spot aim, const hit_counts *counts,
                      double step)
{
    /* A golden-section search, between `near` and `far` in either order. */
    const double golden = (3 - sqrt(5)) / 2;
    double near = 4;
    double far = 100;
    double best = near + golden * (far - near);
    double best_height = log_likelihood(house, aim, counts, step, best);
    while (fabs(far - near) > 0.02) {
        double tried = best + golden * (far - best);
        double height = log_likelihood(house, aim, counts, step, tried);
        if (height > best_height) {
            near = best;
            best = tried;
            best_height = height;
        } else {
            far = near;
            near = tried;
        }
    }
    return best;
}
