#include "formats/logs/tags.h"

#include "core/failure.h"

/* A list of these ends with {0}. */
typedef struct named_value {
    const char *name;
    int32_t value;
} named_value;

static const named_value ZONES[] = {
    {"PLAY", LOG_PLAY},
    {"DECK", LOG_DECK},
    {"HAND", LOG_HAND},
    {"GRAVEYARD", LOG_GRAVEYARD},
    {"SETASIDE", LOG_SETASIDE},
    {"SECRET", LOG_SECRET},
    {"REMOVEDFROMGAME", LOG_REMOVED},
    {0},
};

static const named_value CARD_TYPES[] = {
    {"HERO", LOG_HERO},
    {"MINION", LOG_MINION},
    {"SPELL", LOG_SPELL},
    {"ABILITY", LOG_SPELL},
    {"ENCHANTMENT", LOG_ENCHANTMENT},
    {"WEAPON", LOG_WEAPON},
    {"HERO_POWER", LOG_HERO_POWER},
    {"LOCATION", LOG_LOCATION},
    {0},
};

/* The other steps fall between these, and only their being past the mulligan matters. */
static const named_value STEPS[] = {
    {"MAIN_ACTION", STEP_MAIN_ACTION},
    {"MAIN_END", STEP_MAIN_END},
    {"BEGIN_MULLIGAN", STEP_MULLIGAN},
    {"MAIN_READY", STEP_MAIN_READY},
    {"MAIN_START", 9},
    {"MAIN_COMBAT", 11},
    {"MAIN_NEXT", STEP_MAIN_NEXT},
    {"MAIN_CLEANUP", 16},
    {"MAIN_START_TRIGGERS", 17},
    {0},
};

static const named_value PLAYSTATES[] = {
    {"WON", PLAYSTATE_WON},           {"LOST", PLAYSTATE_LOST},     {"TIED", PLAYSTATE_TIED},
    {"CONCEDED", PLAYSTATE_CONCEDED}, {"QUIT", PLAYSTATE_CONCEDED}, {0},
};

static const named_value RACES[] = {{"ELEMENTAL", RACE_ELEMENTAL}, {"ALL", RACE_ALL}, {0}};

static const named_value STATES[] = {{"COMPLETE", STATE_COMPLETE}, {0}};

static const named_value BLOCKS[] = {
    {"ATTACK", BLOCK_ATTACK},           {"PLAY", BLOCK_PLAY},
    {"GAME_RESET", BLOCK_GAME_RESET},   {"TRADE", BLOCK_DECK_ACTION},
    {"DECK_ACTION", BLOCK_DECK_ACTION}, {0},
};

static const named_value FORMATS[] = {{"FT_WILD", LOG_WILD}, {"FT_STANDARD", LOG_STANDARD}, {0}};

/* In the order of their basic heroes, HERO_01 to HERO_11. */
static const named_value CLASSES[] = {
    {"WARRIOR", 10}, {"SHAMAN", 8},       {"ROGUE", 7},       {"PALADIN", 5},
    {"HUNTER", 3},   {"DRUID", 2},        {"WARLOCK", 9},     {"MAGE", 4},
    {"PRIEST", 6},   {"DEMONHUNTER", 14}, {"DEATHKNIGHT", 1}, {0},
};

static const named_value *const VALUE_NAMES[TAG_DROPPED] = {
    [TAG_ZONE] = ZONES,           [TAG_CARDTYPE] = CARD_TYPES, [TAG_STEP] = STEPS,
    [TAG_PLAYSTATE] = PLAYSTATES, [TAG_STATE] = STATES,        [TAG_CLASS] = CLASSES,
    [TAG_CARDRACE] = RACES,
};

bool log_span_number(log_span span, int32_t *number)
{
    size_t sign = span.length > 0 && span.bytes[0] == '-';
    if (span.length == sign || span.length > sign + 10) {
        return false;
    }
    int64_t value = 0;
    for (size_t i = sign; i < span.length; i++) {
        if (span.bytes[i] < '0' || span.bytes[i] > '9') {
            return false;
        }
        value = 10 * value + (span.bytes[i] - '0');
    }
    *number = (int32_t)(uint32_t)(sign ? -value : value);
    return value <= UINT32_MAX;
}

static log_tag tag_of_number(int32_t wanted)
{
    switch (wanted) {
#define X(name, number)                                                                            \
    case number:                                                                                   \
        return TAG_##name;
        LOG_TAGS(X)
#undef X
    default:
        return TAG_DROPPED;
    }
}

log_tag log_tag_find(log_span word)
{
    static const struct {
        log_span name;
        log_tag tag;
    } NAMES[] = {
#define X(name, number) {{#name, sizeof #name - 1}, TAG_##name},
        LOG_TAGS(X)
#undef X
        /* What other clients called them. */
        {{"CANT_BE_TARGETED_BY_ABILITIES", 29}, TAG_CANT_BE_TARGETED_BY_SPELLS},
        {{"CANT_BE_DAMAGED", 15}, TAG_IMMUNE},
        {{"RECALL_OWED", 11}, TAG_OVERLOAD_OWED},
    };
    int32_t number = 0;
    if (log_span_number(word, &number)) {
        return tag_of_number(number);
    }
    for (size_t i = 0; i < COUNT_OF(NAMES); i++) {
        if (NAMES[i].name.length == word.length &&
            memcmp(NAMES[i].name.bytes, word.bytes, word.length) == 0) {
            return NAMES[i].tag;
        }
    }
    return TAG_DROPPED;
}

static int32_t value_among(const named_value *names, log_span word)
{
    int32_t number = 0;
    if (log_span_number(word, &number)) {
        return number;
    }
    while (names->name && !log_span_is(word, names->name)) {
        names++;
    }
    return names->value;
}

bool log_tag_value(log_tag tag, log_span word, int32_t *value)
{
    if (!VALUE_NAMES[tag]) {
        return log_span_number(word, value);
    }
    *value = value_among(VALUE_NAMES[tag], word);
    return word.length > 0;
}

int32_t log_block_type(log_span word)
{
    return value_among(BLOCKS, word);
}

int32_t log_format_type(log_span word)
{
    return value_among(FORMATS, word);
}

const char *log_other_mode(log_span game_type)
{
    int32_t type = 0;
    (void)log_span_number(game_type, &type);
    if (log_span_starts(game_type, "GT_BATTLEGROUNDS") || type == 23 || type == 24 ||
        (type >= 35 && type <= 41)) {
        return "Battlegrounds";
    }
    bool mercenaries = log_span_starts(game_type, "GT_MERCENARIES") || (type >= 30 && type <= 34);
    return mercenaries ? "Mercenaries" : NULL;
}

const char *log_class_name(int32_t class_tag, const char *hero_card)
{
    for (const named_value *known = CLASSES; known->name; known++) {
        if (known->value == class_tag) {
            return known->name;
        }
    }
    int32_t hero = 0;
    bool basic = strlen(hero_card) >= 7 && log_span_starts(log_span_of(hero_card), "HERO_") &&
                 log_span_number((log_span){hero_card + 5, 2}, &hero);
    return basic && hero >= 1 && hero < (int32_t)COUNT_OF(CLASSES) ? CLASSES[hero - 1].name : NULL;
}
