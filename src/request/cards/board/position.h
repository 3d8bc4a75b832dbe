/* A Hearthstone position, between a request's JSON and the rules' state. */
#ifndef OUTS_REQUEST_CARDS_BOARD_POSITION_H
#define OUTS_REQUEST_CARDS_BOARD_POSITION_H

#include "cards/board/rules.h"
#include "catalog/library.h"
#include "request/question.h"

#define BOARD_POSITION_KEYS "you", "enemy", "format", "sets"

typedef struct board_position {
    asking *ask;
    const card_library *cards;
    board_game game;
    board_state *state;
    json_t *warnings;
    json_t *started_with; /* borrowed: the whole deck as the request gave it, or NULL */
    bool wild;
    bool has_sets;
    card_row chosen_sets;              /* their cards */
    const printed_card *unknown_start; /* a card whose start of the game could not be followed */
    card_preference preference;        /* for the deck's own versions */
    arena memory;
    pool_cache pools;
} board_position;

/* Reads BOARD_POSITION_KEYS of `request`. The position must not be moved afterwards, and must be
 * cleared even after a failure. */
bool board_position_read(board_position *position, asking *ask, const field *request);
void board_position_clear(board_position *position);

/* Sets `you` and `enemy` of `into`. Between moves they read back as the same state. */
void board_position_write(const board_position *position, const board_state *state, json_t *into);

/* The shortest words that mean just this card, as a JSON string. */
json_t *board_card_key(const board_position *position, const board_card *card);

/* Adds the card's name to the list, unless it is there. */
void board_note_name(const printed_card *card, json_t *names);

/* The same, to the list that its status asks for, if any. */
void board_note_status(const board_card *card, json_t *unmodelled, json_t *partial);

#endif
