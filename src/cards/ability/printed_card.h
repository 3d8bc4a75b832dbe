/* What is printed on a Hearthstone card, apart from its text. */
#ifndef OUTS_CARDS_ABILITY_PRINTED_CARD_H
#define OUTS_CARDS_ABILITY_PRINTED_CARD_H

#include <stdbool.h>
#include <stdint.h>

/* Keywords can be gained and lost. A position's list of keywords is whole for the first ten. */
typedef enum keyword {
    KEYWORD_TAUNT = 1 << 0,
    KEYWORD_DIVINE_SHIELD = 1 << 1,
    KEYWORD_STEALTH = 1 << 2,
    KEYWORD_FROZEN = 1 << 3,
    KEYWORD_WINDFURY = 1 << 4,
    KEYWORD_CHARGE = 1 << 5,
    KEYWORD_RUSH = 1 << 6,
    KEYWORD_LIFESTEAL = 1 << 7,
    KEYWORD_POISONOUS = 1 << 8,
    KEYWORD_REBORN = 1 << 9,
    KEYWORD_ELUSIVE = 1 << 10,
    KEYWORD_IMMUNE = 1 << 11,
    KEYWORD_DORMANT = 1 << 12,
    KEYWORD_MEGA_WINDFURY = 1 << 13,
    KEYWORD_CANT_ATTACK = 1 << 14,
    KEYWORD_CANT_ATTACK_HEROES = 1 << 15,
    KEYWORD_IMMUNE_WHILE_ATTACKING = 1 << 16,
    KEYWORD_CLEAVE = 1 << 17,
    KEYWORD_FREEZES = 1 << 18,
    KEYWORD_ECHO = 1 << 19,
    KEYWORD_TRADEABLE = 1 << 20,
    KEYWORD_MAGNETIC = 1 << 21,
    KEYWORD_TEMPORARY = 1 << 22,
    KEYWORD_CASTS_WHEN_DRAWN = 1 << 23,
    KEYWORD_COSTS_HEALTH = 1 << 24,
    KEYWORD_COSTS_CORPSES = 1 << 25,
    KEYWORD_NO_CORPSE = 1 << 26,
    KEYWORD_CASTS_TWICE = 1 << 27,
    KEYWORD_UNPLAYABLE = 1 << 28,
} keyword;

enum { KEYWORD_COUNT = 29, KEYWORDS_ALWAYS_LISTED = (1 << 10) - 1 };

