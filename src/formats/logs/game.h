/* One game of a log, and what is said of it once it is over. */
#ifndef OUTS_FORMATS_LOGS_GAME_H
#define OUTS_FORMATS_LOGS_GAME_H

#include "formats/logs/turns.h"

enum { LOG_NAME_SIZE = 128 };

typedef struct log_player {
    char name[LOG_NAME_SIZE]; /* as the log spells it, which may not be UTF-8; or empty */
    char account[48];         /* only to know the game again after a reconnect */
    bool is_computer;
    const char *class_name;
    json_t *list; /* {card: count}, where a replay states the deck; or NULL */
} log_player;

/* Start it as {0}. */
typedef struct log_game {
    uint64_t line;
    int32_t build, format;
    const char *other_mode; /* why it is skipped, or NULL */
    log_player players[2];
    log_table table;
    log_turns turns;
} log_game;

void log_game_clear(log_game *game);

bool log_game_is_over(const log_game *game);

/* Whether `later`, of which only the opening statement has been read, takes up `earlier` again. */
bool log_game_resumes(const log_game *later, const log_game *earlier);

/* Moves what `earlier` knows into `later`. */
bool log_game_resume(log_game *later, log_game *earlier, failure *why);

/* After the opening statement: notes the starting decks, the classes and the mode. */
void log_game_survey(log_game *game);

/* The game as cards.log gives it. Call it once. NULL on failure. */
json_t *log_game_finish(log_game *game, uint64_t number, failure *why);

#endif
