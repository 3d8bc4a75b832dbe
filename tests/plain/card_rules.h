/* The rules of a turn, written straight from docs/reference/card-rules.md, sharing only the card
 * and position types with the engine. A move runs from start to end. Where it needs a choice or a
 * chance it takes the next pick of a script; if the script has run out it stops, and lists the
 * options. */
#ifndef OUTS_TESTS_CARD_RULES_H
#define OUTS_TESTS_CARD_RULES_H

#include "cards/counted/plan.h"
#include "cards/counted/position.h"

enum { PLAIN_MOST = 40, PLAIN_MOST_PICKS = 200, PLAIN_MOST_OPTIONS = 100 };

typedef struct plain_list {
    int16_t count;
    int16_t items[PLAIN_MOST];
} plain_list;

typedef struct plain_state {
    int health, own_health, mana, fatigue;
    int newest; /* the card that last came to hand, or -1 */
    bool hero_attacked;
    int counters[PLAIN_MOST];
    int16_t hand[PLAIN_MOST], deck[PLAIN_MOST], plays[PLAIN_MOST];
    plain_list top, bottom, enemies, triggers, discounts;
    plain_list order; /* of `deck`, for a play-out, until something other than a draw touches it */
} plain_state;

/* Numbers the names and the lasting effects of one position as they are met. */
typedef struct plain_table {
    const position *turn;
    const char *counters[PLAIN_MOST];
    int counter_count;
    const effect *lasting[4 * PLAIN_MOST];
    int lasting_count;
    bool reads_outcast, reads_plays; /* so `newest` and `plays` tell states apart */
} plain_table;

typedef struct plain_option {
    plan_kind kind; /* PLAN_START is the opening */
    int card;       /* or -1 */
    int number;
    int weight; /* 0 for a choice */
} plain_option;

typedef struct plain_options {
    int count;
    plain_option items[PLAIN_MOST_OPTIONS];
} plain_options;

typedef struct plain_script {
    int count;
    int picks[PLAIN_MOST_PICKS];
} plain_script;

typedef enum plain_result { PLAIN_GOES_ON, PLAIN_WON, PLAIN_LOST, PLAIN_ASKS } plain_result;

void plain_start(plain_table *table, const position *turn, plain_state *start);

/* The legal moves. The hero's attack is a play of card -1. */
void plain_moves(plain_table *table, const plain_state *now, plain_options *moves);

plain_result plain_move(plain_table *table, plain_state *now, const plain_option *move,
                        const plain_script *script, plain_options *asked);

const char *plain_name(const plain_table *table, const plain_option *named);

#endif
