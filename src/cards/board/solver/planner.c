/* The plan follows the real cards under the plain rules, and forks as cards.play does. Only its
 * odds come from the search. */
#include <stdlib.h>

#include "cards/board/outcomes.h"
#include "cards/board/solver/solver.h"
#include "cards/board/wording.h"
#include "search/offer.h"

enum { PLAN_MOST_STEPS = 5000, PLAN_MOST_FORKS_IN_ALL = 400 };

/* For the plan of a search that has stopped. */
enum { STOPPED_LEAST_RECALLS = 1000, STOPPED_MOST_OUTCOMES = 1000 };

typedef struct planner {
    board_solver *work;
    const survey *root;
    uint32_t steps, forks;
} planner;

/* How far a line has come. */
typedef struct progress {
    uint32_t forks;
    double chance;
} progress;

static bool follow(planner *plan, plan_step *step, board_state *state, progress so_far);

/* A search that has used up its budget gets little more for its plan. */
static bool is_spent(const planner *plan)
{
    const board_solver *work = plan->work;
    return plan->steps >= PLAN_MOST_STEPS ||
           (solver_only_recalls(work) &&
            work->recalls > STOPPED_LEAST_RECALLS + work->solved->states / 16);
}

/* The forks after a last blow mostly come to one line, so only the limits of size cut them. */
static bool is_far(const planner *plan, const board_state *state, progress so_far)
{
    const lethal_options *options = plan->work->options;
    bool is_unwanted =
        so_far.forks >= options->plan_depth || so_far.chance < options->plan_least_chance;
    return (is_unwanted && !board_is_decided(state)) || is_spent(plan) ||
           plan->forks >= PLAN_MOST_FORKS_IN_ALL;
}

static bool set_detail(plan_step *step, plan_kind kind, const board_state *state, text *words)
{
    plan_detail *detail = calloc(1, sizeof *detail + board_packed_size(state));
    step->kind = kind;
    step->detail = detail;
    step->words = text_take(words);
    if (detail) {
        board_pack(state, detail->state);
    }
    return detail && step->words;
}

/* Adds a step after `*step`, and moves on to it. */
static bool add_step(planner *plan, plan_step **step)
{
    if (!plan_add_steps(*step, 1)) {
        return false;
    }
    mpq_set((*step)->next->odds, (*step)->odds);
    *step = (*step)->next;
    plan->steps++;
    return true;
}

static bool add_move(planner *plan, plan_step **step, const board_state *state, board_move move)
{
    if (!add_step(plan, step)) {
        return false;
    }
    text words = {0};
    wording_add_move(&words, plan->work->game, state, move);
    if (!set_detail(*step, PLAN_MOVE, state, &words)) {
        return false;
    }
    ((plan_detail *)(*step)->detail)->move = move;
    (*step)->card = move.kind == MOVE_END ? NULL : state->entities[move.actor].card->printed->name;
    (*step)->number = line_move_number(state, move);
    return true;
}

/* A search that has stopped may know a fork's odds, but not recall those of all its branches. One
 * with no win among them would read as lost, so its steps are dropped. */
static bool keeps_fork(planner *plan, plan_step *step)
{
    mpq_t mean;
    mpq_init(mean);
    plan_mean_odds(step, mean);
    bool has_win = mpq_sgn(mean) > 0;
    plan->work->solved->caveats.plan_is_short |= has_win && mpq_cmp(mean, step->odds) < 0;
    mpq_clear(mean);
    if (!has_win) {
        plan_drop_steps(step);
    }
    return has_win;
}

static bool weigh_outcomes(planner *plan, plan_step *step, const outcome_list *outcomes,
                           board_state *state)
{
    bool done = plan_add_steps(step, (uint32_t)outcomes->count);
    for (uint32_t i = 0; done && i < outcomes->count; i++) {
        odds_range range;
        odds_range_init(&range);
        outcome_unpack(&outcomes->items[i], state);
        done = state->unknown_card || solver_weigh(plan->work, plan->root, state, &range);
        mpq_swap(step->next[i].odds, range.lower);
        mpq_set(step->next[i].chance, outcomes->items[i].chance);
        odds_range_clear(&range);
    }
    return done;
}

