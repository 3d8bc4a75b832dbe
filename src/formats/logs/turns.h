/* The turns of one game, written down as they pass. */
#ifndef OUTS_FORMATS_LOGS_TURNS_H
#define OUTS_FORMATS_LOGS_TURNS_H

#include "formats/logs/moves.h"

enum { LOG_MOST_TURNS = 200, LOG_MOST_MOVES = 2000, LOG_MOST_OPTIONS = 10000 };

/* Start it as {0}. */
typedef struct log_turns {
    json_t *list; /* NULL while there are none */
    int32_t last_number;
    log_deeds deeds;

    /* The rest serves only where moves are wanted. */
    json_t *moves;     /* borrowed: the present turn's, or NULL between turns */
    json_t *open_move; /* borrowed: the last of those, until the position after it is known */
    int32_t played;    /* the card in hand that it plays, or 0 */
    int32_t picked;    /* the last card taken, which a log may tell twice */
    size_t move_count;
    log_action *options; /* what the game last offered */
    size_t option_count, option_capacity;
    bool options_listed;
    bool option_sent; /* older games tell a Choose One only in what the player sent */
    int32_t sent_option;
} log_turns;

void log_turns_clear(log_turns *turns);

/* The player can act for the first time in this turn. */
bool log_turns_begin(log_turns *turns, const log_table *table, bool with_moves, failure *why);

/* The game lists the legal moves anew, and then each one. A move with a Choose One option or a
 * target replaces the same move without, if that was the last one listed. */
void log_turns_list_options(log_turns *turns);
bool log_turns_add_option(log_turns *turns, log_action option, bool allowed, failure *why);

/* The player makes a move; an `entity` of 0 ends the turn. */
bool log_turns_move(log_turns *turns, const log_table *table, log_action action, failure *why);

/* What the log shows while a move unfolds: a card turned face up, a card's place on the board, and
 * a card that the player took. */
bool log_turns_note_shown(log_turns *turns, const log_table *table, int32_t id, failure *why);
bool log_turns_note_place(log_turns *turns, const log_table *table, failure *why);
bool log_turns_note_pick(log_turns *turns, const log_entity *picked, failure *why);

/* The game is over: a move that ended it gets its `result`. */
bool log_turns_note_result(log_turns *turns, const log_table *table, failure *why);

/* The log lost sight of the game, so what follows is not the outcome of the last move. */
void log_turns_break(log_turns *turns);

/* Fills in every position's deck, its `format`, and by player the deck that they `started_with`.
 * Each of those three may be NULL. */
bool log_turns_settle(log_turns *turns, const log_table *table, const char *format,
                      json_t *const started_with[2], failure *why);

#endif
