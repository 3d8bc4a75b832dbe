/* A user's log, read a game at a time. */
#ifndef OUTS_CLI_LOG_FILE_H
#define OUTS_CLI_LOG_FILE_H

#include "command.h"
#include "formats/logs/reader.h"

/* Set the first three members, and start the rest as 0. */
typedef struct log_file {
    log_game_callback *take_game;
    void *context;
    json_t *warnings;  /* borrowed */
    bool enough;       /* set by `take_game`, which then gets no more games */
    double start;      /* when the reading began */
    double share_read; /* 0 where the size is not known */
} log_file;

/* Shows progress. Ctrl-C ends the reading with a limit. */
bool log_file_read(invocation *call, const char *path, log_file *file);

/* The value of --game-number; 0 if it was not given. */
bool log_file_game_number(invocation *call, uint32_t *number);

/* Refuses that number, in a log that holds `games`. */
bool log_file_lacks_game(invocation *call, uint32_t number, uint64_t games);

#endif
