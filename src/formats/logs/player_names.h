/* Power.log calls a player by name, and a name may be used before the log says whose it is, or
 * change: an opponent is "UNKNOWN HUMAN PLAYER" at first, and a computer takes its hero's name. */
#ifndef OUTS_FORMATS_LOGS_PLAYER_NAMES_H
#define OUTS_FORMATS_LOGS_PLAYER_NAMES_H

#include "formats/logs/follower.h"

enum { MOST_WAITING_CHANGES = 256 };

/* The changes to a player who is not known yet. Start it as {0} in each game. */
typedef struct player_names {
    struct {
        char name[LOG_NAME_SIZE];
        log_tag tag;
        int32_t value;
    } waiting[MOST_WAITING_CHANGES];
    size_t waiting_count;
} player_names;

/* The log has shown that this is the name of player 1 or 2. */
bool player_names_learn(player_names *names, log_follower *follower, log_span name, int32_t number);

bool player_names_change(player_names *names, log_follower *follower, log_span name, log_tag tag,
                         int32_t value);

#endif
