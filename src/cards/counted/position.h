/* A turn as the player finds it. To build one: position_init; position_add_card for each
 * different card; set its `in_hand` and `in_deck`, and position_list_add its place to `top`,
 * `bottom`, `board` or `powers`; set the numbers; then add cards while position_missing_card
 * names one. */
#ifndef OUTS_CARDS_COUNTED_POSITION_H
#define OUTS_CARDS_COUNTED_POSITION_H

#include "cards/counted/card.h"

#define POSITION_NO_LIMIT UINT32_MAX
#define POSITION_NO_CARD UINT32_MAX

typedef struct position_card {
    card rules;
    uint32_t in_hand;
    uint32_t in_deck;
} position_card;

/* Places in `cards`, or the healths of enemy minions. */
typedef struct position_list {
    uint32_t *items;
    uint32_t count;
} position_list;

typedef struct named_count {
    char *name;
    int32_t count;
} named_count;

/* The counters, or one hand that wins as tags and how many of each. */
typedef struct count_list {
    named_count *items;
    uint32_t count;
} count_list;

typedef struct position {
    position_card *cards; /* their names differ */
    uint32_t card_count;
    position_list top, bottom; /* in drawing order */
    position_list board, powers;
    position_list enemy_minions;
    count_list counters;
    count_list *finds;
    uint32_t find_count;
    uint32_t health; /* POSITION_NO_LIMIT if damage can't win */
    uint32_t draw;
    uint32_t mana;
    uint32_t attack;
    uint32_t fatigue;
    uint32_t hand_limit, board_limit, max_mana, own_health; /* or POSITION_NO_LIMIT */
    bool taunt;
} position;

/* No cards, no goal, no limits and 10 mana. */
void position_init(position *turn);
void position_clear(position *turn);

/* Takes what `moved` owns and leaves it empty, even on failure. */
bool position_add_card(position *turn, card *moved, uint32_t *place, failure *why);

/* The place of the card with exactly this name, or POSITION_NO_CARD. */
uint32_t position_card_named(const position *turn, const char *name);

/* A name that an effect adds to the hand and that no card has yet; NULL if there is none. */
const char *position_missing_card(const position *turn);

/* Refuses a position that breaks the rules or the limits. */
bool position_check(const position *turn, failure *why);

bool position_list_add(position_list *list, uint32_t item, failure *why);

/* Copies `name`. */
bool count_list_add(count_list *list, const char *name, int32_t count, failure *why);

/* A new, empty hand that wins, to fill before the next call; NULL on failure. */
count_list *position_add_find(position *turn, failure *why);

#endif
