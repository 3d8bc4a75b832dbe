/* Which kind of round comes next. Each kind has a share of the states, and each sweep that gets to
 * its end is followed by one with more effort. */
#ifndef OUTS_SEARCH_SCHEDULE_H
#define OUTS_SEARCH_SCHEDULE_H

#include "search/game.h"

typedef enum round_kind {
    ROUND_FULL,    /* goes all out for the exact odds */
    ROUND_LIKELY,  /* a sweep of every choice, but only of the likelier chances */
    ROUND_NARROW,  /* a sweep of the first choices and few forks, for the lower bound */
    ROUND_HOPEFUL, /* a sweep that takes the forks beyond its effort for wins, for the upper one */
    ROUND_KINDS
} round_kind;

enum { FULL_EFFORT = 255 };

/* A narrow sweep's effort is its breadth. A line spends that on its forks, by their width, and on
 * each choice that it passes over. */
enum {
    BREADTH_OF_A_WIDE_FORK = 4,
    BREADTH_OF_A_CHOICE = 2,
    FIRST_BREADTH = 1 + BREADTH_OF_A_WIDE_FORK
};

typedef struct round_plan {
    round_kind kind;
    uint8_t effort;
    bool seeks_wins; /* it starts from the rare chances, where wins are, and not from the blanks */
} round_plan;

typedef struct schedule {
    const search_game *game;
    uint64_t spent;
    uint64_t spent_on[ROUND_KINDS];
    uint32_t efforts[ROUND_KINDS];
    uint32_t full_rounds;
} schedule;

schedule schedule_start(const search_game *game);

round_plan schedule_next(const schedule *rounds, bool bounds_are_close);

/* A round has `finished` if it got to its end within its `states`. */
void schedule_record(schedule *rounds, round_plan played, uint64_t states, bool finished);

#endif
