/* The number of ways to finish from a score. docs/internals/darts-counting.md has the methods. */
#ifndef OUTS_DARTS_COUNT_H
#define OUTS_DARTS_COUNT_H

#include "core/exact.h"
#include "core/watch.h"
#include "darts/board.h"

#define COUNT_MOST_SCORE UINT64_C(1000000000000000000)
#define ANY_DARTS UINT64_MAX

/* What of their order tells two ways apart: nothing, the last dart, or every dart. */
typedef enum way_order { ORDER_NONE, ORDER_LAST, ORDER_ALL } way_order;

typedef struct way_question {
    uint64_t score;
    uint64_t darts; /* the most allowed */
    way_order order;
    dart_rules rules; /* `in` is straight unless the order is ORDER_ALL */
    uint64_t modulus; /* 0 for the exact count */
} way_question;

/* A job that would take too long or too much memory is refused as a limit before it starts. */
bool count_ways(const way_question *asked, const watch *watcher, mpz_t count, failure *why);

#endif
