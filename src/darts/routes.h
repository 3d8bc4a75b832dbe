/* The ways to finish from a score, listed. */
#ifndef OUTS_DARTS_ROUTES_H
#define OUTS_DARTS_ROUTES_H

#include "darts/count.h"

enum { ROUTES_MOST = 100000, ROUTE_MOST_DARTS = 63 };

/* Beds whose order does not count come highest first, and a route always ends on a bed that may
 * finish: with ORDER_NONE, the lowest such. */
typedef struct finish_route {
    uint8_t length;
    dart_bed beds[ROUTE_MOST_DARTS];
} finish_route;

/* Fewest darts first, then by points, highest first, dart by dart. */
typedef struct route_list {
    finish_route *routes; /* for free(), even after a failure */
    size_t count;
} route_list;

/* More than ROUTES_MOST routes is a limit, whose message gives their number. */
bool list_routes(const way_question *asked, const watch *watcher, route_list *list, failure *why);

#endif
