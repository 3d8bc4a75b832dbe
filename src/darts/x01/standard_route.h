/* The one finish that a printed chart gives, whatever the player's skill. */
#ifndef OUTS_DARTS_STANDARD_ROUTE_H
#define OUTS_DARTS_STANDARD_ROUTE_H

#include "darts/board.h"

/* For a player who has opened. Returns its length: 0 if those darts can't finish. */
size_t standard_route(const dart_rules *rules, int score, int darts, dart_bed route[VISIT_DARTS]);

#endif
