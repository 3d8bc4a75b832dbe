/* The different ways to take a few cards from groups, as a count for each group. */
#ifndef OUTS_CARDS_OPENING_DEALS_H
#define OUTS_CARDS_OPENING_DEALS_H

#include "cards/opening/groups.h"

/* for (bool more = deal_first(&cards, ...); more; more = deal_next(&cards)) */
typedef struct deal {
    const uint32_t *from;
    uint32_t group_count;
    uint32_t counts[GOAL_MOST_GROUPS];
} deal;

bool deal_first(deal *cards, const uint32_t *from, uint32_t group_count, uint32_t size);
bool deal_next(deal *cards);

/* How many sets of real cards give these counts. Seven of a thousand cards fit in 64 bits. */
uint64_t deal_ways(const deal *cards);

/* How many deals of up to seven cards the loop above would visit. */
double deal_variety(const uint32_t *from, uint32_t group_count, uint32_t size);

#endif
