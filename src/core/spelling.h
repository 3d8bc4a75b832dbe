/* "Did you mean ...?" */
#ifndef OUTS_CORE_SPELLING_H
#define OUTS_CORE_SPELLING_H

#include <stddef.h>

/* The insertions, deletions, changes and swaps of neighbours between two words, ASCII case
 * aside. Only the first 64 bytes of each count. */
size_t spelling_distance(const char *first, const char *second);

/* The nearest of the words offered. Start it as {.typed = ...}. */
typedef struct suggestion {
    const char *typed;
    const char *nearest; /* NULL while none is near enough to be a slip */
    size_t distance;
} suggestion;

void suggestion_offer(suggestion *guess, const char *word);

#endif
