/* Damage, healing and armor. */
#ifndef OUTS_CARDS_BOARD_DAMAGE_H
#define OUTS_CARDS_BOARD_DAMAGE_H

#include "cards/board/run.h"

/* With Spell Damage and doubling, if the card that acts is a spell or a power. */
int32_t damage_boosted(const board_run *run, int32_t amount);

/* `dealer` may be NO_SLOT. Returns what was dealt. */
int32_t damage_deal(board_run *run, uint32_t dealer, uint32_t victim, int32_t amount);

/* From the card that acts, to each in order of play. Their triggers wait until all are hit. */
void damage_deal_to_all(board_run *run, entity_set victims, int32_t amount);

void damage_heal(board_run *run, uint32_t healer, uint32_t patient, int32_t amount);
void damage_gain_armor(board_run *run, uint32_t side, int32_t amount);

#endif
