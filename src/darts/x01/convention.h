/* The beds that a checkout chart would name, whatever the player's skill. */
#ifndef OUTS_DARTS_CONVENTION_H
#define OUTS_DARTS_CONVENTION_H

#include "darts/x01/outlook.h"

/* The fewest darts that finish from each score on one of some beds; above 3 if none do. */
typedef struct shortest_ways {
    dart_rules rules;
    bed_set last_beds;
    uint8_t darts[VISIT_MOST_POINTS + 1];
} shortest_ways;

/* Only those of `last_beds` count that the rules let finish. */
void shortest_ways_init(shortest_ways *ways, const dart_rules *rules, bed_set last_beds);

/* The first beds of the shortest ways; empty if there is none in three darts. */
bed_set shortest_ways_begin(const shortest_ways *ways, int score);

/* What players expect to be told; `ways` may end on any bed. May be empty. */
bed_set conventional_beds(const shortest_ways *ways, dart_state state);

#endif
