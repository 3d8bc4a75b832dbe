/* Numbers typed in a flag, as the JSON that they stand for, so that one reader checks both. Each
 * stops once its limit has been passed, and gives NULL if memory ran out. */
#ifndef OUTS_FORMATS_TYPED_NUMBERS_H
#define OUTS_FORMATS_TYPED_NUMBERS_H

#include <jansson.h>

enum { MOST_COUNTERS = 1000 };

/* "3, 2" as a list. */
json_t *typed_numbers(const char *typed);

/* "spell_damage=2, frozen" as an object; a name alone is 1. */
json_t *typed_counters(const char *typed);

#endif
