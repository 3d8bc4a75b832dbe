/* Reading and changing counters, and the damage that they boost. */
#ifndef OUTS_CARDS_COUNTED_COUNTERS_H
#define OUTS_CARDS_COUNTED_COUNTERS_H

#include "cards/counted/game.h"

/* The counters that the rules themselves read. */
extern const char *const counter_rule_names[COUNTER_FIRST_NAMED];

/* What a counter's name makes it. `*tag` becomes the tag in the name, or NULL. */
counter_sort counter_sort_of(const char *name, const char **tag);

/* Whether the counter depends on more than the other counters. */
static inline bool counter_is_hidden(const counter *read)
{
    return read->sort >= COUNTER_HOLDING;
}

/* A real game's `read_counter`. */
int32_t counter_read(const game *rules, const turn_state *now, int32_t read, int32_t leaving);

/* FLOW_NEXT, or FLOW_BEYOND if the value is too large to keep. */
flow counter_write(const game *rules, turn_state *now, int32_t written, int32_t value);

/* The op's amount, times its `per` counter, boosted as its card's type asks. */
int32_t counters_boost(const game *rules, const turn_state *now, const op *step);

/* Free places on the board. */
int32_t counter_room(const game *rules, const turn_state *now);

#endif
