/* The plan follows real cards under the plain rules; only the odds come from the tuned methods. */
#include "cards/counted/solver/planner.h"

#include <stdlib.h>

#include "cards/counted/rules/rules.h"
#include "cards/counted/rules/zones.h"

enum { PLAN_MOST_STEPS = 20000, PLAN_MOST_LENGTH = 200 };

typedef struct planner {
    valuer *values;
    const game *rules;
    uint32_t steps;
} planner;

/* How far a line has come. */
typedef struct line {
    uint32_t length;
    uint32_t chances;
    double chance;
    bool sure; /* it wins whatever is drawn, and its deck has been turned into placeholders */
} line;

static bool is_stopped(const planner *work)
{
    return valuer_stop(work->values) != SEARCH_FINISHED;
}

static bool is_one(const mpq_t odds)
{
    return mpq_cmp_ui(odds, 1, 1) == 0;
}

static bool find_odds(planner *work, const turn_state *from, flow waits, mpq_t odds)
{
    odds_range range;
    odds_range_init(&range);
    goal asked = goal_at(from, waits, &range);
    bool found = valuer_solve(work->values, &asked);
    mpq_swap(odds, range.lower);
    odds_range_clear(&range);
    return found;
}

static flow take(const planner *work, const turn_state *now, const branch *way, turn_state *after)
{
    uint64_t steps = 0;
    state_copy(work->rules, after, now);
    return rules_take(work->rules, after, way, &steps);
}

static bool name_step(const planner *work, const turn_state *now, const branch *way, flow waits,
                      plan_step *step)
{
    const card *source = way->kind == NO_KIND ? NULL : work->rules->kinds[way->kind].source;
    step->kind = waits == FLOW_WORST ? PLAN_WORST : way->what;
    step->card = source ? source->name : NULL;
    step->number = (uint32_t)way->number;
    step->nameless = !step->card && step->kind != PLAN_MISSILE;
    if (way->what == PLAN_OPTION) {
        text words = {0};
        effects_describe(&words, &work->rules->ops[now->at].source->branches[way->number - 1]);
        step->words = text_take(&words);
        return step->words || fail_memory(work->values->why);
    }
    return true;
}

static bool follow(planner *work, plan_step *step, turn_state *now, flow waits, line so_far);

/* Whether the state is still a certain win; if so it replaces `now`. */
static bool keep_if_certain(planner *work, turn_state *now, const turn_state *trial, flow waits,
                            bool *kept)
{
    mpq_t odds;
    mpq_init(odds);
    bool found = find_odds(work, trial, waits, odds);
    *kept = found && is_one(odds);
    if (*kept) {
        state_copy(work->rules, now, trial);
    }
    mpq_clear(odds);
    return found;
}

/* If the hand wins whatever is drawn, the plan need not branch on draws, nor play spare cards. Only
 * a deck that nothing looks into is hidden like this, so each step that is left can be followed. */
static bool strip_to_sure_win(planner *work, turn_state *now, flow waits, turn_state *trial,
                              bool *sure)
{
    const game *rules = work->rules;
    bool hidden = !rules->sees_hand && !rules->sees_deck && rules->turn->find_count == 0 &&
                  !(rules->traits & (EFFECT_SHOWS | EFFECT_STACKS | EFFECT_SEES_TAG));
    state_copy(rules, trial, now);
    for (int32_t i = 0; hidden && i < rules->all_kinds; i++) {
        if (rules->kinds[i].placeholder != NO_KIND && rules->kinds[i].placeholder != i) {
            deck_replace(rules, trial, i, rules->kinds[i].placeholder);
        }
    }
    bool done = !hidden || keep_if_certain(work, now, trial, waits, sure);
    for (int32_t i = 0; done && *sure && i < rules->all_kinds; i++) {
        const kind *spare = &rules->kinds[i];
        bool dropped = spare->playable && (spare->power || spare->placeholder != NO_KIND);
        while (done && dropped && now->cells[rules->hand + i] > 0) {
            state_copy(rules, trial, now);
            trial->cells[rules->hand + i]--;
            if (!spare->power) {
                trial->cells[rules->hand + spare->placeholder]++;
            }
            done = keep_if_certain(work, now, trial, waits, &dropped);
        }
    }
    return done;
}

/* Among equal plays, one that wins at once reads best, and then one that draws. */
static int32_t appeal(const game *rules, const branch *way, flow result)
{
    if (result == FLOW_WON) {
        return 2;
    }
    return way->what == PLAN_PLAY && rules->kinds[way->kind].ahead.traits & EFFECT_FETCHES;
}

