/* What a selector means to a model that follows no single minion: the places where its members may
 * be, and those of which it surely takes all. */
#ifndef OUTS_CATALOG_LOWER_GROUPS_H
#define OUTS_CATALOG_LOWER_GROUPS_H

#include "cards/ability/tree.h"

/* Each of the player's places in play is followed by the enemy's like it. */
enum group_place {
    OWN_HERO = 1 << 0,
    ENEMY_HERO = 1 << 1,
    OWN_MINIONS = 1 << 2,
    ENEMY_MINIONS = 1 << 3,
    OWN_WEAPON = 1 << 4,
    ENEMY_WEAPON = 1 << 5,
    OWN_LOCATIONS = 1 << 6,
    ENEMY_LOCATIONS = 1 << 7,
    OWN_SECRETS = 1 << 8,
    ENEMY_SECRETS = 1 << 9,
    OWN_POWER = 1 << 10,
    ENEMY_POWER = 1 << 11,
    OWN_HAND = 1 << 12,
    ENEMY_CARDS = 1 << 13, /* in their hand or their deck */
    OWN_DECK = 1 << 14,
    PLAYED_CARDS = 1 << 15,
    LOST_CARDS = 1 << 16,  /* dead, discarded or set aside */
    NEW_CARDS = 1 << 17,   /* not yet anywhere */
    HAND_BLANKS = 1 << 18, /* new cards in hand, which the model never plays */

    HEROES = OWN_HERO | ENEMY_HERO,
    MINIONS = OWN_MINIONS | ENEMY_MINIONS,
    CHARACTERS = HEROES | MINIONS,
    IN_PLAY = OWN_HAND - 1,
    OWN_SIDE = 0x555,
    ENEMY_SIDE = 0xAAA,
    CARD_PLACES = (HAND_BLANKS << 1) - OWN_HAND
};

typedef enum group_time { ANY_TIME, THIS_TURN, LAST_TURN } group_time;

/* {0} is nobody. */
typedef struct group {
    uint32_t may;
    uint32_t sure;            /* it has all that these places hold, as far as they match `tag` */
    uint32_t drawn_from;      /* for a random one: the places of which each member is as likely */
    int32_t most;             /* members; 0 for any number */
    const char *tag;          /* what its cards or minions match; NULL for any */
    const ability_node *made; /* the `card`, `token`, `copy` or `fresh` that it is, or NULL */
    group_time time;
    bool vague;   /* some filter has no tag */
    bool chosen;  /* it is the minion that the player aimed at */
    bool self;    /* it is the card itself */
    bool other;   /* it leaves out the card itself */
    bool on_top;  /* it is the top card of the deck */
    bool present; /* it is known to have a member */
} group;

struct lowering;

group group_of(struct lowering *in, const ability_node *selector);

/* Here an `unknown` is a card from outside the game, which may not be there at all. */
group group_or_unnamed(struct lowering *in, const ability_node *selector);

/* A selector that may be all filters, as an event's is, among the places `within`. NULL is all. */
group group_within(struct lowering *in, uint32_t within, const ability_node *selector);

static inline group whole_group(uint32_t places)
{
    return (group){.may = places, .sure = places};
}

/* One member, that is known to be there. */
static inline group one_among(uint32_t places)
{
    bool is_sole = places == OWN_HERO || places == ENEMY_HERO;
    return (group){.may = places, .sure = is_sole ? places : 0, .most = 1, .present = true};
}

#endif
