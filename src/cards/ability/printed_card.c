#include "cards/ability/printed_card.h"

#include <string.h>

#include "core/failure.h"

const char *const keyword_names[] = {"taunt",
                                     "divine_shield",
                                     "stealth",
                                     "frozen",
                                     "windfury",
                                     "charge",
                                     "rush",
                                     "lifesteal",
                                     "poisonous",
                                     "reborn",
                                     "elusive",
                                     "immune",
                                     "dormant",
                                     "mega_windfury",
                                     "cant_attack",
                                     "cant_attack_heroes",
                                     "immune_while_attacking",
                                     "cleave",
                                     "freezes",
                                     "echo",
                                     "tradeable",
                                     "magnetic",
                                     "temporary",
                                     "casts_when_drawn",
                                     "costs_health",
                                     "costs_corpses",
                                     "no_corpse",
                                     "casts_twice",
                                     "unplayable",
                                     NULL};

const char *const label_names[] = {"minion",         "spell",          "weapon",
                                   "hero",           "location",       "power",
                                   "enchantment",    "neutral",        "death_knight",
                                   "demon_hunter",   "druid",          "hunter",
                                   "mage",           "paladin",        "priest",
                                   "rogue",          "shaman",         "warlock",
                                   "warrior",        "beast",          "demon",
                                   "draenei",        "dragon",         "elemental",
                                   "mech",           "murloc",         "naga",
                                   "pirate",         "quilboar",       "totem",
                                   "undead",         "arcane",         "fel",
                                   "fire",           "frost",          "holy",
                                   "nature",         "shadow",         "free",
                                   "common",         "rare",           "epic",
                                   "legendary",      "secret",         "quest",
                                   "sidequest",      "sigil",          "objective",
                                   "battlecry",      "deathrattle",    "combo",
                                   "choose_one",     "outcast",        "overload",
                                   "spell_damage",   "discover",       "inspire",
                                   "overkill",       "spellburst",     "frenzy",
                                   "honorable_kill", "overheal",       "corrupt",
                                   "corrupted",      "colossal",       "dredge",
                                   "infuse",         "infused",        "manathirst",
                                   "finale",         "forge",          "forged",
                                   "titan",          "excavate",       "quickdraw",
                                   "miniaturize",    "mini",           "gigantify",
                                   "starship",       "starship_piece", "imbue",
                                   "kindred",        "rewind",         "fabled",
                                   "herald",         "shatter",        "twinspell",
                                   "jade_golem",     "lackey",         "spare_part",
                                   "start_of_game",  "blood_rune",     "frost_rune",
                                   "unholy_rune",    "multiclass",     "protoss",
                                   "terran",         "zerg",           NULL};

_Static_assert(COUNT_OF(keyword_names) == KEYWORD_COUNT + 1, "each keyword has a name");
_Static_assert(COUNT_OF(label_names) == LABEL_COUNT + 1, "each label has a name");

bool printed_share(const printed_card *one, const printed_card *other, uint32_t first,
                   uint32_t last)
{
    for (uint32_t label = first; label <= last; label++) {
        if (printed_has(one, label) && printed_has(other, label)) {
            return true;
        }
    }
    return false;
}

bool printed_same_name(const printed_card *one, const printed_card *other)
{
    return one == other || strcmp(one->name, other->name) == 0;
}

static bool spells(const char *known, const char *name, uint32_t length)
{
    for (uint32_t i = 0; i < length; i++) {
        if (name[i] == ' ' || name[i] == '_' || name[i] == '-') {
            continue;
        }
        known += *known == '_';
        if (*known == '\0' ||
            *known++ != (name[i] >= 'A' && name[i] <= 'Z' ? name[i] + 'a' - 'A' : name[i])) {
            return false;
        }
    }
    return *known == '\0';
}

int32_t name_place(const char *const *names, const char *name, uint32_t length)
{
    for (int32_t place = 0; names[place]; place++) {
        if (spells(names[place], name, length)) {
            return place;
        }
    }
    return -1;
}
