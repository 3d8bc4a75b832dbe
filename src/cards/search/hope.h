/* The hopeful game: the whole deck is in hand, every missile hits the hero, and nothing harms the
 * player. Each real line of play is also a line of it, with at least as much damage. It has no
 * chance and few states, so it is solved outright, and it bounds what the real game can do. */
#ifndef OUTS_CARDS_SEARCH_HOPE_H
#define OUTS_CARDS_SEARCH_HOPE_H

#include "cards/game/game.h"
#include "cards/search/memo.h"
#include "cards/search/packing.h"

/* Damage, which stops at HOPE_ENOUGH: that much may win against any health. */
typedef int16_t hope_damage;

enum { HOPE_NEVER = -1, HOPE_ENOUGH = INT16_MAX / 2 };

/* One thread's. */
typedef struct hope {
    const game *real;
    game rules;
    packing form;
    memo known;
    uint64_t most_bytes;
    int64_t allowance; /* the work that it may still do */
    char *frames;
    uint32_t frame_size, frame_count;
    bool usable;
    bool resting; /* the allowance ran out, and is not yet worth another try */
} hope;

/* False if memory ran out; clear it either way. */
bool hope_init(hope *made, const game *real, uint64_t most_bytes);
void hope_clear(hope *gone);

/* The most damage of any line; then, for each played kind, that of a line that plays it, or below 0
 * if none does; then likewise for playing it twice. Good until the next call. NULL if finding out
 * would take more than the allowance. Without `with_deck`, only the cards in hand count. */
const hope_damage *hope_reach(hope *hoping, const turn_state *now, bool with_deck);

static inline int32_t hope_place(const game *rules, int32_t played, int32_t times)
{
    return 1 + (times - 1) * rules->played_kinds + played;
}

#endif
