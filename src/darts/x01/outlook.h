/* One dart's choice: what each bed would cost, and so what any aim costs and which bed it is for.
 */
#ifndef OUTS_DARTS_OUTLOOK_H
#define OUTS_DARTS_OUTLOOK_H

#include <stddef.h>

#include "darts/x01/visit_table.h"

typedef struct dart_outlook {
    bed_floats costs; /* less a miss's */
    double miss_cost;
    const visit_terms *terms;
} dart_outlook;

void outlook_of_state(const visit_table *table, dart_state state, dart_outlook *outlook);

/* A bed costs minus its points. */
void outlook_of_scoring(const visit_terms *terms, dart_outlook *outlook);

double outlook_cost(const dart_outlook *outlook, aim_node aim);

/* The bed that a point stands for: the double, treble or bull close by if that would be the better
 * hit, or else the bed under it. The second form needs no outlook. */
dart_bed outlook_bed_at(const dart_outlook *outlook, board_point point);
dart_bed outlook_bed_in_state(const visit_table *table, dart_state state, board_point point);

/* What an aim is meant to hit: the bed for where its darts centre, after the player's bias. */
dart_bed outlook_bed(const dart_outlook *outlook, aim_node aim);

typedef struct dart_option {
    board_point aim;
    double cost; /* more than the best aim's; never negative */
    aim_node node;
    dart_bed bed;
} dart_option;

/* The best aim that is for one of `beds`, which must not be empty. If no aim is for that bed, as
 * for the bull when the outer bull is the better hit, it is the aim for the bed's middle. */
dart_option outlook_going_for(const dart_outlook *outlook, aim_node best, bed_set beds);

/* The best aims for other beds than `chosen`'s, cheapest first. Left out are beds that are no
 * better to hit than to miss, and an aim so close to an earlier one as to be the same throw.
 * Returns how many. */
size_t outlook_alternatives(const dart_outlook *outlook, aim_node best, aim_node chosen,
                            dart_option *options, size_t room);

#endif
