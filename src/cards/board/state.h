/* A position, perhaps in the middle of a move. It is flat, and holds no pointer into itself. What
 * has yet to happen is a stack of frames, so chance can stop a move anywhere, and two ways to the
 * same point are the same state. */
#ifndef OUTS_CARDS_BOARD_STATE_H
#define OUTS_CARDS_BOARD_STATE_H

#include "cards/board/counters.h"
#include "cards/board/entity.h"

enum {
    BOARD_PLACES = 7,
    BOARD_HAND_LIMIT = 10,
    BOARD_SECRET_LIMIT = 5,
    BOARD_MOST_FRAMES = 160,
    BOARD_MOST_ANSWERS = 14,
    BOARD_MOST_STEPS = 20000, /* in one move; more is taken for a loop */
    BOARD_ENDLESS_DECK = 10000,
    SCRATCH_SLOT = MOST_ENTITIES - 1 /* never in use; it takes what there is no room for */
};

/* A side's number is also its hero's slot. */
enum { YOU, ENEMY };

typedef enum board_result {
    RESULT_OPEN,
    RESULT_WIN,
    RESULT_LOSS,
    RESULT_OVER,    /* the turn ended, and nobody died */
    RESULT_UNKNOWN, /* text that is not modelled came into force; see `unknown_card` */
    RESULT_CUT_OFF  /* a loop, or more than a state can hold: the result could be any */
} board_result;

/* It has no padding. */
typedef struct board_side {
    int16_t armor;
    int16_t mana;
    int16_t crystals;
    int16_t max_mana;
    int16_t overload;
    int16_t fatigue;
    int16_t hand_size; /* of hidden cards, so the enemy's alone */
    int16_t deck_size; /* likewise */
    int16_t counters[BOARD_COUNTER_COUNT];
    int16_t rules[BOARD_RULE_COUNT];
    uint8_t hero_class; /* a card_label; LABEL_NEUTRAL if it is not known */
    uint8_t hidden_secrets;
    uint8_t dead;
    uint8_t row_count;
    uint8_t row[BOARD_PLACES + 1]; /* slots, from the left; the spare one evens the size */
    uint8_t weapon;                /* a slot, or NO_SLOT */
    uint8_t power;
} board_side;

typedef enum frame_flag {
    FRAME_TRIGGERED = 1, /* it is dropped if its card has left, or been silenced, by its turn */
    FRAME_SECRET = 2,    /* the Secret is used up as it starts */
    FRAME_FORCED = 4     /* an attack or a spell that a card, and not the player, has started */
} frame_flag;

/* An action that has yet to happen, with the meanings of `self`, `it` and so on. No padding. */
typedef struct board_frame {
    entity_set them;
    const ability_node *node;
    const board_card *card; /* the one that is being played, whatever it may turn into */
    int16_t that;
    uint16_t step; /* for an action that comes back to itself; 0 at first */
    uint16_t left; /* of the times that it happens */
    uint8_t self;
    uint8_t origin; /* the entity that has the ability: `self`, or an enchantment on it */
    uint8_t target;
    uint8_t it;
    uint8_t source;
    uint8_t side;
    uint8_t option; /* from 1; 0 for all */
    uint8_t flags;
    uint8_t from_left; /* the played card's place in the hand, from 1, if its text can see that */
    uint8_t from_right;
} board_frame;

typedef struct board_state {
    board_side sides[2];
    uint8_t hand[BOARD_HAND_LIMIT]; /* yours, from the left */
    uint8_t hand_count;
    uint8_t active; /* the side whose turn it is */
    uint8_t result;
    uint8_t answer_count;
    uint16_t answers[BOARD_MOST_ANSWERS]; /* what chance has said to the top frame so far */

    /* Bookkeeping: states that differ only in these play alike. */
    uint16_t next_order;
    uint16_t steps;
    uint16_t frame_count;
    uint16_t slot_count;              /* above every slot in use */
    const printed_card *unknown_card; /* the first whose unmodelled text came into force */
    uint64_t events;                  /* at least those that some entity has a trigger on */
    entity_set used;
    entity_set zones[BOARD_ZONE_COUNT];
    entity_set enemies;
    entity_set characters; /* heroes, and minions in play that are not Dormant */
    entity_set listeners;  /* those with triggers */
    entity_set lenders;    /* those with auras */
    entity_set borrowers;  /* those that an aura changes */
    entity_set loose;      /* piles that may have a twin to join */

    entity entities[MOST_ENTITIES];
    board_frame frames[BOARD_MOST_FRAMES];
} board_state;

/* Two heroes with no text and 30 health, and nothing else. */
void board_state_init(board_state *state);

/* Copies only what is in use. */
void board_state_copy(board_state *to, const board_state *from);

/* A state in as few bytes as it needs, for keeping. They must be aligned as a state is. */
size_t board_packed_size(const board_state *state);
void board_pack(const board_state *state, void *packed);
void board_unpack(const void *packed, board_state *state);

/* The slot of a new entity, in the zone that `made` names, but in no row or hand yet. With no room
 * it is SCRATCH_SLOT, and the state is cut off. */
