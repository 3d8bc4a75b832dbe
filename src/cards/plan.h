/* The best line as a tree. What follows a step is one choice, or one ending, or the things that
 * chance may do next. */
#ifndef OUTS_CARDS_PLAN_H
#define OUTS_CARDS_PLAN_H

#include "core/exact.h"

typedef enum plan_kind {
    PLAN_START, /* the root */
    /* Choices. */
    PLAN_PLAY,   /* `card`: a card, a power, or the hero's attack */
    PLAN_TRADE,  /* `card` */
    PLAN_OPTION, /* option `number`, from 1, of a `choose`; `words` describes it */
    PLAN_TAKE,   /* `card`, from those searched, looked at, discovered or dredged */
    /* Chance. */
    PLAN_DRAW,      /* `card` is drawn; `number` is 1 from `top`, 2 from `bottom`, otherwise 0 */
    PLAN_REVEAL,    /* `card` is shown, as one of those to take from */
    PLAN_DISCARD,   /* `card` */
    PLAN_MISSILE,   /* it hits an enemy minion that has `number` health left; 0 is the hero */
    PLAN_OTHERWISE, /* any other step of the kind in `number`; always last, and maybe alone */
    PLAN_WORST,     /* option `number` of a `worst` is taken to happen; `words` describes it */
    /* Endings. */
    PLAN_WIN,
    PLAN_LOSS, /* no win is left */
    PLAN_CUT   /* the line goes on, past the depth or the chance that was asked for */
} plan_kind;

typedef struct plan_step {
    plan_kind kind;
    const char *card; /* borrowed from the position, or NULL */
    uint32_t number;
    char *words;            /* or NULL */
    mpq_t chance;           /* of this step, given the one before: 1 unless it is chance's */
    mpq_t odds;             /* to win, once it has happened */
    struct plan_step *next; /* chance's steps come in order of falling odds */
    uint32_t next_count;    /* 0 only for an ending */
} plan_step;

/* Frees a root and all below it. Takes NULL. */
void plan_free(plan_step *root);

#endif
