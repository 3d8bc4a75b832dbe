/* A set of a state's entities, a bit for each slot. */
#ifndef OUTS_CARDS_BOARD_ENTITY_SET_H
#define OUTS_CARDS_BOARD_ENTITY_SET_H

#include <stdbool.h>
#include <stdint.h>

enum { SET_WORDS = 3, MOST_ENTITIES = 64 * SET_WORDS, NO_SLOT = 255 };

typedef struct entity_set {
    uint64_t words[SET_WORDS];
} entity_set;

/* Words are named, and never indexed by a slot, so that a set can stay in registers. */
_Static_assert(SET_WORDS == 3, "each word is named");

static inline bool set_has(const entity_set *set, uint32_t slot)
{
    if (__builtin_expect(slot < 64, 1)) {
        return (set->words[0] >> slot) & 1;
    }
    return slot < MOST_ENTITIES &&
           (((slot < 128 ? set->words[1] : set->words[2]) >> (slot % 64)) & 1);
}

/* NO_SLOT changes nothing. */
static inline void set_put(entity_set *set, uint32_t slot, bool member)
{
    uint64_t others = ~(UINT64_C(1) << (slot % 64));
    uint64_t bit = (uint64_t)member << (slot % 64);
    if (__builtin_expect(slot < 64, 1)) {
        set->words[0] = (set->words[0] & others) | bit;
    } else if (slot < 128) {
        set->words[1] = (set->words[1] & others) | bit;
    } else if (slot < MOST_ENTITIES) {
        set->words[2] = (set->words[2] & others) | bit;
    }
}

static inline void set_add(entity_set *set, uint32_t slot)
{
    set_put(set, slot, true);
}

static inline void set_remove(entity_set *set, uint32_t slot)
{
    set_put(set, slot, false);
}

static inline entity_set set_of(uint32_t slot)
{
    entity_set set = {{0}};
    set_add(&set, slot);
    return set;
}

static inline entity_set set_both(entity_set one, entity_set other)
{
    return (entity_set){{one.words[0] & other.words[0], one.words[1] & other.words[1],
                         one.words[2] & other.words[2]}};
}

static inline entity_set set_either(entity_set one, entity_set other)
{
    return (entity_set){{one.words[0] | other.words[0], one.words[1] | other.words[1],
                         one.words[2] | other.words[2]}};
}

static inline entity_set set_without(entity_set one, entity_set other)
{
    return (entity_set){{one.words[0] & ~other.words[0], one.words[1] & ~other.words[1],
                         one.words[2] & ~other.words[2]}};
}

static inline bool set_is_empty(entity_set set)
{
    return (set.words[0] | set.words[1] | set.words[2]) == 0;
}

/* Takes the lowest slot out of the set, and returns it; NO_SLOT if there is none. */
static inline uint32_t set_take(entity_set *set)
{
    for (uint32_t i = 0; i < SET_WORDS; i++) {
        if (set->words[i]) {
            uint32_t slot = 64 * i + (uint32_t)__builtin_ctzll(set->words[i]);
            set->words[i] &= set->words[i] - 1;
            return slot;
        }
    }
    return NO_SLOT;
}

static inline uint32_t set_first(entity_set set)
{
    return set_take(&set);
}

typedef struct slot_walk {
    uint64_t bits, later[SET_WORDS - 1];
    uint32_t first; /* the slot of the lowest of `bits` */
} slot_walk;

static inline slot_walk slot_walk_of(entity_set set)
{
    return (slot_walk){set.words[0], {set.words[1], set.words[2]}, 0};
}

/* Moves on to a word that has a slot; false if there is none. */
static inline bool slot_walk_goes_on(slot_walk *walk)
{
    while (__builtin_expect(walk->bits == 0, 0)) {
        if ((walk->later[0] | walk->later[1]) == 0) {
            return false;
        }
        *walk = (slot_walk){walk->later[0], {walk->later[1], 0}, walk->first + 64};
    }
    return true;
}

static inline uint32_t slot_walk_at(const slot_walk *walk)
{
    uint32_t slot = walk->first + (uint32_t)__builtin_ctzll(walk->bits);
    if (slot >= MOST_ENTITIES) {
        __builtin_unreachable();
    }
    return slot;
}

/* Walks a copy of the set, so the body may change the set itself. `break` does not leave it. */
#define FOR_EACH_SLOT(slot, set)                                                                   \
    for (slot_walk walk_##slot = slot_walk_of(set); slot_walk_goes_on(&walk_##slot);               \
         walk_##slot.bits &= walk_##slot.bits - 1)                                                 \
        for (uint32_t slot = slot_walk_at(&walk_##slot), once_##slot = 1; once_##slot;             \
             once_##slot = 0)

#endif
