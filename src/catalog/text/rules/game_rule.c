/* Cards that change a rule of the game while they are in force. */
#include "catalog/text/rules/rule.h"

const grammar_rule game_rule_rules[] = {

    RULES_FOR("repeatable"),
    {"battlecries", "extra_battlecries"},
    {"end of turn effects", "extra_end_of_turn"},

    RULES_FOR("boostable"),
    {"your {spells and hero power|hero power and spells}", ""},

    RULES_FOR("healers"),
    {"your healing effects", ""},
    {"your cards [and powers] that restore health", ""},

    RULES_FOR("how often"),
    {"any number of times", "100"},
    {"twice {a|each} turn", "1"},

    RULES_FOR("standing"),
    {"your [minions '] <repeatable> trigger twice", "rule($1)"},
    {"your minions trigger their <repeatable> twice", "rule($1)"},
    {"your minions <?deathrattles trigger> twice", "rule(extra_deathrattles)"},
    {"your deathrattles trigger twice",
     "rule(extra_deathrattles). left_out(\"a weapon's Deathrattle\")"},
    {"double the damage and healing of <?boostable>", "rule(doubling)"},
    {"<?healers> [now] deal damage instead", "rule(healing_harms)"},
    {"<?healers> restore <number> more health", "rule(healing_bonus, $1)"},
    {"your hero power deals <number> {extra|more} damage", "rule(power_damage, $1)"},
    {"you can use your hero power <how often>", "rule(power_uses, $1)"},
    {"your choose one <?noun> [and powers] have both effects combined", "rule(both_choices)"},
    {"[all] friendly attacks ignore taunt", "rule(ignore_taunt)"},
    {"{your hero|you} can only take {1|one} damage at a time", "rule(hero_damage_cap)"},

    RULES_FOR("deathrattles trigger"),
    {"{trigger their deathrattles|' deathrattles trigger}", ""},
    END_OF_RULES,
};
