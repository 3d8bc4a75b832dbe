/* What the questions about a darts player read alike: the skill, the game, the state, and the
 * strategy that those call for. */
#ifndef OUTS_REQUEST_DARTS_PLAYER_H
#define OUTS_REQUEST_DARTS_PLAYER_H

#include "darts/play/advice.h"
#include "formats/board_json.h"
#include "formats/skill_json.h"
#include "request/darts_shelf.h"
#include "request/question.h"

#define DART_PLAYER_KEYS "skill", "radii", DART_RULE_KEYS
#define DART_STRATEGY_KEYS DART_PLAYER_KEYS, "objective", "prefer", "favourite", "max_cost"
#define DART_STATE_KEYS "score", "darts_left", "visit_start", "opened"

/* The rules and the radii. */
bool darts_read_game(const field *request, dart_game *game);

/* Says in the answer that it is numerical, and what differs from the usual board. */
void darts_answer_game(asking *ask, const dart_game *game);

/* `player` holds `score` and `opened`, and `visit`, unless it is NULL, the other two. */
bool darts_read_state(const field *player, const field *visit, const dart_rules *rules, int highest,
                      dart_state *state);

/* Whether the skill takes finding, and so belongs in the answer. */
static inline bool skill_is_derived(const stated_skill *stated)
{
    return stated->average > 0 || stated->doubles > 0;
}

/* Completes `stated->skill` from its average and its doubles. `at` is the skill's field. */
bool darts_find_skill(outs_engine *engine, const field *at, stated_skill *stated);

/* Reads the request's `skill` and finds it. */
bool darts_take_skill(asking *ask, dart_skill *skill);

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
