/* The opening that a cards.opening request describes. */
#ifndef OUTS_REQUEST_CARDS_OPENING_JSON_H
#define OUTS_REQUEST_CARDS_OPENING_JSON_H

#include "cards/opening/opening.h"
#include "request/cards/deck_game.h"

/* Each card's `in_deck` counts the whole deck, and its `in_hand` the copies that were dealt. */
typedef struct asked_opening {
    card_asking cards;
    deck_game game;
    bool second;
    bool commander;
    json_t *find;
    hand_goal goal;
    uint8_t *group_of; /* for each card */
    uint32_t hand[GOAL_MOST_GROUPS];
    opening rules;
    const char *varied; /* `copies`, as the cards spell it; or NULL */
} asked_opening;

/* Clear it even after a failure. */
bool opening_from_json(asking *ask, asked_opening *asked);
void asked_opening_clear(asked_opening *asked);

#endif
