/* The multisets of some beds, by their total: the series 1 / prod(1 - x^points). */
#ifndef OUTS_DARTS_COUNT_MULTISETS_H
#define OUTS_DARTS_COUNT_MULTISETS_H

#include "darts/count/methods.h"
#include "darts/count/series.h"

/* A stretch that holds at least the totals from `first` to `last`. The caller clears it. False if
 * memory ran out. */
bool multisets_between(const bed_values *beds, uint64_t first, uint64_t last, uint64_t modulus,
                       series *totals);

#endif
