#include "cards/counted/solve.h"

#include <stdlib.h>

#include "cards/counted/compile/build.h"
#include "cards/counted/rules/rules.h"
#include "cards/counted/rules/zones.h"
#include "cards/counted/solver/planner.h"

typedef struct solver {
    game rules;
    valuer values;
    solution *solved;
    char *states; /* the root, a trial, and one for each first play */
    goal *goals;
    branch *ways;
    failure *why;
} solver;

/* It takes milliseconds, and lets most positions be solved a part at a time. */
enum { FIRST_TURN = 10000 };

enum { ROOT, TRIAL, FIRST_PLAY };

static turn_state *state_at(const solver *work, uint32_t place)
{
    return (turn_state *)(work->states + (size_t)place * work->rules.state_size);
}

static goal open_turn(const solver *work, turn_state *opened, uint32_t draws, odds_range *odds)
{
    uint64_t steps = 0;
    rules_open(&work->rules, opened, draws);
    return goal_at(opened, rules_run(&work->rules, opened, &steps), odds);
}

static named_odds *add_named(named_odds *list, uint32_t *count, const char *name)
{
    named_odds *added = &list[(*count)++];
    *added = (named_odds){.name = name};
    odds_range_init(&added->odds);
    return added;
}

static bool list_plays(solver *work)
{
    const game *rules = &work->rules;
    solution *solved = work->solved;
    turn_state *root = state_at(work, ROOT);
    state_copy(rules, root, rules->start);
    work->goals[0] = open_turn(work, root, rules->turn->draw, &solved->odds);
    bool has_plays = rules->turn->draw == 0 && work->goals[0].kind == NODE_CHOICE;
    uint32_t count = has_plays ? rules_offer(rules, root, work->ways) : 0;
    solved->plays = calloc(count + 1, sizeof *solved->plays);
    if (!solved->plays) {
        return fail_memory(work->why);
    }
    for (uint32_t i = 0; i < count; i++) {
        const branch *way = &work->ways[i];
        named_odds *play =
            add_named(solved->plays, &solved->play_count, rules->kinds[way->kind].source->name);
        play->trade = way->what == PLAN_TRADE;
        work->goals[i + 1].odds = &play->odds;
        if (!solved->closed_form) {
            uint64_t steps = 0;
            turn_state *after = state_at(work, FIRST_PLAY + i);
            state_copy(rules, after, root);
            work->goals[i + 1] = goal_at(after, rules_take(rules, after, way, &steps), &play->odds);
        }
    }
    return true;
}

static bool are_plays_solved(const solution *solved)
{
    bool exact = odds_range_is_exact(&solved->odds);
    for (uint32_t i = 0; i < solved->play_count; i++) {
        exact &= odds_range_is_exact(&solved->plays[i].odds);
    }
    return exact;
}

/* The plan follows as soon as it can, so that a hard out can't cost it. */
static bool weigh_plays(solver *work, search_turn *turn)
{
    solution *solved = work->solved;
    if (are_plays_solved(solved)) {
        return true;
    }
    search_turn own = {turn->states * SEARCH_TURNS_FOR_THE_ODDS, false};
    bool done = valuer_solve_plays(&work->values, &own, &work->goals[0], work->goals + 1,
                                   solved->play_count);
    turn->wants_more |= own.wants_more;
    return done && (!work->values.options->plan || !are_plays_solved(solved) ||
                    valuer_stop(&work->values) ||
                    plan_build(&work->values, &work->goals[0], &solved->plan));
}

static bool list_outs(solver *work)
{
    const position *turn = work->rules.turn;
    solution *solved = work->solved;
    solved->outs = calloc(turn->card_count + 1, sizeof *solved->outs);
    for (uint32_t place = 0; solved->outs && place < turn->card_count; place++) {
        if (turn->cards[place].in_deck > 0) {
            add_named(solved->outs, &solved->out_count, turn->cards[place].rules.name);
        }
    }
    return solved->outs || fail_memory(work->why);
}

static bool weigh_outs(solver *work, search_turn *turn)
{
    const game *rules = &work->rules;
    uint32_t draw = rules->turn->draw;
    solution *solved = work->solved;
    bool done = true;
    for (uint32_t place = 0, i = 0; done && i < solved->out_count; place++) {
        odds_range *odds = &solved->outs[i].odds;
        bool is_out = rules->turn->cards[place].in_deck > 0;
        i += is_out;
        if (!is_out || odds_range_is_exact(odds)) {
            continue;
        }
        turn_state *trial = state_at(work, TRIAL);
        branch moved = {.kind = rules->kind_of_card[place], .number = ZONE_DECK};
        state_copy(rules, trial, rules->start);
        deck_remove(rules, trial, &moved);
        hand_receive(rules, trial, moved.kind);
        trial->newest = 0;
        goal with_card = open_turn(work, trial, draw - (draw > 0), odds);
        done = valuer_take_turn(&work->values, turn, solved->out_count, &with_card);
    }
    return done;
}

static bool list_curve(solver *work)
{
    solution *solved = work->solved;
    uint32_t health = work->rules.turn->health;
    solved->curve = calloc(health + 1, sizeof *solved->curve);
    for (; solved->curve && solved->curve_count < health; solved->curve_count++) {
        odds_range_init(&solved->curve[solved->curve_count]);
    }
    return solved->curve || fail_memory(work->why);
}

