/* Numbers and sets that only grow, from one pass over the turn to the next. Each remembers when it
 * was last read, so a pass knows whether all that it read was final. */
#ifndef OUTS_CARDS_BOARD_BOUND_TALLY_H
#define OUTS_CARDS_BOARD_BOUND_TALLY_H

#include "cards/board/bound/yield.h"
#include "cards/board/entity_set.h"

typedef struct pass_clock {
    uint8_t pass;   /* from 1 */
    bool unsettled; /* something has grown since this pass read it */
} pass_clock;

/* A number that has unsettled more passes than this is taken for endless, so that loops end. */
enum { TALLY_MOST_GROWTHS = 3 };

/* Start each of these as {0}, or with `most`, `bits` or `members` alone. */
typedef struct tally {
    int16_t most;
    int16_t sum; /* of the pass `summed_in` */
    uint8_t summed_in, read_in, grown_in, growths;
} tally;

typedef struct growing_bits {
    uint32_t bits;
    uint32_t read; /* in the pass `read_in` */
    uint8_t read_in;
} growing_bits;

typedef struct growing_set {
    entity_set members;
    uint8_t read_in;
} growing_set;

static inline int32_t tally_read(const pass_clock *clock, tally *read)
{
    read->read_in = clock->pass;
    return read->most;
}

/* Makes it at least `number`. */
static inline void tally_raise(pass_clock *clock, tally *raised, int32_t number)
{
    if (number <= raised->most || raised->most == ENDLESS) {
        return;
    }
    if (raised->read_in == clock->pass) {
        clock->unsettled = true;
        raised->growths += raised->grown_in != clock->pass;
        raised->grown_in = clock->pass;
    }
    raised->most = (int16_t)(raised->growths > TALLY_MOST_GROWTHS ? ENDLESS : capped(number));
}

/* Each pass adds up its own terms. */
static inline void tally_add(pass_clock *clock, tally *sum, int32_t term)
{
    if (term > 0) {
        sum->sum = (int16_t)capped((sum->summed_in == clock->pass ? sum->sum : 0) + term);
        sum->summed_in = clock->pass;
        tally_raise(clock, sum, sum->sum);
    }
}

static inline uint32_t bits_read(const pass_clock *clock, growing_bits *from, uint32_t wanted)
{
    from->read = (from->read_in == clock->pass ? from->read : 0) | wanted;
    from->read_in = clock->pass;
    return from->bits & wanted;
}

static inline void bits_add(pass_clock *clock, growing_bits *to, uint32_t added)
{
    clock->unsettled |= to->read_in == clock->pass && (added & ~to->bits & to->read);
    to->bits |= added;
}

static inline entity_set members_read(const pass_clock *clock, growing_set *read)
{
    read->read_in = clock->pass;
    return read->members;
}

static inline void members_add(pass_clock *clock, growing_set *to, uint32_t member)
{
    clock->unsettled |= to->read_in == clock->pass && !set_has(&to->members, member);
    set_add(&to->members, member);
}

#endif
