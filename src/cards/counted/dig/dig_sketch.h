/* Two sketches of a simple dig forget which of its helpers are still in the deck. A helper is a
 * card that the goal doesn't want and that doesn't search. The sketches have far fewer states than
 * the turn, and bound its odds where the search stops.
 *
 * The bare sketch has no helpers in the deck, so it is no better than the turn. The hopeful one has
 * every helper there that is not in hand, so it is no worse. Its `deck` holds the most copies that
 * there can be of the other cards, and its `top` the fewest shuffled cards that there can be. */
#ifndef OUTS_CARDS_COUNTED_DIG_SKETCH_H
#define OUTS_CARDS_COUNTED_DIG_SKETCH_H

#include "cards/counted/dig/dig_rules.h"

/* Each takes a settled state of the turn. */
dig_node dig_bare_sketch(dig_goal *goal, const dig_state *now);
dig_node dig_hopeful_sketch(dig_goal *goal, const dig_state *now);

/* All chance in the hopeful sketch is an offer. Its first child takes no card, and the others take
 * one that has so many copies. */
uint32_t dig_hopeful_children(dig_goal *goal, const dig_node *parent, dig_node *children);

int32_t dig_cards_to_show(const dig_state *offer);

/* At least the chance, out of DIG_SURE, that an offer shows one of so many copies. */
uint32_t dig_chance_to_show(const dig_game *dig, const dig_state *offer, int32_t copies);

#endif
