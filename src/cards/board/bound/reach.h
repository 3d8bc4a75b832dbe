/* All that may yet happen in a turn, found by abstract interpretation: the cards' own trees are run
 * on sets of cards and ranges of numbers, in passes, until nothing grows. Order is forgotten, so
 * each card is taken to be helped by all the others. */
#ifndef OUTS_CARDS_BOARD_BOUND_REACH_H
#define OUTS_CARDS_BOARD_BOUND_REACH_H

#include "cards/board/bound/notes.h"
#include "cards/board/bound/tally.h"
#include "cards/board/events.h"

/* What may happen to a prospect, beyond its numbers. */
typedef enum prospect_fact {
    MAY_BE_DESTROYED = 1 << 0,
    MAY_BE_FRAIL = 1 << 1,    /* any damage may kill it */
    MAY_BE_WEAKER = 1 << 2,   /* in Attack */
    MAY_BE_DEARER = 1 << 3,   /* than it is now, and than it is printed */
    MAY_BE_FREED = 1 << 4,    /* from being Frozen, Dormant or unable to attack */
    MAY_STAND_ASIDE = 1 << 5, /* as a Taunt, without being killed */
    MAY_BE_BORROWED = 1 << 6,
    MAY_BE_HARMED = 1 << 7,
    MAY_DIE = 1 << 8
} prospect_fact;

/* Some cards that may have a part in the turn: an entity of the position, under its own slot, or
 * all the new copies of a card that one word makes for one side. Each copy is played at most once,
 * and comes into play at most once. What leaves play, or changes its side or its card, goes on as
 * another prospect, which is its heir. */
typedef struct prospect {
    const board_card *card;
    const entity *now;        /* NULL if it is new */
    const void *maker;        /* of a new one */
    const ability_node *pool; /* the word that made it, if it is a card of a pool */
    bool pool_is_pure;
    uint8_t side;
    int16_t price;      /* before all discounts */
    uint32_t under_way; /* a bit for each deed (scope.h) */
    growing_bits loops; /* the deeds that may set themselves off */
    growing_bits heard; /* the triggers, by their places, whose events may happen */
    growing_bits keywords, facts;

    tally copies;
    tally batch; /* of the copies that one selector makes */
    tally stack; /* of an enchantment, on one host */
    tally attack, more_attack, health, more_health, more_spell_damage, more_attacks;
    tally harm;
    tally burn;             /* the harm that could not have gone to the enemy hero instead */
    tally markdown;         /* that it has from the card which it copies */
    tally discount, rebate; /* on every copy, and on some single card */
    tally mana_back;        /* from playing it */
    tally memory, progress;

    /* ENDLESS, less the mana that must be spent before it is there. */
    tally soon_in_hand, soon_in_play;

    int16_t blow; /* the damage that is counted for each of its attacks, before any buff */
    const ability_node *rewarder; /* the `advance` whose `reward` is counted for the whole turn */
    yield reward;

    entity_set hosts; /* of an enchantment */
    entity_set heirs;
} prospect;

typedef enum item_kind { ITEM_PLAY, ITEM_HAND_MOVE } item_kind;

/* Something that costs mana, or needs a card to come first: a play, a use of the hero power, a
 * trade or a forging. */
typedef struct reach_item {
    yield gives; /* each time */
    int16_t price;
    int16_t copies;
    uint8_t slot; /* of its prospect */
    uint8_t kind;
    bool must_be_fetched;
} reach_item;

typedef struct side_reach {
    tally counters[BOARD_COUNTER_COUNT]; /* what may be added to each */
    growing_bits falling;                /* the counters that may fall */
    tally rules[BOARD_RULE_COUNT];
    tally armor, arrivals, cards_gained, cards_drawn, refreshes, max_mana;
} side_reach;

typedef enum turn_fact {
    TURN_READS_HISTORY = 1,
    TURN_GOES_ON_FOR_THEM = 2 /* something acts at the start of the enemy's turn */
} turn_fact;

typedef enum reach_extent {
    REACH_ALL,
    REACH_UNTIL_A_POOL, /* it gives up at once if a card of a pool may have a part */
    REACH_BLANK_POOLS,  /* a pool gives only blanks */
    REACH_HAND          /* for a guess: it leaves the deck out too */
} reach_extent;

enum { REACH_MOST_ITEMS = 160 };

typedef struct turn_reach {
    const board_state *state;
    turn_notes *notes;
    reach_extent extent;
    entity_set left_out;
    pass_clock clock;
    bool is_over;        /* the player has ended the turn */
    bool gave_up;        /* so nothing here bounds anything */
    bool has_pool;       /* a card of a pool may be played, or come into play */
    bool has_blank_pool; /* one may be drawn on, in an extent that takes its cards for blanks */
    bool is_blind; /* the action that runs has looked at cards that the position does not name */
    int32_t steps_left;
    sight seen;

    /* What the last pass found. */
    yield given;         /* for nothing */
    int32_t given_guess; /* its damage, less the parts that have no bound */
    int32_t mana_gained; /* by the items, beyond their prices */
    uint32_t count;

    /* Prospects. */
    growing_set known;                       /* that have been described */
    growing_set zones[IN_DISCARDED + 1];     /* where each may be, at some time */
    growing_set held;                        /* in mind, by some card */
    entity_set enemies, minions, characters; /* wherever they are */
    entity_set listeners, pool_cards;
    entity_set forebears; /* that have heirs */
    entity_set rewarded;  /* that have a `reward` */
    entity_set used;      /* that may be paid for, cast or used */
    entity_set onlookers; /* whose text may have SEES_UNPLAYED_CARDS */
    entity_set blind;     /* whose text may depend on cards that the position does not name */

    growing_bits events;   /* that some listener waits for */
    growing_bits keywords; /* that some prospect may have */
    growing_bits facts;    /* of the turn */
    tally mana;            /* the most that can be spent, after what it gives back */
    tally mana_back;       /* from a trade or a forging */
    tally holds;           /* cards in mind */
    side_reach sides[2];
    uint32_t first_new, next_new; /* slots, above the position's own */

    /* These alone are not cleared for each state. */
    reach_item items[REACH_MOST_ITEMS];
    entity_set audiences[EVENT_UNKNOWN]; /* of each of `events` */
    prospect prospects[MOST_ENTITIES];
} turn_reach;

/* The cards `left_out` are taken never to be played. It gives up after so many steps. */
void reach_start(turn_reach *reach, turn_notes *notes, const board_state *state,
                 reach_extent extent, entity_set left_out, int32_t steps);

/* Makes one pass, and returns whether another is needed. Until none is, the reach is too small. */
bool reach_widen(turn_reach *reach);

/* All its passes. */
void reach_find(turn_reach *reach, turn_notes *notes, const board_state *state,
                reach_extent extent);

static inline uint32_t reach_passes(const turn_reach *reach)
{
    return reach->clock.pass - 1U;
}

/* What the cards in reach can see. */
static inline sight reach_sight(const turn_reach *reach)
{
    return reach->gave_up || reach->has_pool ? SEES_EVERYTHING : reach->seen;
}

/* For an extent that takes the cards of pools for blanks. */
static inline bool reach_brings_cards(const turn_reach *reach)
{
    return (reach->seen & SEES_DECK) || reach->has_blank_pool;
}

/* The Health of the Taunts that nothing but damage for the enemy hero can take away. */
int32_t reach_taunt_health(const turn_reach *reach);

#endif
