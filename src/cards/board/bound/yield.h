/* The most that one use of some text can give, with all that it sets off. */
#ifndef OUTS_CARDS_BOARD_BOUND_YIELD_H
#define OUTS_CARDS_BOARD_BOUND_YIELD_H

#include <stdbool.h>
#include <stdint.h>
#include <string.h>

/* Every number stops here, and then stands for "any amount". */
enum { ENDLESS = 1000 };

static inline int32_t larger_of(int32_t one, int32_t other)
{
    return one > other ? one : other;
}

static inline int32_t smaller_of(int32_t one, int32_t other)
{
    return one < other ? one : other;
}

static inline int32_t capped(int32_t number)
{
    return smaller_of(number, ENDLESS);
}

typedef struct yield {
    int16_t damage; /* to the enemy hero, by anything but the player's own attacks */
    int16_t attack; /* by those attacks */
    int16_t weapon; /* likewise; but only one weapon is held, so these don't add up */
    int16_t mana;
    int16_t rebate;  /* mana that is saved on single cards */
    int16_t cards;   /* that come to the hand */
    int32_t unknown; /* 1 if it may do anything */
} yield;

static inline bool yield_is_nothing(yield tested)
{
    uint64_t halves[2];
    _Static_assert(sizeof halves == sizeof tested, "a yield has no padding");
    memcpy(halves, &tested, sizeof halves);
    return (halves[0] | halves[1]) == 0;
}

static inline int16_t yield_part(int32_t number)
{
    return (int16_t)larger_of(capped(number), 0);
}

/* Its damage, less the parts that have no bound. */
static inline int32_t yield_guess(yield of)
{
    return of.damage % ENDLESS + of.attack % ENDLESS + of.weapon % ENDLESS;
}

/* Adds `term` so many times. */
static inline void yield_add(yield *sum, yield term, int32_t times)
{
    if (times > 0 && !yield_is_nothing(term)) {
        sum->damage = (int16_t)capped(sum->damage + term.damage * times);
        sum->attack = (int16_t)capped(sum->attack + term.attack * times);
        sum->weapon = (int16_t)larger_of(sum->weapon, term.weapon);
        sum->mana = (int16_t)capped(sum->mana + term.mana * times);
        sum->rebate = (int16_t)capped(sum->rebate + term.rebate * times);
        sum->cards = (int16_t)capped(sum->cards + term.cards * times);
        sum->unknown |= term.unknown;
    }
}

/* Makes `best` cover either of the two. */
static inline void yield_cover(yield *best, yield other)
{
    best->damage = (int16_t)larger_of(best->damage, other.damage);
    best->attack = (int16_t)larger_of(best->attack, other.attack);
    best->weapon = (int16_t)larger_of(best->weapon, other.weapon);
    best->mana = (int16_t)larger_of(best->mana, other.mana);
    best->rebate = (int16_t)larger_of(best->rebate, other.rebate);
    best->cards = (int16_t)larger_of(best->cards, other.cards);
    best->unknown |= other.unknown;
}

/* Of two bounds on the same thing. */
static inline yield yield_least(yield one, yield other)
{
    one.damage = (int16_t)smaller_of(one.damage, other.damage);
    one.attack = (int16_t)smaller_of(one.attack, other.attack);
    one.mana = (int16_t)smaller_of(one.mana, other.mana);
    one.rebate = (int16_t)smaller_of(one.rebate, other.rebate);
    one.cards = (int16_t)smaller_of(one.cards, other.cards);
    return one;
}

#endif
