/* Follows the games of a log. Both forms of log tell of the same events, so each form's parser only
 * turns its text into the calls below. A call that fails has filled `why`. */
#ifndef OUTS_FORMATS_LOGS_FOLLOWER_H
#define OUTS_FORMATS_LOGS_FOLLOWER_H

#include "formats/logs/game.h"

/* Borrows a game that has ended. Returning false stops the reading. */
typedef bool log_game_callback(void *context, json_t *game, failure *why);

/* Set the first four members, and start the rest as 0. */
typedef struct log_follower {
    bool with_moves;
    log_game_callback *take_game;
    void *context;
    json_t *warnings; /* borrowed */

    failure *why;
    uint64_t line;      /* which the parser keeps up */
    uint64_t stated_at; /* the line of the last opening statement */
    uint64_t games_given;
    log_game game;         /* its `line` is 0 outside a game */
    log_game earlier;      /* one that broke off, until it is clear whether `game` takes it up */
    bool opening;          /* the log is still stating the entities that the game starts with */
    log_entity *described; /* the entity that bare tags belong to, or NULL */
    uint32_t depth;        /* of blocks */
} log_follower;

typedef enum log_statement {
    ENTITY_STATED, /* in full, in place of all that was known */
    ENTITY_SHOWN,  /* turned face up, or turned into another card */
} log_statement;

void follower_clear(log_follower *follower);
void follower_warn(log_follower *follower, const char *format, ...) PRINTF_LIKE(2, 3);

/* False outside a game, and in one that is skipped: events then need no parsing. */
static inline bool follower_listens(const log_follower *follower)
{
    return follower->game.line > 0 && (follower->opening || !follower->game.other_mode);
}

bool follower_begin_game(log_follower *follower);
bool follower_end_log(log_follower *follower);

/* Each of these two starts a description, which bare tags then add to. */
bool follower_player(log_follower *follower, int32_t id, int32_t number, log_span account);
bool follower_entity(log_follower *follower, log_statement kind, int32_t id, log_span card);
bool follower_tag(log_follower *follower, log_tag tag, int32_t value);

/* Anything that is neither a description nor a bare tag: ends the game's opening statement. */
bool follower_event(log_follower *follower);

bool follower_change(log_follower *follower, int32_t id, log_tag tag, int32_t value);
bool follower_hide(log_follower *follower, int32_t id);
bool follower_begin_block(log_follower *follower, int32_t type, log_action action);
bool follower_end_block(log_follower *follower);
bool follower_list_options(log_follower *follower);
bool follower_option(log_follower *follower, log_action option, bool allowed);

/* The player has chosen a move, and this part of it: from 0, or -1 for none. */
void follower_send_option(log_follower *follower, int32_t sub_option);
bool follower_pick(log_follower *follower, int32_t id);

#endif
