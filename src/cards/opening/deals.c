#include "cards/opening/deals.h"

enum { MOST_DEALT = 7 };

/* Spreads `size` cards over the groups below `end`, the lowest first. */
static bool fill(deal *cards, uint32_t end, uint32_t size)
{
    for (uint32_t group = 0; group < end; group++) {
        cards->counts[group] = size < cards->from[group] ? size : cards->from[group];
        size -= cards->counts[group];
    }
    return size == 0;
}

bool deal_first(deal *cards, const uint32_t *from, uint32_t group_count, uint32_t size)
{
    cards->from = from;
    cards->group_count = group_count;
    return fill(cards, group_count, size);
}

bool deal_next(deal *cards)
{
    uint32_t below = 0;
    for (uint32_t group = 0; group < cards->group_count; group++) {
        if (below > 0 && cards->counts[group] < cards->from[group]) {
            cards->counts[group]++;
            return fill(cards, group, below - 1);
        }
        below += cards->counts[group];
    }
    return false;
}

uint64_t deal_ways(const deal *cards)
{
    uint64_t ways = 1;
    for (uint32_t group = 0; group < cards->group_count; group++) {
        for (uint32_t taken = 0; taken < cards->counts[group]; taken++) {
            ways = ways * (cards->from[group] - taken) / (taken + 1);
        }
    }
    return ways;
}

double deal_variety(const uint32_t *from, uint32_t group_count, uint32_t size)
{
    double deals[MOST_DEALT + 1] = {1};
    for (uint32_t group = 0; group < group_count; group++) {
        for (uint32_t total = size; total > 0; total--) {
            for (uint32_t taken = 1; taken <= total && taken <= from[group]; taken++) {
                deals[total] += deals[total - taken];
            }
        }
    }
    return deals[size];
}
