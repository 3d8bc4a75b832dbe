/* Playing a card, and using a hero power, a location or a Titan. Each node's frame has the card as
 * `self`, with its `target` and `option`. */
#ifndef OUTS_CARDS_BOARD_PLAY_H
#define OUTS_CARDS_BOARD_PLAY_H

#include "cards/board/run.h"

/* Its frame's `that` is the place on the board. */
extern const ability_node play_step;

/* The `step` of that frame when the card's own text is next, and when the "after" triggers are. */
enum { PLAY_PHASE_EFFECT = 1, PLAY_PHASE_FINISH = 3 };

extern const ability_node use_step;
extern const ability_node trade_step;
extern const ability_node forge_step;
extern const ability_node end_step;

enum { TRADE_COST = 1, FORGE_COST = 2 };

/* As the target of play_cast: a random enemy, if one is allowed. */
enum { ANY_ENEMY = SCRATCH_SLOT };

/* Casts a spell, or repeats another card's Battlecry, for free and as no play. It goes at `target`
 * if that is allowed; chance picks any other target, and a Choose One's option. */
void play_cast(board_run *run, uint32_t slot, uint32_t side, uint32_t target);

/* Schedules the effects of the frame's card and option. */
void play_effects(board_run *run, board_frame context);

/* The selector for the target of the run's card and option; NULL if it takes none now. */
const ability_node *play_target_rule(board_run *run);

/* Those that the selector allows and the card may aim at. */
entity_set play_targets(board_run *run, const ability_node *rule);

/* Whether the play requirements of the run's card and option, other than a target, are met. */
bool play_needs_are_met(board_run *run);

/* Only a true Choose One can be combined, though other cards have options too. */
bool play_takes_both_choices(const board_state *state, uint32_t side, const board_card *card);

/* The Mech that a card would join if it were played at this place; NO_SLOT if none. */
uint32_t play_magnetic_host(const board_state *state, uint32_t slot, uint32_t place);

#endif