static bool follow_choice(planner *work, plan_step *step, const turn_state *now, flow waits,
                          line so_far, branch *ways, turn_state *after)
{
    uint32_t count = rules_offer(work->rules, now, ways);
    if (!plan_add_steps(step, 1)) {
        return fail_memory(work->values->why);
    }
    plan_step *next = step->next;
    for (int32_t wanted = 2; wanted >= 0; wanted--) {
        for (uint32_t i = 0; i < count && !is_stopped(work); i++) {
            flow result = take(work, now, &ways[i], after);
            if (appeal(work->rules, &ways[i], result) != wanted) {
                continue;
            }
            if (work->values->method == METHOD_CLOSED_FORM) {
                mpq_set(next->odds, step->odds); /* no choice matters */
            } else if (!find_odds(work, after, result, next->odds)) {
                return false;
            }
            if (mpq_equal(next->odds, step->odds)) {
                return name_step(work, now, &ways[i], waits, next) &&
                       follow(work, next, after, result, so_far);
            }
        }
    }
    return true;
}

static bool follow_chance(planner *work, plan_step *step, const turn_state *now, line so_far,
                          branch *ways, turn_state *after)
{
    uint32_t count = rules_offer(work->rules, now, ways);
    uint32_t total = 0;
    for (uint32_t i = 0; i < count; i++) {
        total += (uint32_t)ways[i].weight;
    }
    bool done = plan_add_steps(step, count) || fail_memory(work->values->why);
    for (uint32_t i = 0; done && i < count && !is_stopped(work); i++) {
        plan_step *next = &step->next[i];
        line further = so_far;
        further.chances += count > 1 && !so_far.sure;
        further.chance *= (double)ways[i].weight / total;
        mpq_set_ui(next->chance, (uint32_t)ways[i].weight, total);
        mpq_canonicalize(next->chance);
        flow result = take(work, now, &ways[i], after);
        done = name_step(work, now, &ways[i], FLOW_CHANCE, next) &&
               find_odds(work, after, result, next->odds) &&
               follow(work, next, after, result, further);
    }
    if (done && !is_stopped(work)) {
        plan_gather(step);
    }
    return done;
}

static plan_kind ending_of(const planner *work, const plan_step *step, flow waits, line so_far)
{
    const solve_options *options = work->values->options;
    if (waits == FLOW_WON || mpq_sgn(step->odds) == 0) {
        return waits == FLOW_WON ? PLAN_WIN : PLAN_LOSS;
    }
    bool far = so_far.chances >= options->plan_depth || so_far.chance < options->plan_least_chance;
    bool cut = so_far.length >= PLAN_MOST_LENGTH || work->steps >= PLAN_MOST_STEPS ||
               (waits == FLOW_CHANCE && far && !so_far.sure);
    return cut ? PLAN_CUT : PLAN_START;
}

/* Adds what comes after `step`, whose odds are set. */
static bool follow(planner *work, plan_step *step, turn_state *now, flow waits, line so_far)
{
    if (is_stopped(work)) {
        return true;
    }
    work->steps++;
    so_far.length++;
    turn_state *after = malloc(work->rules->state_size);
    branch *ways = calloc(work->rules->most_branches, sizeof *ways);
    bool done = (after && ways) || fail_memory(work->values->why);
    if (done && !so_far.sure && waits != FLOW_WON && is_one(step->odds) && now->playing == 0) {
        done = strip_to_sure_win(work, now, waits, after, &so_far.sure);
    }
    plan_kind ending = ending_of(work, step, waits, so_far);
    if (done && ending != PLAN_START) {
        done = plan_end(step, ending) || fail_memory(work->values->why);
    } else if (done && waits == FLOW_CHANCE) {
        done = follow_chance(work, step, now, so_far, ways, after);
    } else if (done) {
        done = follow_choice(work, step, now, waits, so_far, ways, after);
    }
    free(after);
    free(ways);
    return done;
}

bool plan_build(valuer *values, const goal *from, plan_step **plan)
{
    planner work = {.values = values, .rules = values->rules};
    plan_step *root = plan_new();
    turn_state *now = malloc(work.rules->state_size);
    bool built = (root && now) || fail_memory(values->why);
    if (built) {
        state_copy(work.rules, now, from->from);
        mpq_set(root->odds, from->odds->lower);
        built = follow(&work, root, now, (flow)from->kind, (line){.chance = 1});
    }
    if (built && !is_stopped(&work)) {
        *plan = root;
    } else {
        plan_free(root);
    }
    free(now);
    return built;
}
