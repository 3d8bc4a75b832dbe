#include "request/darts/player.h"

void darts_answer_game(asking *ask, const dart_game *game)
{
    if (FIELD_KEY(ask->request, "radii")->value ||
        !radii_equal(&game->radii, &BOARD_RADII_DEFAULT)) {
        answer_set(ask, "radii", json_from_radii(&game->radii));
    }
    if (game->rules.bull != BULL_SPLIT) {
        answer_set(ask, "bull", json_string(bull_rule_names[game->rules.bull]));
    }
    answer_set(ask, "exact", json_false());
}

static bool read_visit(const field *visit, const dart_rules *rules, int highest, dart_state *state)
{
    const field *left_at = FIELD_KEY(visit, "darts_left");
    const field *start_at = FIELD_KEY(visit, "visit_start");
    uint64_t left = VISIT_DARTS;
    uint32_t start = (uint32_t)state->score;
    if (!field_whole(left_at, 0, UINT64_MAX, &left) ||
        !field_whole32(start_at, 0, (uint32_t)highest, &start)) {
        return false;
    }
    if (left < 1 || left > VISIT_DARTS) {
        return field_invalid(left_at, "must be 1, 2 or 3");
    }
    state->darts_left = (int)left;
    state->visit_start = (int)start;
    int points = state->visit_start - state->score;
    if (state_reachable(rules, *state)) {
        return true;
    }
    if (points < 0) {
        return field_invalid(start_at, "must be at least the score, %d", state->score);
    }
    if (!state->opened || left == VISIT_DARTS) {
        return field_invalid(start_at, "must be the score, %d, %s", state->score,
                             state->opened ? "while all three darts are left"
                                           : "until the player has opened");
    }
    return field_invalid(start_at, "%s can't score the %d points from %d to %d",
                         left == 2 ? "one dart" : "two darts", points, state->visit_start,
                         state->score);
}

bool darts_amend_state(const field *player, const field *visit, const dart_rules *rules,
                       int highest, dart_state *state)
{
    const field *score_at = FIELD_KEY(player, "score");
    uint32_t score = (uint32_t)state->score;
    bool opened = score_at->value || state->opened;
    if ((score == 0 && !field_require(score_at, "the points that the player has left")) ||
        !field_whole32(score_at, (uint32_t)rules_least_score(rules), (uint32_t)highest, &score) ||
        !field_flag(FIELD_KEY(player, "opened"), &opened)) {
        return false;
    }
    *state = state_at_visit_start((int)score, opened || rules->in == RULE_STRAIGHT);
    return !visit || read_visit(visit, rules, highest, state);
}

bool darts_read_state(const field *player, const field *visit, const dart_rules *rules, int highest,
                      dart_state *state)
{
    *state = (dart_state){0};
    return darts_amend_state(player, visit, rules, highest, state);
}

bool darts_read_objective(const field *request, dart_objective *objective)
{
    int chosen = OBJECTIVE_VISITS;
    bool ok = field_choice(FIELD_KEY(request, "objective"), objective_names, &chosen);
    *objective = (dart_objective)chosen;
    return ok;
}

static bool read_taste(const field *request, dart_objective objective, dart_taste *taste)
{
    const field *favourite = FIELD_KEY(request, "favourite");
    const field *most = FIELD_KEY(request, "max_cost");
    double visit_cost = objective == OBJECTIVE_DARTS ? VISIT_DARTS : 1;
    double cost = FAVOURITE_COST * visit_cost;
    int prefer = 0;
    *taste = (dart_taste){0};
    if (!field_choice(FIELD_KEY(request, "prefer"), WORDS("best", "conventional"), &prefer) ||
        !field_bed(favourite, &taste->favourite) || !field_number(most, 0, 1000, &cost)) {
        return false;
    }
    if (favourite->value && bed_multiplier(taste->favourite) != 2) {
        return field_invalid(favourite, "must be a double, such as D16 or DB");
    }
    taste->conventional = prefer == 1;
    taste->favourite_cost = cost / visit_cost;
    return favourite->value || !most->value ||
           field_invalid(most, "is what the way to a favourite double may cost, so it needs one");
}

typedef struct strategy_wish {
    dart_skill skill;
    dart_game game;
    dart_objective objective;
    int highest;
} strategy_wish;

static bool strategy_fits(const void *value, const void *wanted)
{
    const strategy_wish *wish = wanted;
    return strategy_covers(value, &wish->skill, &wish->game, wish->objective, wish->highest);
}

static void release_strategy(void *value)
{
    strategy_free(value);
}

/* Scores only fall in a leg, and the next leg begins on 501 or some other hundred and one. */
static int worth_solving_to(int score)
{
    return score <= 501 ? 501 : (score + 98) / 100 * 100 + 1;
}

bool darts_strategy_take(asking *ask, int highest_score, held_strategy *held)
{
    strategy_wish wish = {.highest = highest_score};
    *held = (held_strategy){0};
    if (!field_dart_game(ask->request, &wish.game) ||
        !darts_read_objective(ask->request, &wish.objective) ||
        !read_taste(ask->request, wish.objective, &held->taste) ||
        !darts_take_skill(ask, &wish.game, &wish.skill)) {
        return false;
    }
    held->loan = shelf_borrow(ask->engine, SHELF_STRATEGIES, strategy_fits, &wish);
    if (!held->loan) {
        dart_strategy *solved =
            strategy_solve(&wish.skill, &wish.game, wish.objective, worth_solving_to(highest_score),
                           ask->watcher, ask->why);
        if (!solved) {
            return false;
        }
        held->loan = shelf_add(ask->engine, SHELF_STRATEGIES, solved, release_strategy);
    }
    if (!held->loan) {
        return fail_memory(ask->why);
    }
    held->strategy = held->loan->value;
    held->objective = wish.objective;
    answer_set(ask, "objective", json_string(objective_names[wish.objective]));
    darts_answer_game(ask, &wish.game);
    return true;
}

void darts_strategy_release(asking *ask, held_strategy *held)
{
    shelf_return(ask->engine, held->loan);
    *held = (held_strategy){0};
}
