/* A card as the board plays it: its ability tree, sorted by when each part matters. */
#ifndef OUTS_CARDS_BOARD_CARD_H
#define OUTS_CARDS_BOARD_CARD_H

#include "cards/ability/tree.h"

enum { CARD_MOST_OPTIONS = 4, CARD_MOST_PARTS = 15, CARD_MOST_NODES = 1000 };

#define CARD_NOT_FOUND UINT32_MAX

/* Added to the number of a node to number the list that joins it to the one before. */
#define NODE_NUMBER_OF_A_JOINT (UINT32_C(1) << 31)

/* Where a card must be for an ability to work. An enchantment is where its host is. */
typedef enum card_whereabouts {
    WHILE_IN_PLAY = 1,
    WHILE_IN_HAND = 2,
    WHILE_IN_DECK = 4,
    WHILE_DORMANT = 8,
    WHILE_ANYWHERE = 16 /* for a trigger on the card itself, such as a Deathrattle */
} card_whereabouts;

typedef enum trigger_kind {
    TRIGGER_ALWAYS,
    TRIGGER_ONCE,
    TRIGGER_DEATHRATTLE,
    TRIGGER_SECRET,
    TRIGGER_USES_UP, /* ends a "your next card" enchantment, and has no action */
    TRIGGER_BOOST    /* its action is an amount, which is added to the event's own */
} trigger_kind;

typedef struct card_trigger {
    const ability_node *subject; /* a selector; NULL for any */
    const ability_node *other;   /* likewise */
    const ability_node *action;
    const struct card_trigger *next;
    uint8_t event;
    uint8_t kind;
    uint8_t where;
} card_trigger;

typedef enum aura_kind {
    AURA_SELECTED, /* `modifier` for those that `selector` selects */
    AURA_NEXT,     /* the same, among your cards in hand and your hero power */
    AURA_DISCOUNT, /* the card itself costs `amount` less */
    AURA_RULE      /* `amount`, or 1, is added to its controller's `rule` */
} aura_kind;

typedef struct card_aura {
    const ability_node *selector;
    const ability_node *modifier;
    const ability_node *amount;
    const ability_node *condition; /* NULL for always */
    const struct card_aura *next;
    uint8_t kind;
    uint8_t rule;
    uint8_t where;
} card_aura;

/* One way to play or use a card. Each may be NULL. */
typedef struct card_option {
    const ability_node *target;    /* a selector */
    const ability_node *target_if; /* the condition under which it takes a target */
    const ability_node *needs;     /* the condition under which it may be chosen */
    const ability_node *battlecry;
    const ability_node *effect; /* a spell's, a power's, a location's, or a Combo */
} card_option;

typedef struct board_card {
    const printed_card *printed;
    const ability_node *tree;
    const card_trigger *triggers;
    const card_aura *auras;
    const ability_node *start_of_game;     /* an action, or NULL */
    const ability_node *forge;             /* what forging it does, or NULL */
    const struct board_card *const *parts; /* the enchantments that it grants, "EX1_145/1" first */
    const struct board_card *whole;        /* the card that this is a part of, or itself */
    card_option options[1 + CARD_MOST_OPTIONS]; /* first what holds for every option */
    uint64_t events;                            /* a bit for each event that it has a trigger on */
    uint32_t number;                            /* no two cards of one source share it */
    uint32_t keywords;
    uint8_t part_count;
    uint8_t option_count; /* of a Choose One or a Titan; else 0 */
    uint8_t status;       /* a board_status */
    uint8_t unknown;      /* card_whereabouts in which it has abilities that are not modelled */
    uint8_t spell_damage;
    uint8_t overload;
    uint8_t dormant_turns;
    bool is_titan;       /* its options are used in play */
    bool ends_with_turn; /* as an enchantment */
} board_card;

/* Where the rules get the cards that other cards make. Threads may call it at once. */
typedef struct card_source {
    void *context;
    /* The index of the card that `[reference]` means in the notation, or CARD_NOT_FOUND. */
    uint32_t (*find)(void *context, const char *reference);
    /* The same pointer each time for one index. NULL if memory ran out. */
    const board_card *(*card)(void *context, uint32_t index);
} card_source;

/* Lowers a copy of `tree`. It calls the source's `find`, and never its `card`. A reference that is
 * not found makes the card unmodelled. `printed` must outlive it, and `printed->index` be below
 * 2^20. NULL if memory ran out. */
const board_card *board_card_lower(arena *memory, const printed_card *printed,
                                   const ability_node *tree, const card_source *source);

/* A card that can't be played, and a minion, a hero, a weapon and a location with no text. */
extern const board_card blank_card;
extern const board_card plain_minion;
extern const board_card plain_hero;
extern const board_card plain_weapon;
extern const board_card plain_location;

/* A card while it is lowered; for the ability words. */
typedef struct card_lowering {
    arena *memory;
    board_card *card;
    card_option *option;
    const ability_node *condition; /* of the `while` around this ability */
    uint8_t where;
    bool out_of_memory;
} card_lowering;

void lowering_install(card_lowering *lowering, const ability_node *abilities);
void lowering_add_trigger(card_lowering *lowering, card_trigger trigger);
void lowering_add_aura(card_lowering *lowering, card_aura aura);

#endif
