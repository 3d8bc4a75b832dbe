/* The parts of an answer that tell a player where to aim. */
#ifndef OUTS_REQUEST_DARTS_ADVICE_H
#define OUTS_REQUEST_DARTS_ADVICE_H

#include "request/darts/player.h"

#define DART_EXTRA_KEYS "details", "map", "map_step", "try_bed"

typedef struct advice_extras {
    bool details;
    bool map;
    double map_step;
    bool tries;
    dart_bed tried;
} advice_extras;

/* Any rendering implies the details, and a picture the map. */
bool darts_read_extras(const asking *ask, advice_extras *extras);

/* One dart's choice, and how its costs become what the answer shows. */
typedef struct advised_dart {
    dart_outlook outlook;
    aim_node best;
    aim_node chosen;
    const char *unit; /* "visits", "darts", "finish", "points" or "win" */
    double best_worth;
    bool more_is_better;
} advised_dart;

/* `aim`, the `bed` that stands for it and the `offset` from that; and `target` if the player's bias
 * carries the dart on to another bed. */
void answer_aim(asking *ask, const board_radii *radii, board_point aim, dart_bed bed,
                dart_bed target);

/* The same, for the chosen aim. */
void answer_chosen_aim(asking *ask, const advised_dart *dart);

json_t *json_from_beds(asking *ask, const dart_bed *beds, size_t count);

/* `score`, `darts_left` and `visit_start`. */
void answer_state(asking *ask, dart_state state);

/* As `extras` asks: `words`, `where` and `alternatives`; `tried`; `map`. */
void answer_extras(asking *ask, const advice_extras *extras, const advised_dart *dart);

/* What comes after a dart: the best play in the visit's table, or else a strategy's advice, which
 * also reaches into the next visit. */
typedef struct later_advice {
    const visit_table *table;
    const held_strategy *held;
} later_advice;

/* `purpose`, `leaves`, `route` and `next`; and `standard` and `passes_up` where they apply. */
void answer_sequel(asking *ask, const later_advice *later, dart_state state, aim_node chosen);

#endif
