/* What a card does, as a typed tree. Each node is a use of a word, such as `damage`, and the word
 * says which sorts of node it takes as parts. The grammar makes trees from English, the notation
 * writes and reads them, and each model of the game lowers them to its own effects. */
#ifndef OUTS_CARDS_ABILITY_TREE_H
#define OUTS_CARDS_ABILITY_TREE_H

#include "cards/ability/printed_card.h"
#include "core/arena.h"
#include "core/failure.h"

/* In the order of their names, which the vocabulary is searched by. */
typedef enum word_sort {
    SORT_NONE,
    SORT_ABILITY,   /* a whole line of a card: a keyword, a Battlecry, an aura, a trigger */
    SORT_ACTION,    /* something that happens */
    SORT_AMOUNT,    /* a whole number */
    SORT_CONDITION, /* true or false */
    SORT_EVENT,     /* what a trigger waits for */
    SORT_MODIFIER,  /* what an enchantment or an aura gives */
    SORT_NAME,      /* one of the word's `names`; it goes in the node's `value`, and is no part */
    SORT_SELECTOR,  /* some characters or cards */
    SORT_TEXT       /* words in quotes; they go in the node's `text`, and are no part */
} word_sort;

/* Added to a sort in a word's `takes`. */
enum {
    SORT_BITS = 15,
    PART_OPTIONAL = 16, /* it, and so all after it, may be left out */
    PART_REPEATED = 32, /* the last part may be given many times */
    PART_LAZY = 64,     /* the action reads it when it needs to, and not before it starts */
    PART_TIMES = 128,   /* the amount says how often the action happens, each time afresh */
    WORD_MOST_PARTS = 4
};

/* What a word touches. A node has its word's traits and those of all its parts. They must be
 * complete, because the search ignores whatever no card in reach can see. */
typedef enum word_trait {
    TRAIT_UNKNOWN = 1 << 0,          /* stands for text that is not modelled */
    TRAIT_LEFT_OUT = 1 << 1,         /* stands for text that can only help */
    TRAIT_CHANCE = 1 << 2,           /* may ask chance or the player */
    TRAIT_POOL = 1 << 3,             /* may bring in cards that the tree does not name */
    TRAIT_READS_PLACES = 1 << 4,     /* sees where a minion stands */
    TRAIT_READS_HAND_ORDER = 1 << 5, /* sees where a card lies in the hand */
    TRAIT_READS_HAND = 1 << 6,       /* sees the cards in hand, or their number */
    TRAIT_READS_DECK = 1 << 7,       /* sees or takes the cards of the deck */
    TRAIT_READS_HISTORY = 1 << 8,    /* sees the cards that were played, died or were discarded */
    TRAIT_READS_HISTORY_ORDER = 1 << 9, /* sees which of those came last */
    TRAIT_READS_COUNTERS = 1 << 10,     /* sees a counter, `played` too */
    TRAIT_READS_MANA = 1 << 11,         /* sees the mana left, the crystals or the Overload */
    TRAIT_READS_MARKS = 1 << 12,        /* sees whether a card was created, or drawn this turn */
    TRAIT_CONTEXT = 1 << 13,      /* a filter whose verdict on a card depends on the position */
    TRAIT_READS_MEMORY = 1 << 14, /* sees the number that its card remembers */
    /* A node has the following only from its own word, or as tree.c describes. */
    TRAIT_SOURCE = 1 << 16,         /* a selector that says where to look */
    TRAIT_NOT_CHARACTER = 1 << 17,  /* a filter for things in play that are no characters */
    TRAIT_KIND = 1 << 18,           /* an action whose random targets may be dying minions */
    TRAIT_BLIND_SAFE = 1 << 19,     /* an action that can't matter on the enemy's hidden cards */
    TRAIT_ONLY_SCHEDULES = 1 << 20, /* an action that changes nothing itself, such as `if` */
    TRAIT_ENDS_WITH_TURN = 1 << 21, /* an action whose enchantment lasts for this turn */
    TRAIT_NAMES_CLASS = 1 << 22,    /* a filter that lifts the rule of classes from a Discover */
    TRAITS_INHERITED = (1 << 16) - 1
} word_trait;

typedef enum comparison {
    COMPARE_EQUAL,
    COMPARE_UNEQUAL,
    COMPARE_AT_MOST,
    COMPARE_AT_LEAST,
    COMPARE_BELOW,
    COMPARE_ABOVE
} comparison;

typedef struct ability_node ability_node;

struct board_card;
struct board_run;
struct card_lowering;
struct entity;
struct entity_set;
struct modifier;
struct operands;

/* A word is a `const ability_word SORT_NAME`, such as `action_damage`, in any file below
 * src/cards/board. The build gathers them into the vocabulary. */
typedef struct ability_word {
    const char *name;
    word_sort sort;
    uint8_t takes[WORD_MOST_PARTS];
    const char *meaning;      /* for the manual, with the parts as A to D; NULL for a mere sign */
    const char *const *names; /* the choices for its SORT_NAME */
    uint32_t traits;
    uint8_t event; /* an event's event_kind */
    bool compares; /* a filter written `cost <= 3`; `value` is the comparison */

    /* What it does on the board. A word has the one that suits its sort. */
    void (*install)(struct card_lowering *lowering, const ability_node *node);
    void (*act)(struct board_run *run, const struct operands *given);
    int32_t (*measure)(struct board_run *run, const ability_node *node); /* conditions too */
    void (*modify)(struct board_run *run, const ability_node *node, struct modifier *change);
    void (*narrow)(struct board_run *run, const ability_node *node, struct entity_set *among);
    bool (*fits)(struct board_run *run, const ability_node *node, const struct entity *candidate);
} ability_word;

struct ability_node {
    const ability_word *word;
    ability_node **parts;
    const char *text; /* a card's id or name, or a SORT_TEXT; else NULL */
    uint32_t count;
    uint32_t traits;
    int32_t value; /* a number, a keyword's bit, a label, a comparison or a name's place */

    /* Set when the tree is lowered for the board. */
    uint32_t number; /* no two nodes share one */
    const printed_card *owner;
    const struct board_card *granted; /* the enchantment that an action's abilities became */
};

/* Every word, ending with NULL. */
extern const ability_word *const vocabulary[];
extern const size_t vocabulary_count;

/* NULL if there is none. */
const ability_word *word_find(word_sort sort, const char *name, size_t length);

/* "selector". */
const char *sort_name(word_sort sort);

/* A node with a copy of the list `parts`, whose sorts must be those that the word takes. NULL if
 * memory ran out. */
ability_node *node_make(arena *memory, const ability_word *word, int32_t value,
                        ability_node *const *parts, uint32_t count);

bool node_is(const ability_node *node, const char *word_name);

/* The keywords that a modifier gives, a bit for each. */
uint32_t node_keywords(const ability_node *modifier);

/* NULL where an optional part was left out. */
static inline const ability_node *node_part(const ability_node *node, uint32_t place)
{
    return place < node->count ? node->parts[place] : NULL;
}

bool comparison_holds(int32_t kind, int32_t left, int32_t right);

/* In the order of worth. */
typedef enum board_status { BOARD_UNMODELLED, BOARD_PARTIAL, BOARD_FULL } board_status;

board_status tree_status(const ability_node *tree);
const char *board_status_name(board_status status);

#endif
