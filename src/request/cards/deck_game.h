/* Which game a deck is for, and the sizes that its decks have. */
#ifndef OUTS_REQUEST_CARDS_DECK_GAME_H
#define OUTS_REQUEST_CARDS_DECK_GAME_H

#include "request/cards/zones.h"

typedef enum deck_game { GAME_HEARTHSTONE, GAME_MAGIC, GAME_YUGIOH, GAME_UNKNOWN } deck_game;

/* As requests spell them; NULL for GAME_UNKNOWN. */
extern const char *const deck_game_names[];

/* The request's `game`, or GAME_UNKNOWN. */
bool deck_game_read(const field *request, deck_game *played);

/* What the list's form or a basic land shows. */
deck_game deck_game_of(const deck_list *list);

/* An odd size is the usual trace of a line that was misread, or left out in copying. */
void deck_warn_of_size(card_asking *cards, const deck_list *list, deck_game played);

#endif
