/* The rules of a turn, as a search or a replay uses them:
 *
 *     board_start_move(state, move);
 *     while (board_advance(game, state, &wait)) {
 *         board_answer(state, one of wait.count branches);
 *     }
 *
 * after which `state->result` is set, or the player is to move again. */
#ifndef OUTS_CARDS_BOARD_RULES_H
#define OUTS_CARDS_BOARD_RULES_H

#include "cards/board/game.h"
#include "cards/board/state.h"
#include "core/text.h"

typedef enum move_kind {
    MOVE_PLAY,
    MOVE_ATTACK,
    MOVE_POWER,
    MOVE_USE,
    MOVE_TRADE,
    MOVE_FORGE,
    MOVE_END
} move_kind;

typedef struct board_move {
    uint8_t kind;
    uint8_t actor;  /* the slot of the card, the attacker, the power or the location */
    uint8_t target; /* a slot, or NO_SLOT */
    uint8_t place;  /* where a minion or a location goes, from 0 */
    uint8_t option; /* from 1; 0 where there is no choice */
} board_move;

enum {
    BOARD_MOST_TARGETS = 2 * (BOARD_PLACES + 1),
    BOARD_MOST_MOVES = (BOARD_HAND_LIMIT * BOARD_PLACES + BOARD_PLACES + 3) * CARD_MOST_OPTIONS *
                       BOARD_MOST_TARGETS
};

/* Lists every legal move, `end` last, and returns how many. Without `every_place`, a minion goes
 * only to the right end. The state must be between moves, and is left as it was. */
uint32_t board_legal_moves(const board_game *game, board_state *state, bool every_place,
                           board_move moves[BOARD_MOST_MOVES]);

/* Fails, as invalid, with the rule that the move breaks. */
bool board_check_move(const board_game *game, board_state *state, board_move move, failure *why);

/* The move must be legal. */
void board_start_move(board_state *state, board_move move);

typedef enum wait_kind {
    WAIT_CHANCE, /* chance takes a branch, by the weights */
    WAIT_OFFER   /* `shown` different branches are drawn by the weights, and the player takes one */
} wait_kind;

/* How to tell a player of a roll whose number would mean nothing to them. */
typedef struct roll_words {
    /* Adds what the card does in that branch, such as "goes left". */
    void (*tell)(text *out, const struct roll_words *roll, uint32_t branch);
    const void *source; /* these are for `tell` */
    uint32_t bits;
} roll_words;

typedef struct board_wait {
    wait_kind kind;
    uint32_t count;             /* of branches; at least 2, or 1 for an offer or a pool */
    uint32_t shown;             /* at most `count` */
    bool even;                  /* every weight is 1 */
    const ability_word *action; /* the one that waits */
    const printed_card *asker;  /* the card that it belongs to; NULL for the rules themselves */

    /* What the branches stand for: a pool's cards, entities, or the numbers from `first_number`. */
    const printed_card *const *pool;
    bool of_entities;
    int32_t first_number;
    roll_words words;             /* in place of those numbers, unless its `tell` is NULL */
    uint8_t slots[MOST_ENTITIES]; /* NO_SLOT for a card that is yet to be made */
    uint16_t weights[MOST_ENTITIES];
    const printed_card *cards[MOST_ENTITIES];
} board_wait;

static inline uint32_t wait_weight(const board_wait *wait, uint32_t branch)
{
    return wait->even ? 1 : wait->weights[branch];
}

/* NULL if the branches are numbers. */
static inline const printed_card *wait_card(const board_wait *wait, uint32_t branch)
{
    if (wait->pool) {
        return wait->pool[branch];
    }
    return wait->of_entities ? wait->cards[branch] : NULL;
}

/* Runs the move on. True if it stopped to wait; asked again, it would wait for the same thing. */
bool board_advance(const board_game *game, board_state *state, board_wait *wait);

static inline void board_answer(board_state *state, uint32_t branch)
{
    state->answers[state->answer_count++] = (uint16_t)branch;
}

/* One more answer for a pool: a blank comes in place of any of its cards. */
static inline uint32_t board_blank_branch(const board_wait *wait)
{
    return wait->count;
}

/* Brings auras and costs up to date, after a state was built or changed by hand. */
void board_refresh(const board_game *game, board_state *state);

#endif