static bool follow_outcomes(planner *plan, plan_step *step, outcome_list *outcomes,
                            board_state *state, progress so_far)
{
    bool done = weigh_outcomes(plan, step, outcomes, state);
    if (done && !keeps_fork(plan, step)) {
        return plan_end(step, PLAN_CUT);
    }
    plan->forks++;
    for (uint32_t i = 0; done && i < outcomes->count; i++) {
        board_outcome *outcome = &outcomes->items[i];
        plan_step *next = &step->next[i];
        next->kind = PLAN_OUTCOME;
        next->number = i + 1;
        next->card = outcome->card ? outcome->card->name : NULL;
        next->words = text_take(&outcome->words);
        outcome_unpack(outcome, state);
        done = next->words &&
               follow(plan, next, state,
                      (progress){so_far.forks + 1, so_far.chance * mpq_get_d(outcome->chance)});
    }
    if (done) {
        plan_gather(step);
    }
    return done;
}

static bool are_all_won(const outcome_list *outcomes, board_state *scratch)
{
    bool are_won = true;
    for (size_t i = 0; are_won && i < outcomes->count; i++) {
        outcome_unpack(&outcomes->items[i], scratch);
        are_won = board_is_won(scratch);
    }
    return are_won;
}

/* Goes on from a move that has been started, or an offer that has been answered. */
static bool follow_started(planner *plan, plan_step *step, board_state *state, progress so_far)
{
    board_solver *work = plan->work;
    if (!board_advance(work->game, state, &work->wait) || work->wait.kind == WAIT_OFFER) {
        return follow(plan, step, state, so_far);
    }
    if (is_far(plan, state, so_far)) {
        return plan_end(step, PLAN_CUT);
    }
    bool is_decided = board_is_decided(state);
    outcome_list outcomes = {0};
    failure why;
    bool done = false;
    uint32_t most_ways = solver_only_recalls(work) ? STOPPED_MOST_OUTCOMES : PLAN_MOST_STEPS;
    if (!outcomes_find(work->game, state, most_ways, &outcomes, &why)) {
        work->recalls += most_ways;
        done = why.status == OUTS_LIMIT && plan_end(step, PLAN_CUT);
    } else if (is_decided && are_all_won(&outcomes, state)) {
        done = plan_end(step, PLAN_WIN);
    } else if (outcomes.count > 1) {
        done = follow_outcomes(plan, step, &outcomes, state, so_far);
    } else {
        outcome_unpack(outcomes.items, state);
        done = follow(plan, step, state, so_far);
    }
    outcomes_clear(&outcomes);
    return done;
}

typedef struct weighed_pick {
    uint32_t branch, weight;
    odds_range odds;
} weighed_pick;

static int compare_picks(const void *first, const void *second)
{
    const weighed_pick *one = first;
    const weighed_pick *other = second;
    int order = mpq_cmp(other->odds.lower, one->odds.lower);
    return order ? order : (int)one->branch - (int)other->branch;
}

static bool follow_pick(planner *plan, plan_step *step, const board_state *waiting,
                        const weighed_pick *pick, progress so_far)
{
    board_solver *work = plan->work;
    mpq_set(step->odds, pick->odds.lower);
    step->kind = PLAN_PICK;
    board_state *state = malloc(sizeof *state);
    if (!state) {
        return false;
    }
    text words = {0};
    board_state_copy(state, waiting);
    board_advance(work->game, state, &work->wait);
    wording_add_branch(&words, state, &work->wait, pick->branch);
    step->card = wait_card(&work->wait, pick->branch)->name;
    step->number = pick->branch;
    bool done = set_detail(step, PLAN_PICK, state, &words);
    if (done) {
        ((plan_detail *)step->detail)->branch = pick->branch;
        board_answer(state, pick->branch);
        done = mpq_sgn(step->odds) > 0 ? follow_started(plan, step, state, so_far)
                                       : plan_end(step, PLAN_LOSS);
    }
    free(state);
    return done;
}

/* The words of "any card" are the names of the cards that it leaves out. */
static bool leave_out(plan_step *any, const char *name)
{
    text names = {0};
    text_printf(&names, "%s%s%s", any->words ? any->words : "", any->words ? " or " : "", name);
    free(any->words);
    any->words = text_take(&names);
    return any->words != NULL;
}

