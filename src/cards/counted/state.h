/* One moment of a turn, possibly in the middle of a play. It is all 32-bit cells, so that it can be
 * copied, compared and packed without knowing what they mean. Its game says how many there are. */
#ifndef OUTS_CARDS_COUNTED_STATE_H
#define OUTS_CARDS_COUNTED_STATE_H

#include "cards/counted/plan.h"
#include "search/game.h"

enum {
    STATE_MOST_NUMBER = 1 << 29, /* of mana or a counter; damage stops here, above any health */
    STATE_MOST_HAND = 2500,
    STATE_MOST_TRIGGERS = 250
};

/* The steps that every play shares. The ops of the cards' effects are numbered after them. */
enum {
    AT_CHOICE,   /* between plays */
    AT_TRIGGERS, /* firing the triggers that come before the card's own effects */
    AT_AFTER,    /* firing those that come after */
    AT_TRADE,    /* putting a traded card into the deck */
    AT_CHECK,    /* seeing whether the game is over */
    AT_FIRST_OP
};

typedef struct turn_state {
    int32_t health; /* the damage still needed */
    int32_t mana;
    int32_t at;
    int32_t playing; /* a kind plus 1, or 0 */
    int32_t repeats; /* how far the op at `at` has got; 0 until it starts */
    int32_t trigger_count;
    int32_t old_triggers; /* how many were in force before this play */
    int32_t next_trigger;
    int32_t owed; /* plain draws, put off until something depends on them */
    int32_t own_health;
    int32_t fatigue;
    int32_t hand_size;
    int32_t deck_size;
    int32_t top_count;
    int32_t bottom_count;
    int32_t newest; /* the kind, plus 1, that last came to hand, if `card:outcast` can ask */
    int32_t outcast;
    int32_t cells[]; /* the counters first */
} turn_state;

enum { STATE_HEAD_CELLS = sizeof(turn_state) / sizeof(int32_t) };

/* Where a step leaves the turn. */
typedef enum flow {
    FLOW_CHOICE = NODE_CHOICE,
    FLOW_CHANCE = NODE_CHANCE,
    FLOW_WORST = NODE_WORST, /* the branch that is worst for the player */
    FLOW_WON = NODE_WON,
    FLOW_LOST = NODE_LOST,
    FLOW_BEYOND = NODE_UNKNOWN, /* past what a state can hold, so the result is unknown */
    FLOW_NEXT,                  /* the op is done */
    FLOW_ON                     /* go on from `at` */
} flow;

typedef enum zone { ZONE_DECK, ZONE_TOP, ZONE_BOTTOM } zone;

enum { NO_KIND = -1 };

/* One way on from a choice or a chance. */
typedef struct branch {
    plan_kind what;
    int32_t kind;
    int32_t number; /* as in a plan: an option, a zone or a minion's health */
    int32_t place;  /* in `top`, `bottom` or the enemy minions */
    int32_t weight; /* chance's odds, against the other branches'; 0 for a choice */
} branch;

#endif