/* Labels never change: a card's type, classes, tribes, school, rarity and mechanics. */
typedef enum card_label {
    LABEL_MINION,
    LABEL_SPELL,
    LABEL_WEAPON,
    LABEL_HERO,
    LABEL_LOCATION,
    LABEL_POWER,
    LABEL_ENCHANTMENT,
    LABEL_NEUTRAL,
    LABEL_DEATH_KNIGHT,
    LABEL_DEMON_HUNTER,
    LABEL_DRUID,
    LABEL_HUNTER,
    LABEL_MAGE,
    LABEL_PALADIN,
    LABEL_PRIEST,
    LABEL_ROGUE,
    LABEL_SHAMAN,
    LABEL_WARLOCK,
    LABEL_WARRIOR,
    LABEL_BEAST,
    LABEL_DEMON,
    LABEL_DRAENEI,
    LABEL_DRAGON,
    LABEL_ELEMENTAL,
    LABEL_MECH,
    LABEL_MURLOC,
    LABEL_NAGA,
    LABEL_PIRATE,
    LABEL_QUILBOAR,
    LABEL_TOTEM,
    LABEL_UNDEAD,
    LABEL_ARCANE,
    LABEL_FEL,
    LABEL_FIRE,
    LABEL_FROST,
    LABEL_HOLY,
    LABEL_NATURE,
    LABEL_SHADOW,
    LABEL_FREE,
    LABEL_COMMON,
    LABEL_RARE,
    LABEL_EPIC,
    LABEL_LEGENDARY,
    LABEL_SECRET,
    LABEL_QUEST,
    LABEL_SIDEQUEST,
    LABEL_SIGIL,
    LABEL_OBJECTIVE,
    LABEL_BATTLECRY,
    LABEL_DEATHRATTLE,
    LABEL_COMBO,
    LABEL_CHOOSE_ONE,
    LABEL_OUTCAST,
    LABEL_OVERLOAD,
    LABEL_SPELL_DAMAGE,
    LABEL_DISCOVER,
    LABEL_INSPIRE,
    LABEL_OVERKILL,
    LABEL_SPELLBURST,
    LABEL_FRENZY,
    LABEL_HONORABLE_KILL,
    LABEL_OVERHEAL,
    LABEL_CORRUPT,
    LABEL_CORRUPTED,
    LABEL_COLOSSAL,
    LABEL_DREDGE,
    LABEL_INFUSE,
    LABEL_INFUSED,
    LABEL_MANATHIRST,
    LABEL_FINALE,
    LABEL_FORGE,
    LABEL_FORGED,
    LABEL_TITAN,
    LABEL_EXCAVATE,
    LABEL_QUICKDRAW,
    LABEL_MINIATURIZE,
    LABEL_MINI,
    LABEL_GIGANTIFY,
    LABEL_STARSHIP,
    LABEL_STARSHIP_PIECE,
    LABEL_IMBUE,
    LABEL_KINDRED,
    LABEL_REWIND,
    LABEL_FABLED,
    LABEL_HERALD,
    LABEL_SHATTER,
    LABEL_TWINSPELL,
    LABEL_JADE_GOLEM,
    LABEL_LACKEY,
    LABEL_SPARE_PART,
    LABEL_START_OF_GAME,
    LABEL_BLOOD_RUNE,
    LABEL_FROST_RUNE,
    LABEL_UNHOLY_RUNE,
    LABEL_MULTICLASS,
    LABEL_PROTOSS,
    LABEL_TERRAN,
    LABEL_ZERG,
    LABEL_COUNT
} card_label;

enum {
    LABEL_LAST_TYPE = LABEL_ENCHANTMENT,
    LABEL_FIRST_CLASS = LABEL_NEUTRAL,
    LABEL_LAST_CLASS = LABEL_WARRIOR,
    LABEL_FIRST_TRIBE = LABEL_BEAST,
    LABEL_LAST_TRIBE = LABEL_UNDEAD,
    LABEL_FIRST_SCHOOL = LABEL_ARCANE,
    LABEL_LAST_SCHOOL = LABEL_SHADOW,
    LABEL_WORDS = (LABEL_COUNT + 63) / 64
};

typedef struct printed_card {
    const char *id; /* the game's own, such as "CS2_029" */
    const char *name;
    const char *set;              /* as HearthstoneJSON spells it */
    const char *power;            /* the id of a hero card's power, or of a power's upgrade */
    uint64_t labels[LABEL_WORDS]; /* its type too; a minion of all tribes has each tribe's */
    uint32_t index;               /* its place in the card_source that it came from */
    uint32_t dbf_id;
    uint32_t keywords;
    int16_t cost;
    int16_t attack;
    int16_t health; /* a weapon's durability, and a location's uses */
    int16_t armor;
    uint8_t type; /* a card_label; LABEL_COUNT for a blank */
    bool collectible;
} printed_card;

static inline bool printed_has(const printed_card *printed, uint32_t label)
{
    return (printed->labels[label / 64] >> (label % 64)) & 1;
}

static inline void printed_add(printed_card *printed, uint32_t label)
{
    printed->labels[label / 64] |= UINT64_C(1) << (label % 64);
}

/* Whether the two have a label from `first` to `last` in common. */
bool printed_share(const printed_card *one, const printed_card *other, uint32_t first,
                   uint32_t last);

/* Versions of one card share a name. */
bool printed_same_name(const printed_card *one, const printed_card *other);

/* As the notation spells them, "divine_shield". Each list ends with NULL, and a keyword's place in
 * its list is the number of its bit. */
extern const char *const keyword_names[];
extern const char *const label_names[];

/* The place of a name in such a list, or -1. Letter case, spaces, hyphens and underscores are
 * ignored, so "Divine Shield" and "DEMONHUNTER" are found. */
int32_t name_place(const char *const *names, const char *name, uint32_t length);

#endif
