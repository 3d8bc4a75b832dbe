/* What a search does between rounds, with the memo to itself. False if memory ran out. */
#ifndef OUTS_CARDS_SEARCH_UPKEEP_H
#define OUTS_CARDS_SEARCH_UPKEEP_H

#include "cards/search/walk.h"

/* Sets the first denominator and keys, and makes a small memo. */
bool upkeep_start(search *run);

/* Grows the denominator or the keys, if a walker found them too small. */
bool upkeep_serve(search *run, walker *asking);

/* Makes room for up to `*states` new entries, forgetting the cheapest if the memo can't grow, and
 * sets `*states` to the room that there is. */
bool upkeep_make_room(search *run, uint64_t *states);

#endif
