/* The kinds of step in a counted turn's plan. */
#ifndef OUTS_CARDS_COUNTED_PLAN_H
#define OUTS_CARDS_COUNTED_PLAN_H

#include "search/plan.h"

enum {
    /* Choices. */
    PLAN_PLAY = PLAN_FIRST_OF_GAME, /* `card`: a card, a power, or the hero's attack */
    PLAN_TRADE,                     /* `card` */
    PLAN_OPTION, /* option `number`, from 1, of a `choose`; `words` describes it */
    PLAN_TAKE,   /* `card`, from those searched, looked at, discovered or dredged */
    PLAN_TOP,    /* `card`, of those scried, goes on top of the deck */
    PLAN_BOTTOM, /* or under it */
    /* Chance. */
    PLAN_DRAW,    /* `card` is drawn; `number` is 1 from `top`, 2 from `bottom`, otherwise 0 */
    PLAN_REVEAL,  /* `card` is shown, as one of those to take from */
    PLAN_DISCARD, /* `card` */
    PLAN_MISSILE, /* it hits an enemy minion that has `number` health left; 0 is the hero */
    PLAN_WORST,   /* option `number` of a `worst` is taken to happen; `words` describes it */
};

#endif
