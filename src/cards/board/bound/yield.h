/* The most that some text of a card can add to a turn, as a few numbers that add up. What each is
 * worth in damage depends on the position, and is left to damage_bound.c. */
#ifndef OUTS_CARDS_BOARD_BOUND_YIELD_H
#define OUTS_CARDS_BOARD_BOUND_YIELD_H

#include "cards/board/card.h"

/* Every number stops here, and then stands for "any amount". */
enum { ENDLESS = 1000 };

typedef enum yield_part {
    /* Events that triggers can count. */
    YIELD_SPELLS_PLAYED,
    YIELD_MINIONS_PLAYED,
    YIELD_OTHERS_PLAYED,
    YIELD_POWERS_USED,
    YIELD_SUMMONS,
    YIELD_DEATHS,
    YIELD_HERO_SWINGS,
    YIELD_MINION_SWINGS,
    YIELD_DRAWS, /* yours */
    YIELD_ENEMY_DRAWS,

    /* Damage to the enemy hero. */
    YIELD_DAMAGE,
    YIELD_BOOSTED_DAMAGE, /* before its boosts */
    YIELD_SPELL_HITS,     /* each of which Spell Damage adds to */
    YIELD_POWER_HITS,

    /* Attack, for ... */
    YIELD_OWN_ATTACK,    /* the minion that has the text */
    YIELD_ONE_ATTACK,    /* any one of your minions */
    YIELD_ALL_ATTACK,    /* each of your minions */
    YIELD_NEW_ATTACK,    /* each of those that are yet to come into play */
    YIELD_HERO_ATTACK,   /* your hero, or the weapon that it holds */
    YIELD_WEAPON_ATTACK, /* new weapons */

    /* Your new minions: those that can't attack the enemy hero as they are, and those that can. */
    YIELD_SLEEPERS,
    YIELD_SLEEPING_ATTACK,
    YIELD_CHARGERS,
    YIELD_CHARGING_ATTACK,
    YIELD_WOKEN, /* minions in hand that get Charge */

    YIELD_SPELL_DAMAGE,
    YIELD_POWER_DAMAGE,
    YIELD_DOUBLINGS,
    YIELD_MANA,           /* gained, or saved once */
    YIELD_FREE_PLAYS,     /* of any one card */
    YIELD_SPELL_DISCOUNT, /* on each spell */
    YIELD_OTHER_DISCOUNT, /* on each other card */
    YIELD_POWER_DISCOUNT,
    YIELD_POWER_USES,
    YIELD_REPLAYS,  /* of any one card that is in the game already, or of a copy */
    YIELD_RECRUITS, /* likewise for a minion, which comes straight into play */
    YIELD_PARTS,
    YIELD_EVENTS = YIELD_DAMAGE
} yield_part;

typedef struct yield {
    int16_t of[YIELD_PARTS];
} yield;

static inline int32_t capped(int32_t number)
{
    return number < ENDLESS ? number : ENDLESS;
}

static inline int32_t larger_of(int32_t one, int32_t other)
{
    return one > other ? one : other;
}

static inline int32_t smaller_of(int32_t one, int32_t other)
{
    return one < other ? one : other;
}

/* A negative amount adds nothing. */
static inline void yield_gain(yield *sum, yield_part part, int32_t amount)
{
    sum->of[part] = (int16_t)capped(sum->of[part] + larger_of(amount, 0));
}

static inline void yield_add(yield *restrict sum, const yield *restrict term, int32_t times)
{
    if (times == 1) {
        for (int i = 0; i < YIELD_PARTS; i++) {
            int16_t both = (int16_t)(sum->of[i] + term->of[i]);
            sum->of[i] = both < ENDLESS ? both : (int16_t)ENDLESS;
        }
        return;
    }
    for (int i = 0; i < YIELD_PARTS; i++) {
        sum->of[i] = (int16_t)capped(sum->of[i] + term->of[i] * times);
    }
}

