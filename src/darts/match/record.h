/* Matches as they were written down, whatever wrote them. scoring.h replays one. */
#ifndef OUTS_DARTS_RECORD_H
#define OUTS_DARTS_RECORD_H

#include "core/failure.h"
#include "darts/game.h"

enum {
    RECORD_MOST_PLAYERS = 8,
    RECORD_HIGHEST_START = 3001,
    RECORD_USUAL_START = 501,
    RECORDS_MOST_MATCHES = 20000,
    RECORDS_MOST_LEGS = 200000, /* in all the matches together */
    RECORDS_MOST_VISITS = 1000000,
    NOBODY = -1,
    UNSTATED = -1
};

typedef struct recorded_dart {
    dart_bed bed;
    dart_bed target; /* BED_MISS if it is not known */
    bool bounced;    /* it scores as a miss, but says nothing about scatter */
    bool placed;
    float x;
    float y;
} recorded_dart;

typedef struct recorded_visit {
    uint32_t line; /* of a CSV file; else 0 */
    int player;    /* NOBODY for whoever's turn it is */
    bool is_total; /* its darts are not known */
    int thrown;    /* the darts listed; of a total, the darts used, or 0 if that is not known */
    recorded_dart darts[VISIT_DARTS];
    int total;       /* may be UNSTATED beside darts */
    int stated_left; /* may be UNSTATED */
    bool stated_bust;

    /* The rest is set by scoring, which also names the player. */
    int score; /* at its start */
    bool opened;
    int points;
    int counted; /* the darts that it adds to an average */
    dart_outcome outcome;
} recorded_visit;

#define RECORDED_VISIT(who)                                                                        \
    ((recorded_visit){.player = (who), .total = UNSTATED, .stated_left = UNSTATED})

/* A leg with a fault is left out of every figure. */
typedef struct recorded_leg {
    size_t first_visit;
    size_t visit_count;
    int starter; /* NOBODY for whoever's turn it is */
    int awarded; /* the winner that the record names, as after a throw for the bull; or NOBODY */
    bool ends_set;
    bool unreadable; /* the fault is a reader's, so scoring keeps it */
    char fault[124];
    size_t fault_visit; /* from 1 */
    uint32_t fault_line;

    /* Set by scoring, as `starter` is. */
    int winner;
    int set; /* from 1 */
} recorded_leg;

typedef struct recorded_player {
    char *name; /* NULL if they have none */
    int start;  /* 0 for the match's */
} recorded_player;

typedef struct match_record {
    dart_game game;
    int start;                      /* 0 if it is not stated */
    int legs_to_win;                /* a set, or else the match; 0 if it is not stated */
    int sets_to_win;                /* 0 if there are no sets */
    bool is_over;                   /* though it may not say how many legs win */
    bool in_unstated;               /* so that the darts may show a rule for opening */
    bool omits_misses;              /* darts that are not listed missed */
    bool legs_unmarked;             /* a leg runs on into the next, until scoring splits them */
    char date[sizeof "2000-01-31"]; /* empty if it is not known */
    recorded_player players[RECORD_MOST_PLAYERS];
    int player_count;
    recorded_leg *legs;
    size_t leg_count;
    size_t leg_capacity;
    recorded_visit *visits;
    size_t visit_count;
    size_t visit_capacity;
} match_record;

/* Start it as {0}. Each addition goes to the last match, and to its last leg. */
typedef struct match_records {
    match_record *matches;
    size_t count;
    size_t capacity;
    size_t legs;
    size_t visits;
} match_records;

bool records_add_match(match_records *records, const dart_game *game, failure *why);
bool records_add_player(match_records *records, const char *name, failure *why);
bool records_add_leg(match_records *records, int starter, failure *why);
bool records_add_visit(match_records *records, const recorded_visit *visit, failure *why);

/* Turns the refusal of the visit being read, which `why` holds, into its leg's fault. Still fails
 * if the trouble is not that visit's alone. */
bool records_spoil_leg(match_records *records, uint32_t line, const failure *why);
void records_clear(match_records *records);

static inline match_record *records_last(const match_records *records)
{
    return &records->matches[records->count - 1];
}

static inline recorded_leg *records_last_leg(const match_records *records)
{
    return &records_last(records)->legs[records_last(records)->leg_count - 1];
}

static inline int record_start(const match_record *match, int player)
{
    int start = match->players[player].start > 0 ? match->players[player].start : match->start;
    return start > 0 ? start : RECORD_USUAL_START;
}

/* In any letter case, and however their accents are encoded. */
bool names_match(const char *first, const char *second);

/* NOBODY if there is none. */
int record_player_named(const match_record *match, const char *name);

void leg_set_fault(recorded_leg *leg, size_t visit, uint32_t line, const char *reason);

#endif
