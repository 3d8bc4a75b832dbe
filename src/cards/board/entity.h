/* A hero, a minion, a card or an enchantment, as it is now. */
#ifndef OUTS_CARDS_BOARD_ENTITY_H
#define OUTS_CARDS_BOARD_ENTITY_H

#include <stddef.h>

#include "cards/board/card.h"
#include "cards/board/entity_set.h"

/* A line that would pass this is cut off, and gives bounds. */
enum { LARGEST_STAT = 30000 };

typedef enum board_zone {
    IN_PLAY, /* heroes, powers, weapons, minions, locations, Secrets and quests */
    IN_HAND,
    IN_DECK,
    ATTACHED, /* an enchantment, on its `host` */
    /* History: cards as printed, in piles. */
    IN_GRAVEYARD,
    IN_PLAYED,
    IN_DISCARDED,
    /* What is here is forgotten when the move is over. */
    SET_ASIDE,
    JUST_DIED,
    BOARD_ZONE_COUNT
} board_zone;

typedef enum entity_mark {
    MARK_ASLEEP = 1 << 0, /* a minion that arrived this turn; a location that cools down */
    MARK_SILENCED = 1 << 1,
    MARK_DESTROYED = 1 << 2, /* it leaves at the next check for deaths */
    MARK_SPENT = 1 << 3,     /* its Spellburst or Frenzy */
    MARK_BORROWED = 1 << 4,  /* it goes back when the turn ends */
    MARK_CREATED = 1 << 5,   /* it did not start in the deck */
    MARK_THIS_TURN = 1 << 6, /* it came to the hand, or into history, this turn */
    MARK_LAST_TURN = 1 << 7, /* it was played on its player's last turn */
    MARK_KINDRED = 1 << 8,   /* the position says that its Kindred is active */
    MARK_OUTCAST = 1 << 9,   /* it is being played from an end of the hand */
    MARK_COUNTERED = 1 << 10,
    MARK_HELD = 1 << 13,      /* it is no enchantment, but a card that its host has in mind */
    MARK_GIFTED = 1 << 14,    /* with a Dark Gift */
    MARK_CAST = 1 << 15,      /* a spell that another card casts */
    MARK_QUICKDRAW = 1 << 12, /* it is being played on the turn that it came to the hand */
    MARK_FROM_PLAY = 1 << 11  /* it, or what it copies, was in play: a hand or deck resets it */
} entity_mark;

/* It has no padding, so its bytes up to `order` are a key. */
typedef struct entity {
    const board_card *card;
    uint32_t keywords;       /* printed and granted */
    uint32_t brief_keywords; /* until the turn ends */
    uint32_t aura_keywords;
    uint32_t marks;
    int16_t attack; /* with its lasting enchantments, as are `max_health` and `cost` */
    int16_t brief_attack;
    int16_t aura_attack;
    int16_t max_health;
    int16_t aura_health;
    int16_t damage;
    int16_t cost;
    int16_t brief_cost;
    int16_t aura_cost;
    int16_t
        base_attack; /* what Silence leaves: as printed, or as a minion with no card was given */
    int16_t base_health;
    int16_t memory; /* for the card's own use, as is `progress` */
    int16_t progress;
    int16_t depth; /* in the deck: 0 if shuffled, else higher the nearer the top */
    uint8_t spell_damage;
    uint8_t zone;
    uint8_t side;
    uint8_t attacks; /* this turn; for a power, its uses */
    uint8_t copies;  /* above 1 only in the deck and in history */
    uint8_t dormant_turns;
    uint8_t used_options; /* a Titan's, a bit each */
    uint8_t label;        /* 1 + the one label that is known of a blank in history */
    uint16_t order;       /* of play */
    uint8_t host;
    uint8_t place; /* on the board, from 0; for the dead, where their summons go */
} entity;

enum { ENTITY_KEY_BYTES = offsetof(entity, order) };

static inline uint32_t entity_type(const entity *one)
{
    return one->card->printed->type;
}

static inline uint32_t entity_keywords(const entity *one)
{
    return one->keywords | one->brief_keywords | one->aura_keywords;
}

/* A hero's weapon is not counted; see board_attack_of. */
static inline int32_t entity_attack(const entity *one)
{
    int32_t attack = one->attack + one->brief_attack + one->aura_attack;
    return attack > 0 ? attack : 0;
}

static inline int32_t entity_max_health(const entity *one)
{
    return one->max_health + one->aura_health;
}

static inline int32_t entity_health(const entity *one)
{
    return entity_max_health(one) - one->damage;
}

static inline int32_t entity_cost(const entity *one)
{
    int32_t cost = one->cost + one->brief_cost + one->aura_cost;
    return cost > 0 ? cost : 0;
}

static inline bool entity_in_history(const entity *one)
{
    return one->zone >= IN_GRAVEYARD && one->zone <= IN_DISCARDED;
}

/* Whether it will leave play at the next check for deaths. Powers and Secrets have no health. */
static inline bool entity_is_dying(const entity *one)
{
    bool has_health = entity_type(one) != LABEL_POWER && entity_type(one) != LABEL_SPELL;
    return one->zone == IN_PLAY &&
           ((one->marks & MARK_DESTROYED) || (has_health && entity_health(one) <= 0));
}

/* A tribe is a minion's and a school a spell's, so either also tells the type. */
static inline bool label_implies(uint32_t known, uint32_t label)
{
    return known == label ||
           (label == LABEL_MINION && known >= LABEL_FIRST_TRIBE && known <= LABEL_LAST_TRIBE) ||
           (label == LABEL_SPELL && known >= LABEL_FIRST_SCHOOL && known <= LABEL_LAST_SCHOOL);
}

static inline bool entity_has_label(const entity *one, uint32_t label)
{
    return one->label ? label_implies(one->label - 1U, label)
                      : printed_has(one->card->printed, label);
}

/* The card as printed, set aside. An entity that is built elsewhere and copied at once stalls the
 * processor, which can't forward narrow stores to a wide load. So this one is written in place. */
static inline void entity_init(entity *one, const board_card *card, uint32_t side)
{
    const printed_card *printed = card->printed;
    *one = (entity){0};
    one->card = card;
    one->keywords = card->keywords;
    one->attack = one->base_attack = printed->attack;
    one->max_health = one->base_health = printed->health;
    one->cost = printed->cost;
    one->spell_damage = card->spell_damage;
    one->zone = SET_ASIDE;
    one->side = (uint8_t)side;
    one->copies = 1;
    one->host = NO_SLOT;
}

static inline entity entity_of_card(const board_card *card, uint32_t side)
{
    entity made;
    entity_init(&made, card, side);
    return made;
}

/* Health that is lost with the maximum comes off the damage first, as in the game. */
void entity_forgive_damage(entity *one, int32_t old_max_health);

#endif
