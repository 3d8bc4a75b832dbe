/* The rules of a leg, and the board that it is played on. */
#ifndef OUTS_DARTS_GAME_H
#define OUTS_DARTS_GAME_H

#include "darts/geometry.h"

typedef struct dart_game {
    dart_rules rules;
    board_radii radii;
} dart_game;

#define DART_GAME_DEFAULT ((dart_game){DART_RULES_DEFAULT, BOARD_RADII_DEFAULT})

static inline bool radii_equal(const board_radii *first, const board_radii *second)
{
    bool equal = true;
    for (int wire = 0; wire < WIRE_COUNT; wire++) {
        equal &= first->wire[wire] == second->wire[wire];
    }
    return equal;
}

static inline bool game_equal(const dart_game *first, const dart_game *second)
{
    return first->rules.in == second->rules.in && first->rules.out == second->rules.out &&
           first->rules.bull == second->rules.bull && radii_equal(&first->radii, &second->radii);
}

#endif
