/* Kinds of card, such as "Fire spell" or "minion that costs (5) or more", as tags. */
#include <stdio.h>
#include <string.h>
#include <strings.h>

#include "catalog/text/phrase.h"

const char *const tribe_tags[] = {"beast", "demon",  "draenei", "dragon", "elemental",
                                  "mech",  "murloc", "naga",    "pirate", "quilboar",
                                  "totem", "undead", NULL};

static const char *const school_tags[] = {"arcane", "fel",    "fire",   "frost",
                                          "holy",   "nature", "shadow", NULL};

/* Each tag is also the keyword's pattern. */
static const struct {
    const char *mechanic;
    const char *tag;
} keywords[] = {
    {"BATTLECRY", "battlecry"},
    {"CHARGE", "charge"},
    {"CHOOSE_ONE", "choose one"},
    {"COMBO", "combo"},
    {"DEATHRATTLE", "deathrattle"},
    {"DIVINE_SHIELD", "divine shield"},
    {"FRENZY", "frenzy"},
    {"LIFESTEAL", "lifesteal"},
    {"MAGNETIC", "magnetic"},
    {"OUTCAST", "outcast"},
    {"OVERLOAD", "overload"},
    {"QUICKDRAW", "quickdraw"},
    {"RUSH", "rush"},
    {"SECRET", "secret"},
    {"SPELLBURST", "spellburst"},
    {"SPELLPOWER", "spell damage"},
    {"STEALTH", "stealth"},
    {"TAUNT", "taunt"},
    {"TRADEABLE", "tradeable"},
    {"WINDFURY", "windfury"},
};

static const char untagged_adjectives[] =
    "legendary|epic|rare|common|golden|basic|neutral|class|different|temporary|corrupt|corrupted|"
    "death knight|demon hunter|druid|hunter|mage|paladin|priest|rogue|shaman|warlock|warrior|"
    "{blood|frost|unholy} rune|zerg|protoss|terran|dream|{odd|even} - {cost|attack}|"
    "{highest|lowest} [-] {cost|attack|health}|# - health|non - ^";

static const char untagged_nouns[] = "libram|librams|aura|auras|quest|treant|treants|imp|imps|"
                                     "relic|relics|lackey|lackeys|silver hand {recruit|recruits}";

static const char untagged_endings[] =
    "from {the past|another class|other classes|any class|your class|your opponent's class}|"
    "of {different minion types|a different type}|with # or {more|less} {attack|health}|"
    "with cost equal to your remaining mana crystals|that didn't start in your deck";

const char *keyword_tag(const char *mechanic)
{
    for (size_t i = 0; i < COUNT_OF(keywords); i++) {
        if (strcasecmp(mechanic, keywords[i].mechanic) == 0) {
            return keywords[i].tag;
        }
    }
    return NULL;
}

void narrow_kind(card_kind *kind, const char *tag)
{
    size_t length = strlen(kind->tag);
    size_t room = sizeof kind->tag - length;
    kind->vague |=
        (size_t)snprintf(kind->tag + length, room, "%s%s", length ? "&" : "", tag) >= room;
}

void narrow_by_number(card_kind *kind, const char *comparison, int32_t number)
{
    char tag[24];
    (void)snprintf(tag, sizeof tag, "%s%d", comparison, (int)number);
    narrow_kind(kind, tag);
}

/* One of `tags`, in the singular or the plural. */
static const char *take_listed(cursor *words, const char *const *tags)
{
    const char *word = words->tokens[words->at].word;
    for (; *tags; tags++) {
        size_t length = strlen(*tags);
        if (strncmp(word, *tags, length) == 0 &&
            (!word[length] || strcmp(word + length, "s") == 0)) {
            words->at++;
            return *tags;
        }
    }
    return NULL;
}

static bool take_adjective(cursor *words, card_kind *kind, bool *school)
{
    if (take(words, untagged_adjectives)) {
        kind->vague = true;
        return true;
    }
    if (take(words, "# - cost")) {
        narrow_by_number(kind, "cost=", words->got.numbers[0]);
        return true;
    }
    if (take(words, "# - attack")) {
        narrow_by_number(kind, "attack ", words->got.numbers[0]);
        kind->vague |= words->got.numbers[0] > MOST_TAGGED_ATTACK;
        return true;
    }
    const char *tag = take_listed(words, school_tags);
    *school |= tag != NULL;
    for (size_t i = 0; !tag && i < COUNT_OF(keywords); i++) {
        if (!comes_next(words, "secret") && take(words, keywords[i].tag)) {
            tag = keywords[i].tag;
        }
    }
    if (tag) {
        narrow_kind(kind, tag);
    }
    return tag != NULL;
}

static bool take_noun(cursor *words, card_kind *kind, bool school)
{
    static const char *const types[] = {"minion", "spell", "weapon", "location", "secret", NULL};
    const char *tag = take_listed(words, tribe_tags);
    if (tag) {
        kind->minion = true;
        (void)take(words, "minion|minions");
    } else if ((tag = take_listed(words, types)) != NULL) {
        kind->minion = tag == types[0];
    } else if (take(words, untagged_nouns)) {
        kind->vague = true;
        return true;
    } else {
        return take(words, "card|cards");
    }
    /* Only spells have a school. */
    if (!school || tag != types[1]) {
        narrow_kind(kind, tag);
    }
    return true;
}

static bool take_ending(cursor *words, card_kind *kind)
{
    if (take(words, "that {costs|cost} $ or more")) {
        narrow_by_number(kind, "cost>=", words->got.numbers[0]);
    } else if (take(words, "that {costs|cost} $ or less")) {
        narrow_by_number(kind, "cost<=", words->got.numbers[0]);
    } else if (take(words, untagged_endings)) {
        kind->vague = true;
    } else {
        return false;
    }
    return true;
}

bool take_kind(cursor *words, card_kind *kind)
{
    cursor tried = *words;
    card_kind found = {0};
    bool school = false;
    while (take_adjective(&tried, &found, &school)) {
    }
    if (!take_noun(&tried, &found, school)) {
        return false;
    }
    while (take_ending(&tried, &found)) {
    }
    words->at = tried.at;
    *kind = found;
    return true;
}