/* Joins the last picks as "any card". The `unlisted` ones must fit that line too, or be named. */
static bool join_picks(planner *plan, plan_step *step, const board_state *waiting,
                       const weighed_pick *unlisted, uint32_t count, progress so_far)
{
    plan_join_last(step);
    plan_step *any = &step->next[step->next_count - 1];
    if (any->kind != PLAN_OTHERWISE) {
        return true;
    }
    free(any->words);
    any->words = NULL;
    bool done = true;
    for (uint32_t i = 0; done && i < count && mpq_sgn(any->odds) > 0; i++) {
        plan_step *own = plan_new();
        done = own && follow_pick(plan, own, waiting, &unlisted[i], so_far) &&
               (plan_same_sequel(own, any) || leave_out(any, own->card));
        plan_free(own);
    }
    return done;
}

/* Puts the picks in order of preference, and gives a step to each but the last few, which are never
 * the best on offer. `options` holds them all. */
static bool rank_picks(plan_step *step, weighed_pick *picks, uint32_t count, offer *options)
{
    qsort(picks, count, sizeof *picks, compare_picks);
    if (!plan_add_steps(step, count - options->shown + 1)) {
        return false;
    }
    mpq_t rest;
    mpq_init(rest);
    mpq_set_ui(rest, 1, 1);
    for (uint32_t i = 0; i < step->next_count; i++) {
        mpq_ptr chance = step->next[i].chance;
        mpq_set(chance, rest);
        offer_strike_out(options, picks[i].weight);
        offer_chance_of_rest(options, rest);
        mpq_sub(chance, chance, rest);
        mpq_set(step->next[i].odds, picks[i].odds.lower);
    }
    mpq_clear(rest);
    return true;
}

/* Where all are on offer, the odds of the others don't matter, and may be far harder to find. */
static bool weigh_picks(planner *plan, const plan_step *step, const board_state *waiting,
                        weighed_pick *picks, uint32_t count, uint32_t shown)
{
    board_solver *work = plan->work;
    uint32_t best = count;
    line_finder finder = {work, plan->root->seen, step->odds};
    bool done = count > shown || line_choose(&finder, waiting, count, &best);
    if (best < count) {
        mpq_set(picks[best].odds.lower, step->odds);
    }
    for (uint32_t i = 0; done && best == count && i < count; i++) {
        board_state_copy(&work->trial, waiting);
        board_answer(&work->trial, i);
        done = solver_weigh(work, plan->root, &work->trial, &picks[i].odds);
    }
    return done;
}

static bool follow_picks(planner *plan, plan_step *step, const board_state *waiting,
                         const weighed_pick *picks, uint32_t count, progress so_far)
{
    uint32_t taken = step->next_count;
    progress next = {so_far.forks + (taken > 1), 0};
    plan->forks += taken > 1;
    bool done = true;
    for (uint32_t i = 0; done && i < taken; i++) {
        next.chance = so_far.chance * mpq_get_d(step->next[i].chance);
        done = follow_pick(plan, &step->next[i], waiting, &picks[i], next);
    }
    return done &&
           (taken == 1 || join_picks(plan, step, waiting, picks + taken, count - taken, next));
}

static bool follow_offer(planner *plan, plan_step *step, board_state *state, progress so_far)
{
    board_solver *work = plan->work;
    board_advance(work->game, state, &work->wait);
    uint32_t count = work->wait.count;
    offer options = {.shown = work->wait.shown};
    if (count > options.shown && is_far(plan, state, so_far)) {
        return plan_end(step, PLAN_CUT);
    }
    weighed_pick *picks = malloc(count * sizeof *picks);
    if (!picks) {
        return false;
    }
    bool done = true;
    for (uint32_t i = 0; i < count; i++) {
        picks[i] = (weighed_pick){.branch = i, .weight = wait_weight(&work->wait, i)};
        odds_range_init(&picks[i].odds);
        done = done && offer_add(&options, picks[i].weight);
    }
    done = done && weigh_picks(plan, step, state, picks, count, options.shown) &&
           rank_picks(step, picks, count, &options) &&
           (keeps_fork(plan, step) ? follow_picks(plan, step, state, picks, count, so_far)
                                   : plan_end(step, PLAN_CUT));
    for (uint32_t i = 0; i < count; i++) {
        odds_range_clear(&picks[i].odds);
    }
    free(picks);
    return done;
}

