/* Exact expectimax for any game of game.h. A search remembers states from call to call, and all its
 * calls share one budget. docs/internals/search.md describes the method. */
#ifndef OUTS_SEARCH_SEARCH_H
#define OUTS_SEARCH_SEARCH_H

#include "core/watch.h"
#include "search/game.h"
#include "search/odds_range.h"

typedef struct searcher searcher;

typedef struct search_budget {
    uint64_t max_states; /* UINT64_MAX for no limit */
    double max_seconds;
    uint64_t max_megabytes;
    watch watcher; /* progress, cancelling and threads */
} search_budget;

#define SEARCH_USUAL_BUDGET                                                                        \
    {                                                                                              \
        .max_states = UINT64_MAX, .max_seconds = 60, .max_megabytes = 2048                         \
    }

typedef enum search_stop {
    SEARCH_FINISHED,
    SEARCH_OUT_OF_STATES,
    SEARCH_OUT_OF_TIME,
    SEARCH_OUT_OF_MEMORY, /* max_megabytes */
    SEARCH_TOO_DEEP,      /* a line was longer than the search or the game can follow */
    SEARCH_CANCELLED
} search_stop;

/* A state, and the bounds to tighten on its odds. */
typedef struct search_goal {
    const void *from;
    node_kind kind;
    odds_range *odds;
    /* Unless it is NULL, the work ends once it is known whether the odds are at least this high. */
    mpq_srcptr wanted;
} search_goal;

/* Unless `best` is NULL, gives it the bounds of the best of the goals. */
void search_settle_best(const search_goal *goals, uint32_t count, odds_range *best);

/* Sets `odds` to less than any that a search can hold but 0, to ask whether a win is possible. */
void search_least_odds(mpq_t odds);

/* NULL if memory ran out. It borrows the game's rules and `headline`, which it reports as its
 * progress. */
searcher *search_new(const search_game *played, const search_budget *budget,
                     const odds_range *headline);
void search_free(searcher *gone);

/* Works until every goal is exact or the search stops. Unless `best` is NULL, it keeps the bounds
 * of the best of them. False if memory ran out. */
bool search_solve(searcher *run, const search_goal *goals, uint32_t count, odds_range *best);

/* Tightens a goal's bounds by what the search knows already, even if it has stopped. */
bool search_recall(searcher *run, const search_goal *goal);

/* Likewise, with a search of at most so many states. */
bool search_try(searcher *run, const search_goal *goal, uint64_t states);

/* The parts of an answer take ever longer turns, so that a hard one leaves the others some of the
 * budget. The odds of the position itself get several turns for each of another part. */
typedef struct search_turn {
    uint64_t states; /* for one part; 0 lets it go on to its end */
    bool wants_more; /* some part has used its turn up */
} search_turn;

enum { SEARCH_TURNS_FOR_THE_ODDS = 4 };

/* Moves on, once all the parts have had the turn; false after the last. That one has no limit, so
 * it tells why a part is left open, and takes what the memo knows. */
bool search_next_turn(search_turn *turn, search_stop stop);

/* Like search_solve, within one of the turn's `shares`. Goals that can never be settled stop the
 * search only in a turn with no limit, so that others may have theirs. */
bool search_take_turn(searcher *run, search_turn *turn, uint32_t shares, const search_goal *goals,
                      uint32_t count, odds_range *best);

/* Lets a search that has stopped go on for so many states, whatever `max_states` says. If time
 * stopped it, all its grants together get a tenth more of that. One that has not stopped keeps its
 * budget, with so many states added. */
void search_grant(searcher *run, uint64_t states);

search_stop search_stopped(const searcher *run);
uint64_t search_states(const searcher *run);

#endif
