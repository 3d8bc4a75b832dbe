/* What players aim at from each state, and about how often. No match records the aim, so a fit
 * takes it to be any of these. */
#ifndef OUTS_DARTS_USUAL_AIMS_H
#define OUTS_DARTS_USUAL_AIMS_H

#include "darts/geometry.h"
#include "darts/state.h"

/* An aim is a bed's middle. After the beds come the middles of the inner singles, and last the
 * place where the player's scatter scores best on the side of treble 19. */
enum { BEST_LOW_AIM = BED_COUNT + BOARD_SECTORS, USUAL_AIM_COUNT, MIXTURE_MOST_AIMS = 20 };

static inline dart_bed usual_aim_bed(int aim)
{
    return aim == BEST_LOW_AIM ? bed_of(3, 19)
                               : (dart_bed)(aim < BED_COUNT ? aim : aim - BED_COUNT + 1);
}

board_point usual_aim_point(const board_radii *radii, double sigma, int aim);

typedef struct aim_mixture {
    int count;
    uint8_t aims[MIXTURE_MOST_AIMS];
    double weights[MIXTURE_MOST_AIMS]; /* they add up to 1 */
} aim_mixture;

/* Above VISIT_MOST_POINTS, and before an opening, neither the score nor the darts matter. */
aim_mixture usual_aims(const dart_rules *rules, dart_state state);

/* For a dart whose target is known. */
aim_mixture aims_for_bed(dart_bed bed);

#endif
