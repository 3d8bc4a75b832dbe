#include "cards/counted/solver/valuer.h"

#include "cards/counted/pruning/pruned_game.h"
#include "cards/counted/rules/zones.h"
#include "cards/counted/solver/idle_turn.h"

static int32_t cards_in_play(const game *rules)
{
    return rules->start->hand_size + deck_left(rules->start);
}

static bool start_search(valuer *values, const search_budget *budget)
{
    if (cards_in_play(values->rules) > SEARCH_MOST_CARDS) {
        return fail_limit(
            values->why,
            "the hand and the deck hold %d cards; the limit is %d, or %d where no choice matters",
            cards_in_play(values->rules), SEARCH_MOST_CARDS, NO_CHOICE_MOST_CARDS);
    }
    search_game pruned = pruned_game(values->rules);
    values->method = METHOD_SEARCH;
    values->searching = search_new(&pruned, budget, values->headline);
    return values->searching || fail_memory(values->why);
}

static bool start_dig_or_search(valuer *values)
{
    const search_budget *budget = &values->options->budget;
    if (!digger_new(&values->digging, values->rules, budget, values->options->induces,
                    values->headline)) {
        return fail_memory(values->why);
    }
    values->method = METHOD_DIG;
    return values->digging || start_search(values, budget);
}

/* The general search can forget states and go on, so it takes over from a dig that fills memory. */
static bool search_goals(valuer *values, search_turn *turn, uint32_t shares, const goal *goals,
                         uint32_t count, odds_range *best)
{
    if (values->method == METHOD_DIG) {
        if (!digger_take_turn(values->digging, turn, shares, goals, count, best)) {
            return fail_memory(values->why);
        }
        if (digger_stopped(values->digging) != SEARCH_OUT_OF_MEMORY) {
            return true;
        }
        search_budget left = values->options->budget;
        values->dug_states = digger_states(values->digging);
        left.max_states -= values->dug_states;
        left.max_seconds = values->allowed.deadline - clock_seconds();
        digger_free(values->digging);
        values->digging = NULL;
        if (!start_search(values, &left)) {
            return false;
        }
    }
    return search_take_turn(values->searching, turn, shares, goals, count, best) ||
           fail_memory(values->why);
}

bool valuer_searches(const valuer *values)
{
    return values->method == METHOD_SEARCH || values->method == METHOD_DIG;
}

bool valuer_init(valuer *made, const game *rules, const solve_options *options,
                 const odds_range *headline, failure *why)
{
    *made = (valuer){.rules = rules, .options = options, .headline = headline, .why = why};
    made->allowed =
        (no_choice_budget){.deadline = clock_seconds() + options->budget.max_seconds,
                           .most_bytes = (double)options->budget.max_megabytes * 0x1p20};
    bool is_free = false;
    if (!free_game_init(&made->closed, rules, &options->budget.watcher, &is_free, why)) {
        return false;
    }
    made->method = is_free ? METHOD_CLOSED_FORM : METHOD_COUNT;
    return is_free || (cards_in_play(rules) <= NO_CHOICE_MOST_CARDS && turn_is_idle(rules)) ||
           start_dig_or_search(made);
}

void valuer_clear(valuer *gone)
{
    search_free(gone->searching);
    digger_free(gone->digging);
    free_game_clear(&gone->closed);
}

/* A series of quick counts ends at the limits too, though not before its first. */
static bool may_go_on(valuer *values, const goal *solved)
{
    if (!values->count_stop && solved->odds != values->headline) {
        values->count_stop = clock_seconds() > values->allowed.deadline ? SEARCH_OUT_OF_TIME
                             : watch_cancelled(&values->options->budget.watcher) ? SEARCH_CANCELLED
                                                                                 : SEARCH_FINISHED;
    }
    return !values->count_stop;
}

bool valuer_solve_closed(valuer *values, const turn_state *from, odds_range *odds,
                         odds_range *curve)
{
    if (values->count_stop ||
        free_game_odds(&values->closed, from, &values->allowed, odds, curve, values->why)) {
        return true;
    }
    values->count_stop = values->allowed.out_of_time     ? SEARCH_OUT_OF_TIME
                         : values->allowed.out_of_memory ? SEARCH_OUT_OF_MEMORY
                                                         : SEARCH_FINISHED;
    return values->count_stop != SEARCH_FINISHED;
}

bool valuer_solve(valuer *values, const goal *solved)
{
    return valuer_take_turn(values, &(search_turn){0}, 1, solved);
}

bool valuer_take_turn(valuer *values, search_turn *turn, uint32_t shares, const goal *solved)
{
    if (valuer_searches(values)) {
        return search_goals(values, turn, shares, solved, 1, NULL);
    }
    if (node_is_end(solved->kind)) {
        mpq_set_ui(solved->odds->lower, solved->kind == NODE_WON, 1);
        mpq_set_ui(solved->odds->upper, solved->kind != NODE_LOST, 1);
        return true;
    }
    if (!may_go_on(values, solved)) {
        return true;
    }
    if (values->method == METHOD_CLOSED_FORM) {
        return valuer_solve_closed(values, solved->from, solved->odds, NULL);
    }
    if (!idle_turn_odds(values->rules, solved->from, &values->options->budget,
                        solved->odds->lower)) {
        return start_dig_or_search(values) && valuer_take_turn(values, turn, shares, solved);
    }
    mpq_set(solved->odds->upper, solved->odds->lower);
    return true;
}

/* Where nothing is searched, no first play changes the odds: each is as good as any other in the
 * closed form, and in an idle turn a hand that must choose has already lost. */
bool valuer_solve_plays(valuer *values, search_turn *turn, const goal *root, const goal *plays,
                        uint32_t count)
{
    if (valuer_searches(values) && count > 0) {
        return search_goals(values, turn, 1, plays, count, root->odds);
    }
    bool solved = valuer_take_turn(values, turn, 1, root);
    for (uint32_t i = 0; i < count; i++) {
        odds_range_copy(plays[i].odds, root->odds);
    }
    return solved;
}

search_stop valuer_stop(const valuer *values)
{
    return values->searching ? search_stopped(values->searching)
           : values->digging ? digger_stopped(values->digging)
                             : values->count_stop;
}

uint64_t valuer_states(const valuer *values)
{
    return values->searching ? values->dug_states + search_states(values->searching)
           : values->digging ? digger_states(values->digging)
                             : 0;
}
