/* Listing the items of a reach. Those that are added have no copies counted yet. */
#ifndef OUTS_CARDS_BOARD_BOUND_ITEMS_H
#define OUTS_CARDS_BOARD_BOUND_ITEMS_H

#include "cards/board/bound/reach.h"

/* With no room left, there is no bound. */
reach_item *items_add(turn_reach *reach, reach_item added);

/* It takes a NULL text, and adds nothing. */
void items_add_in_force(turn_reach *reach, const tally *text, const card_summary *summary,
                        int32_t copies, yield_part own_attack);

void items_add_cards(turn_reach *reach, entity_set cards, item_source source);

/* The item for new copies of a card. */
reach_item *items_created(turn_reach *reach, const board_card *card);

/* What is in play, in force and in hand. */
void items_add_position(turn_reach *reach);

/* What is left of a move that is under way. */
void items_add_frames(turn_reach *reach);

void items_add_reuses(turn_reach *reach);

/* Whether the entity's numbers are better than its card's. */
static inline bool is_improved(const entity *one)
{
    const board_card *card = one->card;
    return one->cost + one->brief_cost < card->printed->cost ||
           one->attack + one->brief_attack > card->printed->attack ||
           (entity_keywords(one) & ~card->keywords) || one->spell_damage > card->spell_damage;
}

#endif
