/* Advice that gives up a little to suit the player: the way to a favourite double, or the bed that
 * a chart would name. The chance to finish then depends on the advice for each later dart, so the
 * choices made under the last taste are remembered. */
#ifndef OUTS_DARTS_PREFERENCE_H
#define OUTS_DARTS_PREFERENCE_H

#include "darts/x01/outlook.h"

/* {0} asks for the best play. The costs are in visits. */
typedef struct dart_taste {
    bool conventional;
    dart_bed favourite; /* a double, or BED_MISS for none */
    double favourite_cost;
} dart_taste;

#define CONVENTION_COST 0.01
#define FAVOURITE_COST 0.05

static inline bool taste_matters(const dart_taste *taste)
{
    return taste->conventional || taste->favourite != BED_MISS;
}

typedef struct preferred_aim {
    aim_node aim;
    dart_bed bed;
    bool known;
    float cost;
    float finish;
} preferred_aim;

/* Threads may share one. */
typedef struct preferences preferences;

/* `visit_cost` is a visit in the unit of the tables. NULL if memory ran out. */
preferences *preferences_new(const dart_rules *rules, int highest, double visit_cost);
void preferences_free(preferences *memory);

preferred_aim preferences_choose(preferences *memory, const dart_taste *taste,
                                 const visit_table *table, dart_state state);

#endif
