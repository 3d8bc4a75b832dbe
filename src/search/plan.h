/* The best line as a tree. What follows a step is one choice, or one ending, or the things that
 * chance may do next. Each call that allocates gives NULL or false if memory ran out. */
#ifndef OUTS_SEARCH_PLAN_H
#define OUTS_SEARCH_PLAN_H

#include "core/exact.h"

/* One of those below, or a game's own. */
typedef uint32_t plan_kind;

enum {
    PLAN_START,     /* the root */
    PLAN_OTHERWISE, /* any other step of the kind in `number`; always last, and maybe alone */
    PLAN_WIN,
    PLAN_LOSS, /* no win is left */
    PLAN_CUT,  /* the line goes on, past the depth or the chance that was asked for */
    PLAN_FIRST_OF_GAME
};

typedef struct plan_step {
    plan_kind kind;
    const char *card; /* borrowed from the game, or NULL */
    uint32_t number;
    bool nameless; /* the player can't tell it from others, so it is shown as "otherwise" */
    char *words;   /* or NULL */
    void *detail;  /* the game's own, and freed with the step; or NULL */
    mpq_t chance;  /* of this step, given the one before: 1 unless it is chance's */
    mpq_t odds;    /* to win, once it has happened */
    struct plan_step *next; /* chance's steps come in order of falling odds */
    uint32_t next_count;    /* 0 only for an ending */
} plan_step;

plan_step *plan_new(void);

/* Frees a root and all below it. Takes NULL. */
void plan_free(plan_step *root);

/* Gives a step, which has none yet, its next steps: each certain, and with odds of 0. */
bool plan_add_steps(plan_step *step, uint32_t count);
bool plan_end(plan_step *step, plan_kind ending);

/* Takes them away again, with all below them. */
void plan_drop_steps(plan_step *step);

/* What the odds of its next steps come to. */
void plan_mean_odds(const plan_step *step, mpq_t mean);

/* Whether the two steps have the same odds, and the same line follows each. */
bool plan_same_sequel(const plan_step *first, const plan_step *second);

/* Sorts the chances that follow a step, and joins the worst of them as PLAN_OTHERWISE if the same
 * line follows each. */
void plan_gather(plan_step *step);

/* Only joins them, and only those that come last, so that their order is kept. */
void plan_join_last(plan_step *step);

#endif
