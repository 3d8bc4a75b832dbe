/* How far a counted card can be trusted to agree with the real one. */
#ifndef OUTS_CATALOG_LOWER_VERDICT_H
#define OUTS_CATALOG_LOWER_VERDICT_H

#include "core/arena.h"
#include "core/failure.h"

typedef enum card_status { STATUS_FULL, STATUS_PARTIAL, STATUS_UNMODELLED } card_status;

/* In the order of card_status, ending with NULL. */
extern const char *const CARD_STATUS_NAMES[];

/* A list never changes, so a longer one shares the older ones' memory. */
typedef struct phrase_list {
    const char *const *items;
    uint32_t count;
} phrase_list;

/* Copies `words`, unless the list has them already. False if memory ran out. */
bool phrase_list_add(arena *memory, phrase_list *list, const char *words);

/* What may befall the player when a minion of theirs is hurt or dies. */
typedef struct backlash {
    int32_t damage;
    int32_t draws;
    bool unknown;
} backlash;

/* A spell that a card's text both defines and gives. It lives as long as that card's tree. */
typedef struct defined_card {
    const char *name; /* NULL if there is none */
    const struct ability_node *tree;
    int32_t cost;
} defined_card;

/* {0} is a card that is modelled in full. */
typedef struct card_verdict {
    card_status status;
    phrase_list left_out;       /* if partial; each can only help */
    const char *not_understood; /* if unmodelled; may be NULL */
    phrase_list asks;           /* counters about the past, which a position should give */
    defined_card defines;
    backlash when_harmed;
    phrase_list starts_with;   /* the cards that it shuffles into the deck as the game starts */
    int32_t starts_with_count; /* of each */
    bool leaves_first_deck;
    bool changes_first_deck; /* at the start, in some way that is not modelled */
    bool acts_when_drawn;    /* or held, in some way that is not modelled */
    bool may_hinder;         /* in some way that is not modelled, if it is on the board already */
    bool harms_own;          /* it may kill the player's minions, and then stops the turn */
    bool hides_spell_damage; /* it gives some that is left out, which may hurt the player too */
    bool toughens_enemies; /* it may let an enemy minion catch more missiles than its health says */
    bool toughens_target;  /* the same, but only if the player has no minion to aim it at */
    bool leaves_copy;      /* in the hand, before any other card's trigger */
    bool hides_facts;      /* its cost and Attack are not those printed */
} card_verdict;

#endif
