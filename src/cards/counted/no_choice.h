/* The closed form for a turn in which no choice matters: every card is free and only draws or
 * deals damage, so the player plays all that comes. docs/internals/closed-form.md has the proof. */
#ifndef OUTS_CARDS_COUNTED_NO_CHOICE_H
#define OUTS_CARDS_COUNTED_NO_CHOICE_H

#include "core/exact.h"
#include "core/watch.h"

enum { NO_CHOICE_MOST_CARDS = 2000 };

/* `copies` cards of the shuffled deck. A blank draws 0 and deals 0. */
typedef struct free_card {
    uint64_t draw;
    uint64_t damage;
    uint32_t copies;
} free_card;

/* A caller's own limits. Where one stops the count, that is a limit, and its flag is set. */
typedef struct no_choice_budget {
    double deadline; /* by clock_seconds */
    double most_bytes;
    bool out_of_time;
    bool out_of_memory;
} no_choice_budget;

/* The turn once the hand has been played. */
typedef struct free_turn {
    const free_card *deck; /* kinds may repeat */
    size_t kinds;
    uint64_t draws;           /* the opening draw, and the draws of the cards in hand */
    uint32_t health;          /* less the damage of the cards in hand */
    const watch *watcher;     /* may be NULL */
    no_choice_budget *budget; /* likewise; it needs a watcher */
} free_turn;

/* Sets `odds`, and unless `curve` is NULL, `curve[i]` to the odds against health i + 1, for each
 * i below `health`. All are initialised by the caller. A job that would take too long or too much
 * memory is refused as a limit before it starts. */
bool no_choice_odds(const free_turn *turn, mpq_t odds, mpq_t *curve, failure *why);

#endif
