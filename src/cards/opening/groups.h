/* A goal such as "2-4 land and Opt", over groups of cards. Cards that match the same parts of the
 * goal are one group, so a hand is no more than a count for each group. */
#ifndef OUTS_CARDS_OPENING_GROUPS_H
#define OUTS_CARDS_OPENING_GROUPS_H

#include "core/failure.h"

enum { GOAL_MOST_GROUPS = 64, GOAL_MOST_PLACES_IN_HAND = 64 };

/* The group of the cards that match nothing. It exists even if it is empty. */
enum { GROUP_OF_BLANKS = 0 };

#define GOAL_OUT_OF_REACH UINT32_MAX

/* One part of a hand that wins. A plain place needs `least` cards that fill no other plain place.
 * A range counts every matching card in hand. */
typedef struct goal_place {
    const char *tag; /* borrowed */
    uint32_t least;
    uint32_t most; /* of a range */
    bool is_range;
    bool ends_hand;
    uint64_t groups; /* a bit for each group that matches; set by goal_sort_cards */
} goal_place;

/* Start it as {0}, add places, then sort the cards. Any one of its hands wins. */
typedef struct hand_goal {
    goal_place *places;
    size_t place_count;
    size_t capacity;
    uint32_t group_count;
    uint32_t copies[GOAL_MOST_GROUPS]; /* in hand and deck together; the caller adds them up */
} hand_goal;

bool goal_add_place(hand_goal *goal, goal_place place, failure *why);
void goal_clear(hand_goal *goal);

typedef struct card_set {
    uint32_t count;
    bool (*matches)(const void *context, uint32_t card, const char *tag);
    const void *context;
} card_set;

/* Makes the groups, and writes each card's to `group_of`. Too many groups are a limit. */
bool goal_sort_cards(hand_goal *goal, const card_set *cards, uint8_t *group_of, failure *why);

/* Whether the place is a whole hand, which any one matching card fills. */
bool goal_place_wins_alone(const hand_goal *goal, size_t place);

/* 0 if `held` meets the goal. Otherwise a lower bound on the cards that it lacks, which is
 * GOAL_OUT_OF_REACH once every hand has a range that is overrun. */
uint32_t goal_shortfall(const hand_goal *goal, const uint32_t *held);

/* The count from which more cards of the group change nothing, in a hand of up to `most_held`. */
uint32_t goal_saturation(const hand_goal *goal, uint32_t group, uint32_t most_held);

#endif
