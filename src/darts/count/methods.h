/* The methods that count_ways chooses among. Each may leave its count unreduced. */
#ifndef OUTS_DARTS_COUNT_METHODS_H
#define OUTS_DARTS_COUNT_METHODS_H

#include "darts/count.h"

/* The points of some beds, highest first. */
typedef struct bed_values {
    uint32_t count;
    uint8_t points[BED_COUNT];
} bed_values;

/* The scoring beds that `rule` allows, or those that it does not. */
bed_values bed_values_where(const dart_rules *rules, bed_rule rule, bool allowed);

/* ORDER_NONE or ORDER_LAST, with any number of darts. */
bool count_any_multisets(const way_question *asked, mpz_t count, failure *why);

/* ORDER_NONE or ORDER_LAST, with at least one dart and fewer than the score. */
bool count_short_multisets(const way_question *asked, const watch *watcher, mpz_t count,
                           failure *why);

/* ORDER_ALL. */
bool count_sequences(const way_question *asked, const watch *watcher, mpz_t count, failure *why);

#endif
