/* The chance of each bed for one aim. Along a ray from the centre a Gaussian has a closed-form
 * integral, so only the angle needs quadrature. This is the plain, precise version; aims/ray_fan.h
 * has the tuned one that the solvers use. */
#ifndef OUTS_DARTS_CHANCES_H
#define OUTS_DARTS_CHANCES_H

#include "darts/skill.h"

/* With a split bull. Good to about 1e-9, and a small chance, a miss's too, keeps its leading
 * digits far into the tail. */
void chances_of_beds(const board_radii *radii, const dart_scatter *scatter, board_point aim,
                     double chances[BED_COUNT]);

/* The Gauss-Legendre rule on -1..1 that each panel of angles uses. */
enum { PANEL_RAYS = 8 };
extern const double panel_places[PANEL_RAYS];
extern const double panel_weights[PANEL_RAYS];

#endif
