/* The cards that a word brings into the turn, where those are fixed for the whole of it. */
#ifndef OUTS_CARDS_BOARD_BOUND_NAMED_CARDS_H
#define OUTS_CARDS_BOARD_BOUND_NAMED_CARDS_H

#include "cards/board/game.h"
#include "cards/board/state.h"

/* The classes, and the sideboard, decide what some words mean. */
typedef struct turn_setting {
    const board_game *game;
    const board_state *start;
} turn_setting;

enum { MOST_NAMED_CARDS = 12 };

typedef struct named_cards {
    uint32_t count;
    const board_card *cards[MOST_NAMED_CARDS];
} named_cards;

/* False if the node is no such word, or its cards can't be told. */
bool named_cards_of(const turn_setting *setting, const ability_node *node, uint32_t side,
                    named_cards *found);

/* The power that a hero card brings; a blank if it brings none, and NULL if memory ran out. */
const board_card *named_power_of(const turn_setting *setting, const board_card *card);

#endif
