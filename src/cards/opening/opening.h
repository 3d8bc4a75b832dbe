/* The exact chance to hold certain cards by each turn, with the best mulligan for that turn.
 * docs/internals/openings.md gives the method. */
#ifndef OUTS_CARDS_OPENING_OPENING_H
#define OUTS_CARDS_OPENING_OPENING_H

#include "cards/opening/groups.h"
#include "core/exact.h"
#include "core/watch.h"

enum { OPENING_MOST_CARDS = 1000, OPENING_MOST_TURNS = 100 };

typedef enum mulligan_rule {
    MULLIGAN_LONDON, /* a whole new hand, and then a card to the bottom for each mulligan */
    MULLIGAN_PARTIAL /* any cards are replaced, once, and only then shuffled back */
} mulligan_rule;

/* The deck is `goal->copies`. It must hold the cards that are dealt and drawn. */
typedef struct opening {
    const hand_goal *goal;
    mulligan_rule rule;
    uint32_t dealt;       /* at most 7, or 4 for a partial mulligan */
    uint32_t first_draws; /* on turn 1; each later turn draws one card */
    uint32_t turns;
    uint32_t mulligans; /* the most that may be taken */
    uint32_t free_mulligans;
    uint32_t taken;
    const uint32_t *hand; /* by group; NULL before the deal */
    const watch *watcher;
} opening;

typedef struct opening_choice {
    uint8_t keep[GOAL_MOST_GROUPS];
    bool new_hand; /* a London mulligan, which keeps nothing */
    mpq_t odds;    /* by the last turn */
} opening_choice;

/* What is best for one deal, as seen from the last turn. For a London mulligan, bit m says that it
 * is kept after m mulligans. For a partial one, the bit opening_kept_set is set for each best
 * choice. */
typedef struct deal_verdict {
    double ways;
    uint32_t best;
} deal_verdict;

typedef struct opening_result {
    mpq_t *by_turn;
    uint32_t turns;
    opening_choice
        *choices; /* with a hand: the best first, and of equals the one that keeps most */
    size_t choice_count;
    deal_verdict *verdicts; /* without one, if a mulligan is left: in the order of deal_next */
    size_t verdict_count;
} opening_result;

/* Clear the result even after a failure. */
bool opening_solve(const opening *asked, opening_result *result, failure *why);
void opening_result_clear(opening_result *result);

uint32_t opening_deck_size(const opening *asked);

/* The cards that go to the bottom on keeping, after `taken` London mulligans. */
uint32_t opening_bottomed(const opening *asked, uint32_t taken);

/* A bit for each card of `dealt` that `keep` keeps. */
uint32_t opening_kept_set(const uint32_t *dealt, const uint32_t *keep, uint32_t group_count);

#endif
