/* Solved duels, which an engine keeps. */
#ifndef OUTS_REQUEST_DARTS_DUELS_H
#define OUTS_REQUEST_DARTS_DUELS_H

#include "darts/x01/duel.h"
#include "request/darts/shelf.h"
#include "request/question.h"

/* A duel that holds this position, solved unless the engine has one. `*side` becomes its number
 * for the first player. For shelf_return; NULL on failure. */
shelf_loan *darts_duel_take(asking *ask, const duellist players[2], const dart_game *game,
                            int *side);

#endif
