/* All that the search knows of a game: one player against chance, who wins or does not. */
#ifndef OUTS_SEARCH_GAME_H
#define OUTS_SEARCH_GAME_H

#include <stdbool.h>
#include <stdint.h>

/* How a state's odds follow from those of its children. */
typedef enum node_kind {
    NODE_CHOICE, /* the best of them, or 0 if there is none */
    NODE_CHANCE, /* their mean, by weight */
    NODE_WORST,  /* the worst of them */
    NODE_OFFER,  /* the best of a few different ones, which chance picks by weight (offer.h) */
    NODE_WON,
    NODE_LOST,
    NODE_UNKNOWN /* the game can't follow it, so its odds are somewhere from 0 to 1 */
} node_kind;

static inline bool node_is_end(node_kind tested)
{
    return tested >= NODE_WON;
}

/* A state, and what the game says of it. The search supplies the memory. */
typedef struct search_node {
    void *state;
    uint32_t state_bytes; /* the game may lower it, for a state that needs less than the most */
    node_kind kind;
    /* Of a fork, if the game `trusts_priority`. A worst case that has some is in a restriction. */
    uint32_t branches;
    int32_t shown;    /* of an offer: how many options it shows */
    int32_t weight;   /* of a child of a chance or an offer */
    int32_t priority; /* the higher, the sooner it is tried; but a chance's children go by weight */
    bool is_unassessed, was_assessed; /* see `assess` */
    bool is_passing;    /* only one parent leads to it, so it has no key and counts as no state */
    uint64_t memory[2]; /* the game's own, from when it makes the node until it expands it */
} search_node;

/* The game may replace any state by one with the same odds, and leave out any child of a choice
 * that is no better than one that it keeps. `thread` is what `open` made. */
typedef struct search_game {
    const void *rules;
    uint32_t state_size; /* a multiple of 8 */

    /* The weights of one chance add up to less than 2 to this power, which is at most 24. */
    uint32_t weight_bits;
    /* Any below 2^(64 - weight_bits) will do. One that the usual chances divide saves work. */
    uint64_t first_denominator;

    /* For a game that is either solved soon or not at all: past this many states, most of the work
     * goes to tightening the bounds, for as long as they are wide. 0 if that is never so. */
    uint64_t states_to_give_up;

    /* Whether the first choice is mostly the best, so that narrow sweeps are worth their while. */
    bool trusts_priority;

    /* Makes what one thread needs, in at most `bytes`; NULL if memory ran out. A game that doesn't
     * say `needs_memory` gets next to none, and the search has the use of it. */
    bool needs_memory;
    void *(*open)(const void *rules, uint64_t bytes);
    void (*close)(void *thread);

    /* Makes the node for a goal that the search was given. Its kind starts as the goal's. */
    void (*enter)(void *thread, const void *goal, search_node *root);

    /* Starts the expansion of a node. It may make a `restriction` and return true: a state that is
     * no better, and quicker to solve. If that is a sure win, the node needs no children. */
    bool (*begin)(void *thread, const search_node *at, search_node *restriction);

    /* Returns the number of children, which `take` then makes one by one before any other call.
     * That returns the steps of work that it took. */
    uint32_t (*list)(void *thread, const search_node *at);
    uint64_t (*take)(void *thread, const search_node *at, uint32_t number, search_node *child);

    /* May be NULL. For a node that `take` left as `is_unassessed`, it sets the priority, or calls
     * it lost. The memo keeps the verdict, so this may be dear. A node that `take` has judged in
     * the same way says that it `was_assessed`. Either counts as a state. */
    void (*assess)(void *thread, search_node *child);

    /* States with equal keys must have equal odds. A game either writes its keys, returning their
     * length, straight after it makes each node; or it has states of 32-bit cells and guesses the
     * highest value of each (packing.h). */
    uint32_t (*write_key)(void *thread, const search_node *keyed, uint8_t *key);
    uint32_t most_key_bytes;
    const void *usual_most;
} search_game;

#endif