static bool solve_closed_curve(solver *work)
{
    solution *solved = work->solved;
    const turn_state *root = work->goals[0].from;
    uint32_t dealt = solved->curve_count - (uint32_t)root->health;
    for (uint32_t i = 0; i < dealt; i++) {
        mpq_set_ui(solved->curve[i].lower, 1, 1);
    }
    return root->health == 0 ||
           valuer_solve_closed(&work->values, root, &solved->odds, solved->curve + dealt);
}

/* The odds can only fall as health grows, which bounds each point by its neighbours. */
static bool weigh_curve(solver *work, search_turn *turn)
{
    solution *solved = work->solved;
    const game *rules = &work->rules;
    if (solved->closed_form) {
        return solve_closed_curve(work);
    }
    bool done = true;
    for (uint32_t i = 0; done && i < solved->curve_count; i++) {
        odds_range *point = &solved->curve[i];
        odds_range_raise(point, solved->odds.lower);
        if (i > 0) {
            odds_range_lower(point, point[-1].upper);
        }
        if (i + 1 == solved->curve_count) {
            odds_range_copy(point, &solved->odds);
        } else if (!odds_range_is_exact(point) && !valuer_stop(&work->values)) {
            turn_state *trial = state_at(work, TRIAL);
            state_copy(rules, trial, rules->start);
            trial->health = (int32_t)i + 1;
            goal weaker = open_turn(work, trial, rules->turn->draw, point);
            done = valuer_take_turn(&work->values, turn, solved->curve_count, &weaker);
        }
    }
    return done;
}

static bool weigh_in_turns(solver *work)
{
    const solution *solved = work->solved;
    bool has_parts = valuer_searches(&work->values) && (solved->outs || solved->curve);
    search_turn turn = {.states = has_parts ? FIRST_TURN : 0};
    bool done = true;
    do {
        done = weigh_plays(work, &turn) && weigh_outs(work, &turn) &&
               (!solved->curve || weigh_curve(work, &turn));
    } while (done && search_next_turn(&turn, valuer_stop(&work->values)));
    return done;
}

static int compare_named(const void *first, const void *second)
{
    const named_odds *one = first;
    const named_odds *other = second;
    int order = mpq_cmp(other->odds.lower, one->odds.lower);
    order = order ? order : mpq_cmp(other->odds.upper, one->odds.upper);
    order = order ? order : strcmp(one->name, other->name);
    return order ? order : one->trade - other->trade;
}

/* Of plays that are equally good, the plan's comes first. */
static void rank(solution *solved)
{
    qsort(solved->plays, solved->play_count, sizeof *solved->plays, compare_named);
    if (solved->outs) {
        qsort(solved->outs, solved->out_count, sizeof *solved->outs, compare_named);
    }
    const plan_step *first = solved->plan ? solved->plan->next : NULL;
    for (uint32_t i = 1; first && i < solved->play_count; i++) {
        named_odds play = solved->plays[i];
        if (play.name == first->card && play.trade == (first->kind == PLAN_TRADE)) {
            memmove(solved->plays + 1, solved->plays, i * sizeof play);
            solved->plays[0] = play;
        }
    }
}

static bool solve_all(solver *work, const solve_options *options)
{
    solution *solved = work->solved;
    solved->closed_form = work->values.method == METHOD_CLOSED_FORM;
    size_t most = work->rules.most_branches + 1;
    work->states = malloc((solved->closed_form ? FIRST_PLAY : 1 + most) * work->rules.state_size);
    work->goals = calloc(most, sizeof *work->goals);
    work->ways = calloc(most, sizeof *work->ways);
    if (!work->states || !work->goals || !work->ways) {
        return fail_memory(work->why);
    }
    if (!list_plays(work) || (options->outs && !list_outs(work)) ||
        (options->curve && !list_curve(work)) || !weigh_in_turns(work)) {
        return false;
    }
    rank(solved);
    solved->stop = valuer_stop(&work->values);
    solved->states = valuer_states(&work->values);
    return true;
}

static bool check_curve(const position *turn, failure *why)
{
    if (turn->health == POSITION_NO_LIMIT) {
        return fail_invalid_key(why, "curve", "runs from 1 to health, so give health");
    }
    return turn->health <= CURVE_MOST_HEALTH ||
           fail_limit_key(why, "curve", "needs a health of %d or less", CURVE_MOST_HEALTH);
}

bool cards_solve(const position *turn, const solve_options *options, solution *solved, failure *why)
{
    *solved = (solution){0};
    odds_range_init(&solved->odds);
    solver work = {.solved = solved, .why = why};
    bool done = position_check(turn, why) && (!options->curve || check_curve(turn, why)) &&
                game_build(&work.rules, turn, why) &&
                valuer_init(&work.values, &work.rules, options, &solved->odds, why) &&
                solve_all(&work, options);
    valuer_clear(&work.values);
    game_clear(&work.rules);
    free(work.states);
    free(work.goals);
    free(work.ways);
    return done;
}

void solution_clear(solution *solved)
{
    odds_range_clear(&solved->odds);
    for (uint32_t i = 0; i < solved->play_count; i++) {
        odds_range_clear(&solved->plays[i].odds);
    }
    for (uint32_t i = 0; i < solved->out_count; i++) {
        odds_range_clear(&solved->outs[i].odds);
    }
    for (uint32_t i = 0; i < solved->curve_count; i++) {
        odds_range_clear(&solved->curve[i]);
    }
    free(solved->plays);
    free(solved->outs);
    free(solved->curve);
    plan_free(solved->plan);
}
