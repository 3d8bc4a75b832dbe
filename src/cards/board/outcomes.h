/* Every way that one move can turn out, with its exact chance. */
#ifndef OUTS_CARDS_BOARD_OUTCOMES_H
#define OUTS_CARDS_BOARD_OUTCOMES_H

#include "cards/board/rules.h"
#include "core/exact.h"

enum { MOST_OUTCOMES = 20000 };

typedef struct board_outcome {
    mpq_t chance;
    text key;                 /* from board_add_whole_key */
    text words;               /* what chance did on one way here, as sentences */
    const printed_card *card; /* the one out of play that its last fork brought, or NULL */
    void *state;              /* packed; see outcome_unpack */
    uint32_t draws;           /* from pools, on that way */
    uint32_t paused_ways;     /* the size of the pool at which it is paused, or 0 */
} board_outcome;

/* Start it as {0}, and clear it even after a failure. */
typedef struct outcome_list {
    board_outcome *items;
    size_t count;
    size_t capacity;
} outcome_list;

/* Runs a move that has been started, or an offer that has been answered, to each point at which the
 * player is to choose or the turn is decided. The likeliest come first, and equals in the order of
 * their keys. More than `most_ways`, at the end or on the way, is a limit. */
bool outcomes_find(const board_game *game, const board_state *started, uint32_t most_ways,
                   outcome_list *found, failure *why);

/* Draws from pools multiply: two random spells of Wild come in millions of ways. Where there would
 * be more than MOST_OUTCOMES, this pauses each way before its second draw, or failing that before
 * its first. A paused state waits for chance, and counts once for each card that it may get. */
bool outcomes_find_or_pause(const board_game *game, const board_state *started, outcome_list *found,
                            failure *why);

void outcome_unpack(const board_outcome *outcome, board_state *state);
void outcomes_clear(outcome_list *list);

#endif
