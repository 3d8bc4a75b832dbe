#include "search/schedule.h"

enum { STATES_PER_LIKELY_STATE = 8 };

/* Many turns are solved within so many states, and have no use for an upper bound on the way. */
enum { EARLY_STATES = 2000 };

/* A hopeful sweep with so much effort is nearly a full search, so from there the effort doubles. */
enum { HOPEFUL_STEP = 2, LAST_HOPEFUL_STEP = 32 };

schedule schedule_start(const search_game *game)
{
    return (schedule){.game = game,
                      .efforts = {[ROUND_FULL] = FULL_EFFORT,
                                  [ROUND_LIKELY] = 1,
                                  [ROUND_NARROW] = FIRST_BREADTH,
                                  [ROUND_HOPEFUL] = 1}};
}

static uint64_t share_of_likely_sweeps(const schedule *rounds, bool bounds_are_close)
{
    uint64_t spent = rounds->spent;
    uint64_t share = spent / (rounds->efforts[ROUND_LIKELY] == 1 ? 2 : STATES_PER_LIKELY_STATE);
    uint64_t patience = rounds->game->states_to_give_up;
    bool gives_up = patience > 0 && spent > patience && !bounds_are_close;
    return share + (gives_up ? (spent - patience) / 4 * 3 : 0);
}

static bool is_owed(const schedule *rounds, round_kind kind, uint64_t share)
{
    return rounds->spent_on[kind] < share && rounds->efforts[kind] < FULL_EFFORT;
}

static round_kind next_kind(const schedule *rounds, bool bounds_are_close)
{
    if (!rounds->game->trusts_priority) {
        uint64_t share = share_of_likely_sweeps(rounds, bounds_are_close);
        return is_owed(rounds, ROUND_LIKELY, share) ? ROUND_LIKELY : ROUND_FULL;
    }
    uint64_t early = rounds->spent < EARLY_STATES ? rounds->spent : EARLY_STATES;
    uint64_t late = rounds->spent - early;
    if (is_owed(rounds, ROUND_NARROW, early / 3 * 2 + late / 2)) {
        return ROUND_NARROW;
    }
    return is_owed(rounds, ROUND_HOPEFUL, late / 3) ? ROUND_HOPEFUL : ROUND_FULL;
}

round_plan schedule_next(const schedule *rounds, bool bounds_are_close)
{
    round_kind kind = next_kind(rounds, bounds_are_close);
    return (round_plan){.kind = kind,
                        .effort = (uint8_t)rounds->efforts[kind],
                        .seeks_wins = kind == ROUND_NARROW ||
                                      (kind == ROUND_FULL && rounds->full_rounds % 2 == 0)};
}

void schedule_record(schedule *rounds, round_plan played, uint64_t states, bool finished)
{
    uint32_t *effort = &rounds->efforts[played.kind];
    rounds->spent += states;
    rounds->spent_on[played.kind] += states;
    rounds->full_rounds += played.kind == ROUND_FULL;
    if (!finished) {
        return;
    }
    if (played.kind == ROUND_LIKELY) {
        *effort += 1;
    } else if (played.kind == ROUND_NARROW) {
        *effort += BREADTH_OF_A_WIDE_FORK;
    } else if (played.kind == ROUND_HOPEFUL) {
        *effort += *effort < LAST_HOPEFUL_STEP ? HOPEFUL_STEP : *effort;
    }
}
