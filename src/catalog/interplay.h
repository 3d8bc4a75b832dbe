/* What real cards mean for each other. Each is lowered alone, and these additions are made only in
 * a position that holds the cards to make them matter, so that other searches stay small. */
#ifndef OUTS_CATALOG_INTERPLAY_H
#define OUTS_CATALOG_INTERPLAY_H

#include "catalog/card_pool.h"

/* Call it once the pool holds every card and the position its counters. */
bool card_pool_add_interplay(card_pool *pool);

#endif