/* `kind` is PLAN_OUTCOME or PLAN_PICK. */
static bool add_any(planner *plan, plan_step **step, plan_kind kind)
{
    if (!add_step(plan, step)) {
        return false;
    }
    (*step)->kind = PLAN_OTHERWISE;
    (*step)->number = kind;
    return true;
}

static bool add_any_pick(planner *plan, plan_step **step)
{
    harmful_cards avoided;
    restriction_gets_blank(&plan->work->notes, &plan->work->wait, &avoided);
    bool done = add_any(plan, step, PLAN_PICK);
    for (uint32_t i = 0; done && i < avoided.count; i++) {
        done = leave_out(*step, avoided.cards[i]->name);
    }
    return done;
}

/* If the hand wins whatever cards come, the plan need not fork on them. */
static bool add_line_for_any_cards(planner *plan, plan_step *step, board_state *state,
                                   const move_line *line)
{
    board_wait *wait = &plan->work->wait;
    bool done = true;
    restriction_blank_deck(state, &plan->work->notes);
    for (uint32_t i = 0; done && i < line->count; i++) {
        int32_t deck_size = board_deck_size(state, YOU);
        bool has_forked = false;
        done = add_move(plan, &step, state, line->moves[i]);
        board_start_move(state, line->moves[i]);
        while (done && board_advance(plan->work->game, state, wait)) {
            done = wait->kind != WAIT_OFFER || add_any_pick(plan, &step);
            has_forked = true;
            restriction_answer(RESTRICTION_BLANKS, state, wait, 0);
        }
        has_forked |= board_deck_size(state, YOU) != deck_size;
        if (done && has_forked && step->kind == PLAN_MOVE && state->result == RESULT_OPEN) {
            done = add_any(plan, &step, PLAN_OUTCOME);
        }
    }
    return done && plan_end(step, PLAN_WIN);
}

static bool follow_line(planner *plan, plan_step *step, board_state *state, const move_line *line,
                        progress so_far)
{
    for (uint32_t i = 0; i < line->count; i++) {
        if (!add_move(plan, &step, state, line->moves[i])) {
            return false;
        }
        board_start_move(state, line->moves[i]);
        if (i + 1 < line->count) {
            board_advance(plan->work->game, state, &plan->work->wait);
        }
    }
    bool is_whole = line->count > 0 && line->count < LINE_MOST_MOVES;
    return is_whole ? follow_started(plan, step, state, so_far) : plan_end(step, PLAN_CUT);
}

/* Adds what comes after `step`, whose odds are set. It uses `state` up. */
static bool follow(planner *plan, plan_step *step, board_state *state, progress so_far)
{
    if (mpq_sgn(step->odds) == 0 || state->result != RESULT_OPEN) {
        return plan_end(step, mpq_sgn(step->odds) > 0 && state->result == RESULT_WIN ? PLAN_WIN
                                                                                     : PLAN_LOSS);
    }
    if (is_spent(plan)) {
        return plan_end(step, PLAN_CUT);
    }
    if (state->frame_count > 0) {
        return follow_offer(plan, step, state, so_far);
    }
    move_line line;
    line_finder finder = {plan->work, plan->root->seen, step->odds};
    return line_find(&finder, state, &line) &&
           (line.for_any_cards ? add_line_for_any_cards(plan, step, state, &line)
                               : follow_line(plan, step, state, &line, so_far));
}

bool solver_plan(board_solver *work, const survey *from, mpq_srcptr odds, plan_step **plan)
{
    board_state *state = malloc(sizeof *state);
    *plan = plan_new();
    bool done = state && *plan;
    if (done) {
        board_state_copy(state, from->position);
        state->unknown_card = NULL;
        mpq_set((*plan)->odds, odds);
        done =
            follow(&(planner){.work = work, .root = from}, *plan, state, (progress){.chance = 1});
    }
    free(state);
    return done;
}
