/* What a search does between rounds, with the memo to itself. False if memory ran out. */
#ifndef OUTS_SEARCH_UPKEEP_H
#define OUTS_SEARCH_UPKEEP_H

#include "search/walk.h"

/* Sets the first denominator and keys, and makes a small memo. */
bool upkeep_start(searcher *run);

/* Grows the denominator or the keys, if a walker found them too small. */
bool upkeep_serve(searcher *run, walker *asking);

/* Makes room for up to `*states` new entries, forgetting the cheapest if the memo can't grow, and
 * sets `*states` to the room that there is. */
bool upkeep_make_room(searcher *run, uint64_t *states);

#endif
