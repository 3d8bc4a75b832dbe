/* Whether the hand is one that wins by `find`. */
#ifndef OUTS_CARDS_FIND_H
#define OUTS_CARDS_FIND_H

#include "cards/game/game.h"

enum { FIND_MOST_TAGS_IN_HAND = 64 };

bool find_is_met(const game *rules, const turn_state *now);

#endif
