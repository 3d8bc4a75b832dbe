/* What a selector may select, and what an amount may be, in any position. */
#ifndef OUTS_CARDS_BOARD_BOUND_RANGE_H
#define OUTS_CARDS_BOARD_BOUND_RANGE_H

#include "cards/board/bound/named_cards.h"
#include "cards/board/bound/yield.h"

/* From -ENDLESS to ENDLESS, which stand for any amount. */
typedef struct interval {
    int32_t least, most;
} interval;

enum {
    FROM_PLAY = 1,     /* and those that have just died */
    FROM_ARRIVALS = 2, /* the minions or the weapon that this very text has put into play */
    FROM_HAND = 4,
    FROM_DECK = 8,
    FROM_HISTORY = 16,
    FROM_NOWHERE = 32, /* new cards */
    FROM_ANYWHERE = 63,
    IN_PLAY_NOW = FROM_PLAY | FROM_ARRIVALS
};

enum { OF_YOU = 1 << YOU, OF_ENEMY = 1 << ENEMY, OF_EITHER = OF_YOU | OF_ENEMY };

enum {
    A_MINION = 1 << LABEL_MINION,
    A_SPELL = 1 << LABEL_SPELL,
    A_WEAPON = 1 << LABEL_WEAPON,
    A_HERO = 1 << LABEL_HERO,
    A_LOCATION = 1 << LABEL_LOCATION,
    A_POWER = 1 << LABEL_POWER,
    ANY_TYPE = (2 << LABEL_LAST_TYPE) - 1
};

/* Each selected entity is in one of the zones, on one of the sides, and of one of the types. */
typedef struct selection {
    uint8_t zones, sides, types;
    bool is_self;
    bool may_be_dead;
    int32_t most; /* how many */

    /* If they are known, each is one of `cards`, as printed or else as the rest says. */
    uint32_t card_count;
    const board_card *cards[MOST_NAMED_CARDS];
    int32_t more_attack;
    uint32_t more_keywords;
    bool is_duplicate; /* a new card, though the rest may describe the one that it copies */
    bool is_copy;      /* with whatever enchantments the original has */
} selection;

/* What the words `self`, `it` and so on may mean where some text stands. */
typedef struct text_scope {
    const turn_setting *setting;
    uint32_t side;
    uint32_t depth; /* of cards that cards have summoned */
    const board_card *card;
    selection self, target, it, source, them;
    interval that;
} text_scope;

static inline selection select_one(uint32_t zones, uint32_t sides, uint32_t types)
{
    return (selection){
        .zones = (uint8_t)zones, .sides = (uint8_t)sides, .types = (uint8_t)types, .most = 1};
}

static inline bool may_be(const selection *chosen, uint32_t zones, uint32_t sides, uint32_t types)
{
    return (chosen->zones & zones) && (chosen->sides & sides) && (chosen->types & types) &&
           chosen->most > 0;
}

/* The scope of a card's own abilities, with nothing known of an event or a target. */
text_scope scope_of(const turn_setting *setting, const board_card *card, uint32_t side,
                    selection self);

/* Likewise for a card that is in play, or being played. */
text_scope scope_in_play(const turn_setting *setting, const board_card *card, uint32_t side);

selection range_of_selector(const text_scope *scope, const ability_node *selector);

/* Those of `among` that a filter may keep; all of them if it is NULL. */
selection range_among(const text_scope *scope, const ability_node *filter, selection among);

interval range_of_amount(const text_scope *scope, const ability_node *amount);

#endif
