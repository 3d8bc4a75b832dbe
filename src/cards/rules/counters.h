/* Reading and changing counters, and the damage that they boost. */
#ifndef OUTS_CARDS_COUNTERS_H
#define OUTS_CARDS_COUNTERS_H

#include "cards/game/game.h"

/* What a counter's name makes it. `*tag` becomes the tag in the name, or NULL. */
counter_sort counter_sort_of(const char *name, const char **tag);

/* Whether the counter depends on what the hopeful game does not follow. */
static inline bool counter_is_hidden(const counter *read)
{
    return read->sort >= COUNTER_HOLDING;
}

/* `leaving` is a kind about to be played, or NO_KIND during a play. In the hopeful game a hidden
 * counter reads as the most that it can be. */
int32_t counter_read(const game *rules, const turn_state *now, int32_t read, int32_t leaving);

/* FLOW_NEXT, or FLOW_BEYOND if the value is too large to keep. */
flow counter_write(const game *rules, turn_state *now, int32_t written, int32_t value);

/* The op's amount, times its `per` counter, boosted as its card's type asks. */
int32_t counters_boost(const game *rules, const turn_state *now, const op *step);

#endif