uint32_t board_add(board_state *state, entity made);

/* The same for a card as printed. It is quicker, as the entity is built where it will lie. */
uint32_t board_add_card(board_state *state, const board_card *card, uint32_t side, board_zone zone);

/* Call it after changing an entity's card, side or dormancy. */
void board_index(board_state *state, uint32_t slot);

/* Takes it out of its row, hand, or weapon or power slot, and puts it in `zone`. */
void board_set_zone(board_state *state, uint32_t slot, board_zone zone);

/* Frees the slot at once, so no frame may name it. */
void board_forget(board_state *state, uint32_t slot);

/* Joins a pile of the deck or of history to an equal one, if there is any, and frees its slot. */
void board_join_pile(board_state *state, uint32_t slot);

/* Between moves: forgets what has left, and joins equal piles. */
void board_tidy(board_state *state);

static inline entity_set board_enchantments_on(const board_state *state, uint32_t host)
{
    entity_set found = {{0}};
    FOR_EACH_SLOT(slot, state->zones[ATTACHED])
    {
        set_put(&found, slot, state->entities[slot].host == host);
    }
    return found;
}
static inline entity_set board_side_of(const board_state *state, uint32_t side, entity_set among)
{
    return side == ENEMY ? set_both(among, state->enemies) : set_without(among, state->enemies);
}

/* The cards in a set, each pile counted with its copies. */
int32_t board_count(const board_state *state, entity_set cards);

/* Lists the set: the hand from the left, the rest in order of play. Returns how many. */
uint32_t board_in_order(const board_state *state, entity_set set, uint8_t slots[MOST_ENTITIES]);

/* From 0; -1 if it is not in your hand. */
int32_t board_place_in_hand(const board_state *state, uint32_t slot);

enum {
    WEAPON_KEYWORDS = KEYWORD_WINDFURY | KEYWORD_MEGA_WINDFURY | KEYWORD_LIFESTEAL |
                      KEYWORD_POISONOUS | KEYWORD_FREEZES | KEYWORD_CLEAVE |
                      KEYWORD_IMMUNE_WHILE_ATTACKING | KEYWORD_CANT_ATTACK_HEROES
};

/* A hero's weapon, on its own turn; otherwise NULL. The next two count it. */
static inline const entity *board_drawn_weapon(const board_state *state, uint32_t slot)
{
    bool armed = slot == state->active && state->sides[slot].weapon != NO_SLOT;
    return armed ? &state->entities[state->sides[slot].weapon] : NULL;
}

static inline int32_t board_attack_of(const board_state *state, uint32_t slot)
{
    const entity *weapon = board_drawn_weapon(state, slot);
    return entity_attack(&state->entities[slot]) + (weapon ? entity_attack(weapon) : 0);
}

static inline uint32_t board_keywords_of(const board_state *state, uint32_t slot)
{
    const entity *weapon = board_drawn_weapon(state, slot);
    return entity_keywords(&state->entities[slot]) |
           (weapon ? entity_keywords(weapon) & WEAPON_KEYWORDS : 0);
}

int32_t board_spell_damage(const board_state *state, uint32_t side);
int32_t board_hand_size(const board_state *state, uint32_t side);
int32_t board_deck_size(const board_state *state, uint32_t side);

/* The damage that wins: the enemy hero's Health and Armor. */
static inline int32_t board_enemy_left(const board_state *state)
{
    return entity_health(&state->entities[ENEMY]) + state->sides[ENEMY].armor;
}

/* The last blow has been struck, though what is left of its move may yet change the result. */
static inline bool board_is_decided(const board_state *state)
{
    return entity_health(&state->entities[ENEMY]) <= 0;
}

/* A win that met no unknown text. */
static inline bool board_is_won(const board_state *state)
{
    return state->result == RESULT_WIN && !state->unknown_card;
}

/* A side's Secrets, quests and other spells in play. */
entity_set board_secrets(const board_state *state, uint32_t side);

/* The number, if it is within LARGEST_STAT of 0; otherwise the state is cut off. */
static inline int16_t board_stat(board_state *state, int64_t number)
{
    if (number > LARGEST_STAT || number < -LARGEST_STAT) {
        state->result = RESULT_CUT_OFF;
        return number > 0 ? LARGEST_STAT : -LARGEST_STAT;
    }
    return (int16_t)number;
}

static inline void board_add_counter(board_state *state, uint32_t side, uint32_t counter,
                                     int32_t more)
{
    int16_t *value = &state->sides[side].counters[counter];
    *value = board_stat(state, *value + more);
}

/* New Overload is owed for the next turn. A negative amount frees what is owed first. */
static inline void board_overload(board_state *state, uint32_t side, int32_t more)
{
    board_side *own = &state->sides[side];
    int32_t owed = own->counters[COUNTER_OVERLOAD_OWED];
    own->overload = board_stat(state, own->overload + more);
    board_add_counter(state, side, COUNTER_OVERLOAD_OWED, more > -owed ? more : -owed);
    board_add_counter(state, side, COUNTER_OVERLOADED, more > 0 ? more : 0);
}

#endif
