#include "cards/valuer.h"

#include "cards/rules/zones.h"

void odds_range_init(odds_range *odds)
{
    mpq_init(odds->lower);
    mpq_init(odds->upper);
    mpq_set_ui(odds->upper, 1, 1);
}

void odds_range_copy(odds_range *to, const odds_range *from)
{
    mpq_set(to->lower, from->lower);
    mpq_set(to->upper, from->upper);
}

void odds_range_clear(odds_range *odds)
{
    mpq_clear(odds->lower);
    mpq_clear(odds->upper);
}

bool valuer_init(valuer *made, const game *rules, const solve_options *options,
                 const odds_range *headline, failure *why)
{
    *made = (valuer){.rules = rules,
                     .options = options,
                     .headline = headline,
                     .started = clock_seconds(),
                     .why = why};
    bool is_free = false;
    if (!free_game_init(&made->closed, rules, &options->watcher, &is_free, why)) {
        return false;
    }
    if (is_free) {
        return true;
    }
    int32_t cards = rules->start->hand_size + deck_left(rules->start);
    if (cards > SEARCH_MOST_CARDS) {
        return fail_limit(
            why,
            "the hand and the deck hold %d cards; the limit is %d, or %d where no choice matters",
            cards, SEARCH_MOST_CARDS, NO_CHOICE_MOST_CARDS);
    }
    made->searching = search_new(rules, options, headline);
    return made->searching || fail_memory(why);
}

void valuer_clear(valuer *gone)
{
    search_free(gone->searching);
    free_game_clear(&gone->closed);
}

/* The first odds are always found; the time limit ends only a long series of them. */
static bool solve_closed(valuer *values, const goal *solved)
{
    if (solved->waits == FLOW_WON) {
        mpq_set_ui(solved->odds->lower, 1, 1);
    } else if (solved->odds != values->headline &&
               clock_seconds() - values->started > values->options->max_seconds) {
        values->closed_stop = SOLVE_OUT_OF_TIME;
        return true;
    } else if (solved->odds != values->headline && watch_cancelled(&values->options->watcher)) {
        values->closed_stop = SOLVE_CANCELLED;
        return true;
    } else if (!free_game_odds(&values->closed, solved->from, solved->odds->lower, NULL,
                               values->why)) {
        return false;
    }
    mpq_set(solved->odds->upper, solved->odds->lower);
    return true;
}

bool valuer_solve(valuer *values, const goal *solved)
{
    if (values->searching) {
        return search_solve(values->searching, solved, 1, NULL) || fail_memory(values->why);
    }
    return values->closed_stop || solve_closed(values, solved);
}

bool valuer_solve_plays(valuer *values, const goal *root, const goal *plays, uint32_t count)
{
    if (values->searching && count > 0) {
        return search_solve(values->searching, plays, count, root->odds) ||
               fail_memory(values->why);
    }
    bool solved = valuer_solve(values, root);
    for (uint32_t i = 0; i < count; i++) {
        odds_range_copy(plays[i].odds, root->odds);
    }
    return solved;
}

solve_stop valuer_stop(const valuer *values)
{
    return values->searching ? search_stop(values->searching) : values->closed_stop;
}
