/* What the questions about a darts player read alike: the skill, the game, the state, and the
 * strategy that those call for. */
#ifndef OUTS_REQUEST_DARTS_PLAYER_H
#define OUTS_REQUEST_DARTS_PLAYER_H

#include "darts/x01/advice.h"
#include "formats/board_json.h"
#include "request/darts/shelf.h"
#include "request/darts/skills.h"

#define DART_PLAYER_KEYS "skill", DART_GAME_KEYS
#define DART_STRATEGY_KEYS DART_PLAYER_KEYS, "objective", "prefer", "favourite", "max_cost"
#define DART_STATE_KEYS "score", "darts_left", "visit_start", "opened"

/* Says in the answer that it is numerical, and what differs from the usual board. */
void darts_answer_game(asking *ask, const dart_game *game);

/* `player` holds `score` and `opened`, and `visit`, unless it is NULL, the other two. */
bool darts_read_state(const field *player, const field *visit, const dart_rules *rules, int highest,
                      dart_state *state);

/* Likewise, but if `state` has a score above 0, the request need not. */
bool darts_amend_state(const field *player, const field *visit, const dart_rules *rules,
                       int highest, dart_state *state);

bool darts_read_objective(const field *request, dart_objective *objective);

typedef struct held_strategy {
    const dart_strategy *strategy;
    dart_objective objective;
    dart_taste taste;
    shelf_loan *loan;
} held_strategy;

/* Reads DART_STRATEGY_KEYS, and solves the strategy unless the engine has it. Release it after a
 * success; after a failure that is harmless. */
bool darts_strategy_take(asking *ask, int highest_score, held_strategy *held);
void darts_strategy_release(asking *ask, held_strategy *held);

#endif
