/* A turn in which real cards lend their names and their numbers to texts that are made up. */
#ifndef OUTS_TESTS_MADE_UP_TURN_H
#define OUTS_TESTS_MADE_UP_TURN_H

#include "support/boards.h"
#include "support/testing.h"

/* Every card of the position with that name gets the text. */
void give_text(board_position *position, const char *name, const char *notation);

/* Asserts that the search finds `odds`, and agrees with the plain one on each first move and on the
 * best. `texts` holds names and their texts in turn, or is NULL. Returns the states that the search
 * took. */
uint64_t solve_made_up_turn(outs_engine *engine, const char *you, const char *enemy,
                            const char *const *texts, const char *odds);

#define HIT(amount) "damage(enemy hero, " amount ")"
#define AT_END "when(turn_end(friendly hero)): "

#endif
