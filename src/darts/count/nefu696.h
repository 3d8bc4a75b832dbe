/* NEFU 696: the multisets of beds that add up to a score and hold a double, modulo 2011. */
#ifndef OUTS_DARTS_COUNT_NEFU696_H
#define OUTS_DARTS_COUNT_NEFU696_H

#include "darts/count/series.h"

/* The multisets of all the beds, and of those that are no double, for the low scores asked so far.
 * Start it as {0}. */
typedef struct nefu696_table {
    series all;
    series without_double;
} nefu696_table;

void nefu696_table_clear(nefu696_table *table);

/* `score` is at most COUNT_MOST_SCORE. */
bool nefu696_answer(nefu696_table *table, uint64_t score, uint32_t *ways, failure *why);

#endif
