/* What to tell a player. Each state must be reachable and within the strategy. */
#ifndef OUTS_DARTS_ADVICE_H
#define OUTS_DARTS_ADVICE_H

#include "darts/x01/strategy.h"

dart_advice advice_for(const dart_strategy *strategy, const dart_taste *taste, dart_state state);

/* The beds for the darts in hand, if each hits what it is going for. Returns how many. */
size_t advice_route(const dart_strategy *strategy, const dart_taste *taste, dart_state state,
                    dart_bed route[VISIT_DARTS]);

/* The best aim that is for `bed`, and what it costs if the later darts are thrown at best. */
dart_option advice_going_for(const dart_strategy *strategy, dart_state state, dart_bed bed);

typedef struct route_price {
    double cost;   /* of keeping to it while the darts hit, and playing at best once one doesn't */
    double chance; /* that they all hit */
} route_price;

/* The route must fit in the visit. */
route_price advice_price_route(const visit_table *table, dart_state state, const dart_bed *route,
                               size_t length);

#endif
