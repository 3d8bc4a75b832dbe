/* What to tell a player. Each state must be reachable and within the strategy. */
#ifndef OUTS_DARTS_ADVICE_H
#define OUTS_DARTS_ADVICE_H

#include "darts/play/strategy.h"

dart_advice advice_for(const dart_strategy *strategy, const dart_taste *taste, dart_state state);

/* The beds for the darts in hand, if each hits what it is going for. Returns how many. */
size_t advice_route(const dart_strategy *strategy, const dart_taste *taste, dart_state state,
                    dart_bed route[VISIT_DARTS]);

/* The best aim that is for `bed`, and what it costs if the later darts are thrown at best. */
dart_option advice_going_for(const dart_strategy *strategy, dart_state state, dart_bed bed);

#endif
