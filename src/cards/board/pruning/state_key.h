/* A state as the memo's key: short, quick to write, and without what no card in reach can see. Each
 * entity is written as its card and how it differs from the printed one, in an order that does not
 * depend on its slot. */
#ifndef OUTS_CARDS_BOARD_PRUNING_STATE_KEY_H
#define OUTS_CARDS_BOARD_PRUNING_STATE_KEY_H

#include "cards/board/bound/sight.h"
#include "cards/board/state.h"

enum {
    KEY_MOST_PILES = 60,
    KEY_MOST_BYTES =
        512 + MOST_ENTITIES * (sizeof(entity) + 8) + BOARD_MOST_FRAMES * (sizeof(board_frame) + 8)
};

enum {
    ENTITY_WORDS = (ENTITY_KEY_BYTES - offsetof(entity, keywords)) / 4,
    SIDE_WORDS = (offsetof(board_side, row) + 3) / 4,
    KEY_MODELS = 256
};

/* One thread's. A pile of the start's deck or history that a later state still has takes only four
 * bits of that state's key. */
typedef struct key_writer {
    const board_state *start;
    uint32_t pile_count;
    uint8_t piles[KEY_MOST_PILES];
    entity models[KEY_MODELS]; /* cards as printed, in hand */

    /* The bits that count, for `seen`. */
    sight seen;
    board_side side_mask;
    entity entity_mask, history_mask, pile_mask;

    /* The key that is being written. */
    const board_state *state;
    uint8_t *end;
    uint8_t names[256]; /* for each slot that is written: where in the key it is */
} key_writer;

/* It borrows `start`. */
void key_writer_init(key_writer *made, const board_state *start);

/* Returns the length. */
uint32_t state_key_write(key_writer *out, const board_state *state, sight seen, uint8_t *key);

/* Whether the two differ in nothing that is seen, their slots, places and order of play aside. */
bool entities_are_alike(const board_state *state, uint32_t one, uint32_t other, sight seen);

#endif
