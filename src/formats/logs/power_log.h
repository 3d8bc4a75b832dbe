/* Power.log, the game's own log. A line is "D 08:45:37.98 GameState.DebugPrintPower() - ...". */
#ifndef OUTS_FORMATS_LOGS_POWER_LOG_H
#define OUTS_FORMATS_LOGS_POWER_LOG_H

#include "core/text.h"
#include "formats/logs/player_names.h"

enum { LOG_LONGEST_LINE = 1 << 20 };

/* Lines that were passed over for one reason. */
typedef struct line_run {
    uint64_t first, count;
} line_run;

/* Set `follower`, and start the rest as 0. */
typedef struct power_log {
    log_follower *follower;
    text unfinished;     /* the start of a line whose end is in the next piece */
    uint64_t game_lines; /* those that the game wrote */
    line_run foreign;    /* those that it did not */
    line_run headless;   /* those of a game whose start is missing */
    player_names names;
    char chooser[LOG_NAME_SIZE]; /* the player whose opening hand is being listed */
    log_action option;           /* the option whose parts are being listed */
    bool option_allowed, part_allowed;
} power_log;

void power_log_clear(power_log *log);
bool power_log_feed(power_log *log, const char *bytes, size_t length);
bool power_log_finish(power_log *log);

#endif
