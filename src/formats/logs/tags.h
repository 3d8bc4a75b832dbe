/* The game describes everything as an entity with numbered tags. These are the tags that a position
 * is made from; the rest are dropped as they are read. Power.log names a tag where the client of
 * its day knew a name, and HSReplay always gives the number. */
#ifndef OUTS_FORMATS_LOGS_TAGS_H
#define OUTS_FORMATS_LOGS_TAGS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>
#include <string.h>

/* clang-format off */
#define LOG_TAGS(X) \
    X(ZONE, 49) X(ZONE_POSITION, 263) X(CONTROLLER, 50) X(CARDTYPE, 202) X(CLASS, 199) \
    X(CREATOR, 313) X(ATTACHED, 40) X(COST, 48) X(ATK, 47) X(HEALTH, 45) X(DAMAGE, 44) \
    X(ARMOR, 292) X(DURABILITY, 187) X(EXHAUSTED, 43) X(NUM_ATTACKS_THIS_TURN, 297) \
    X(EXTRA_ATTACKS_THIS_TURN, 444) X(NUM_TURNS_IN_PLAY, 271) X(SILENCED, 188) X(TAUNT, 190) \
    X(DIVINE_SHIELD, 194) X(STEALTH, 191) X(FROZEN, 260) X(WINDFURY, 189) X(MEGA_WINDFURY, 1207) \
    X(CHARGE, 197) X(RUSH, 791) X(LIFESTEAL, 685) X(POISONOUS, 363) X(REBORN, 1085) \
    X(ELUSIVE, 1211) X(CANT_BE_TARGETED_BY_SPELLS, 311) X(IMMUNE, 240) X(DORMANT, 1518) \
    X(UNTOUCHABLE, 448) X(CANT_ATTACK, 227) X(CANNOT_ATTACK_HEROES, 413) X(CANT_PLAY, 231) \
    X(LITERALLY_UNPLAYABLE, 1020) X(HERO_POWER_DISABLED, 777) X(QUEST_PROGRESS, 534) \
    X(TRADEABLE, 1720) X(SPELLPOWER, 192) X(IMMUNE_WHILE_ATTACKING, 373) \
    X(CARD_COSTS_HEALTH, 481) X(CARD_ALTERNATE_COST, 2837) X(SPELLBURST, 1427) X(FRENZY, 1637) \
    X(TITAN_ABILITY_USED_1, 3140) X(TITAN_ABILITY_USED_2, 3141) X(TITAN_ABILITY_USED_3, 3142) \
    X(DORMANT_AWAKEN_CONDITION_ENCHANT, 1519) X(SCORE_VALUE_1, 451) X(SCORE_VALUE_2, 453) \
    X(STEP, 19) X(TURN, 20) X(STATE, 204) X(GAME_SEED, 2042) X(PLAYER_ID, 30) X(PLAYSTATE, 17) \
    X(CURRENT_PLAYER, 23) X(HERO_ENTITY, 27) X(RESOURCES, 26) X(RESOURCES_USED, 25) \
    X(TEMP_RESOURCES, 295) X(OVERLOAD_OWED, 296) X(OVERLOAD_LOCKED, 393) X(FATIGUE, 22) \
    X(NUM_CARDS_PLAYED_THIS_TURN, 269) X(NUM_OPTIONS_PLAYED_THIS_TURN, 358) \
    X(HEROPOWER_ACTIVATIONS_THIS_TURN, 406) X(CORPSES, 2186) X(BACON_DUMMY_PLAYER, 1349) \
    X(LETTUCE_CONTROLLER, 1653) X(MAXRESOURCES, 176) X(CORPSES_SPENT_THIS_GAME, 2639) \
    X(NUM_CARDS_DRAWN_THIS_TURN, 399) X(DAMAGE_TAKEN_THIS_TURN, 464) X(HEALED_THIS_TURN, 780) \
    X(NUM_TIMES_HERO_POWER_USED_THIS_GAME, 394) X(OVERLOAD_THIS_GAME, 427) X(JADE_GOLEM, 441) \
    X(PROXY_CTHUN, 434) X(CTHUN_ATTACK_BUFF, 3054) X(INVOKE_COUNTER, 1366) \
    X(EXCAVATE_COUNTER, 2822) X(IMBUES_THIS_GAME, 3527) X(HERALD_COLOSSAL_AMOUNT, 4327) \
    X(CARDRACE, 200)

typedef enum log_tag {
#define X(name, number) TAG_##name,
    LOG_TAGS(X)
#undef X
    TAG_DROPPED
} log_tag;
/* clang-format on */

/* The values of tags and of other fields, as the game numbers them. */
enum { LOG_PLAY = 1, LOG_DECK, LOG_HAND, LOG_GRAVEYARD, LOG_REMOVED, LOG_SETASIDE, LOG_SECRET };
enum {
    LOG_HERO = 3,
    LOG_MINION,
    LOG_SPELL,
    LOG_ENCHANTMENT,
    LOG_WEAPON,
    LOG_HERO_POWER = 10,
    LOG_LOCATION = 39
};
enum {
    STEP_MULLIGAN = 4,
    STEP_MAIN_READY = 6,
    STEP_MAIN_ACTION = 10,
    STEP_MAIN_END = 12,
    STEP_MAIN_NEXT
};
enum { PLAYSTATE_WON = 4, PLAYSTATE_LOST, PLAYSTATE_TIED, PLAYSTATE_CONCEDED = 8 };
enum { STATE_COMPLETE = 3 };
enum { BLOCK_ATTACK = 1, BLOCK_PLAY = 7, BLOCK_GAME_RESET = 11, BLOCK_DECK_ACTION = 13 };
enum { PAYS_HEALTH = 1, PAYS_ARMOR, PAYS_CORPSES };
enum { RACE_ELEMENTAL = 18, RACE_ALL = 26 };
enum { LOG_WILD = 1, LOG_STANDARD };

/* Part of a line. */
typedef struct log_span {
    const char *bytes;
    size_t length;
} log_span;

static inline log_span log_span_of(const char *string)
{
    return (log_span){string, strlen(string)};
}

static inline bool log_span_starts(log_span span, const char *start)
{
    return span.length >= strlen(start) && memcmp(span.bytes, start, strlen(start)) == 0;
}

static inline bool log_span_is(log_span span, const char *word)
{
    return span.length == strlen(word) && log_span_starts(span, word);
}

/* False unless the whole span is a number that fits in 32 bits, signed or not. */
bool log_span_number(log_span span, int32_t *number);

/* From a name or a number. */
log_tag log_tag_find(log_span word);

/* From a name or a number. A name that makes no difference to a position gives 0. */
bool log_tag_value(log_tag tag, log_span word, int32_t *value);
int32_t log_block_type(log_span word);
int32_t log_format_type(log_span word);

/* "Battlegrounds" or "Mercenaries"; NULL for a game type that is played with decks. */
const char *log_other_mode(log_span game_type);

/* "MAGE", from a hero's CLASS or else its card; NULL if neither says. */
const char *log_class_name(int32_t class_tag, const char *hero_card);

#endif