/* What a text may do that is no amount. */
typedef enum tally_flag {
    MAY_DO_ANYTHING = 1 << 0,
    MAY_GIVE_CHARGE = 1 << 1,
    MAY_GIVE_WINDFURY = 1 << 2, /* to a minion */
    MAY_GIVE_HERO_WINDFURY = 1 << 3,
    MAY_BRING_WINDFURY = 1 << 4, /* on a minion that comes into play */
    MAY_FREE = 1 << 5,           /* from being Frozen, unable to attack, or weakened */
    MAY_FORCE_ATTACKS = 1 << 6,
    MAY_ENCHANT = 1 << 7, /* a minion, with more than Attack and Health */
    MAY_FETCH = 1 << 8,   /* any card that is not in hand now */
    MAY_CHARGE_ITSELF = 1 << 9,
    MAY_REPEAT_ITSELF = 1 << 10,
    MAY_CHEAPEN_ONE = 1 << 11,  /* card, whose copy would then be cheaper too */
    MAY_CLEAR_TAUNTS = 1 << 12, /* with anything but Attack that could have gone to the hero */

    /* Which cards the draws may take. */
    MAY_DRAW_MINIONS = 1 << 13,
    MAY_DRAW_SPELLS = 1 << 14,
    MAY_DRAW_OTHERS = 1 << 15,
    MAY_DRAW_ANY = MAY_DRAW_MINIONS | MAY_DRAW_SPELLS | MAY_DRAW_OTHERS,

    /* Which cards the replays and the recruits may be. */
    MAY_REUSE_YOURS = 1 << 16, /* in play */
    MAY_REUSE_THEIRS = 1 << 17,
    MAY_REUSE_HAND = 1 << 18,
    MAY_REUSE_DECK = 1 << 19,
    MAY_REUSE_HISTORY = 1 << 20,
    MAY_REUSE_ANY_TYPE = 1 << 21, /* and not only minions */

    /* Each of these doubles what texts do, and does not stack with itself. */
    MAY_DOUBLE_SPELLS = 1 << 22,
    MAY_DOUBLE_MINIONS = 1 << 23,
    MAY_DOUBLE_BATTLECRIES = 1 << 24,
    MAY_DOUBLE_DEATHRATTLES = 1 << 25,
    MAY_DOUBLE_TURN_ENDS = 1 << 26,
    MAY_DOUBLE_ANY = MAY_DOUBLE_BATTLECRIES | MAY_DOUBLE_DEATHRATTLES | MAY_DOUBLE_TURN_ENDS,

    /* The numbers hold only if no text in reach has the flag that is named. */
    NEEDS_NO_MORE_SWINGS = 1 << 27,   /* MAY_GIVE_WINDFURY, MAY_FORCE_ATTACKS */
    NEEDS_NO_FORCED_SWINGS = 1 << 28, /* MAY_FORCE_ATTACKS */
    NEEDS_NO_ENCHANTMENTS = 1 << 29,  /* MAY_ENCHANT */
    NEEDS_PRINTED_NUMBERS = 1 << 30,  /* only if the card that has the text is as printed */
} tally_flag;

/* Cards that a text adds to your hand or deck. With no copies, one that it puts into play. */
typedef struct created_card {
    const board_card *card;
    int16_t copies;
    bool replaces; /* the card that has the text, so it comes only once */
} created_card;

enum { TALLY_MOST_CARDS = 14 };

/* Start it as {0}. */
typedef struct tally {
    yield once;
    uint32_t flags;
    uint16_t events; /* a bit for each of `each` that is in use */
    uint16_t card_count;
    yield each[YIELD_EVENTS]; /* time that the event happens */
    created_card cards[TALLY_MOST_CARDS];
} tally;

void tally_add(tally *sum, const tally *term, int32_t times);

/* Makes `sum` cover either of the two. */
void tally_cover(tally *sum, const tally *other);

/* Adds `term` for each time that the event happens. */
void tally_add_for_each(tally *sum, const tally *term, yield_part event);

void tally_add_card(tally *sum, created_card added);

/* Counts the Attack that a minion gives itself as `part` instead. */
void tally_settle_own_attack(tally *sum, yield_part part);

/* Whether it counts any amount, or any card. */
bool tally_has_numbers(const tally *tested);

#endif
