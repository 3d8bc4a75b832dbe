/* What an enchantment or an aura gives. */
#include "catalog/text/rules/rule.h"

const grammar_rule modifier_rules[] = {
    RULES_FOR("keyword"),
    {"taunt", "taunt"},
    {"divine shield", "divine_shield"},
    {"stealth", "stealth"},
    {"windfury", "windfury"},
    {"mega - windfury", "mega_windfury"},
    {"charge", "charge"},
    {"rush", "rush"},
    {"lifesteal", "lifesteal"},
    {"poisonous", "poisonous"},
    {"reborn", "reborn"},
    {"elusive", "elusive"},
    {"immune", "immune"},
    {"immune while attacking", "immune_while_attacking"},

    RULES_FOR("signed"),
    {"+ <number>", "$1"},
    {"- <number>", "-$1"},

    RULES_FOR("stats"),
    {"<signed> / <signed>", "stats($1, $2)"},

    RULES_FOR("gift"),
    {"<stats>", "$1"},
    {"<signed> attack", "attack($1)"},
    {"<signed> {health|durability}", "health($1)"},
    {"<keyword>", "$1"},
    {"{spell damage + <number>|+ <number> spell damage}", "spell_damage($1$2)"},
    {"\" can't be targeted by spells or hero powers [.] \"", "elusive"},
    {"\" also damages [the] minions next to whomever this attacks [.] \"", "cleave"},
    {"\" also damages adjacent minions [.] \"", "cleave"},
    {"\" can't attack heroes [.] \"", "cant_attack_heroes"},

    RULES_FOR("gifts"),
    {"<gift>", "$1"},
    {"<gift> {,|and|, and} <gifts>", "$1 $2"},

    RULES_FOR("keywords"),
    {"<keyword>", "$1"},
    {"<keyword> {,|and|, and} <keywords>", "$1 $2"},

    RULES_FOR("cost change"),
    {"<price> less", "cost(-$1)"},
    {"<price> more", "cost($1)"},
    {"<price>", "set_cost($1)"},
    {"<price> less {, but not less than <price>|( but not less than <number> )|( but not less than "
     "<price> )}",
     "cost(-$1, $2$3$4)"},
    {"health instead of mana", "costs_health"},
    {"corpses instead of mana", "costs_corpses"},
    /* What a card is or has, after its subject: "Your Beasts have Rush". */
    {"that much less", "cost(-so_many)"},

    RULES_FOR("state"),
    {"{have|has} <gifts>", "$1"},
    {"{are|is} <keywords>", "$1"},
    {"can't attack", "cant_attack"},
    {"can't attack heroes", "cant_attack_heroes"},
    {"can't be targeted by spells or hero powers", "elusive"},
    {"can't take damage", "immune"},

    RULES_FOR("price state"),
    {"costs? <cost change>", "$1"},
    {"casts? twice", "casts_twice"},
    {"<state>", "$1"},
    {"costs? <cost change> and <state>", "$1 $2"},
    {"<state> and costs? <cost change>", "$1 $2"},
    END_OF_RULES,
};
