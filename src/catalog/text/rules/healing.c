/* Healing and Armor. */
#include "catalog/text/rules/rule.h"

const grammar_rule healing_rules[] = {
    RULES_FOR("action"),
    {"restore <number> health", "heal(anyone, $1)"},
    {"restore <number> [health] to <object>", "heal($2, $1)"},
    {"restore that much health", "heal(anyone, so_many)"},
    {"restore twice that much health", "heal(anyone, 2 * so_many)"},
    {"restore that much health to <object>", "heal($1, so_many)"},
    {"restore health to <object> equal to <amount>", "heal($1, $2)"},
    {"restore health equal to <amount> to <object>", "heal($2, $1)"},
    {"{restore <object> to full health|fully heal <object>}",
     "each($1$2, heal(member, max_health(member)))"},
    {"gain <number> armor", "armor($1)"},
    {"gain that much armor", "armor(so_many)"},
    {"gain armor equal to <amount>", "armor($1)"},
    {"lose <number> armor", "armor(-$1)"},
    {"lose all your armor", "armor(-armor(friendly hero))"},
    {"destroy {your opponent's|the enemy hero's} armor", "as_enemy(armor(-armor(friendly hero)))"},
    {"restore <number> health to <single> and <single>", "heal($2, $1); heal($3, $1)"},
    {"restore <owner> health to <object>", "heal($2, health($1))"},
    {"restore <number> health randomly split among <group>",
     "repeat($1, heal(random($2 damaged), 1))"},
    {"give <number> armor to each hero", "armor($1); as_enemy(armor($1))"},
    {"spend all your armor", "let(armor(friendly hero), armor(-that))"},
    {"{spend|lose} up to <number> armor", "let(min($1, armor(friendly hero)), armor(-that))"},
    END_OF_RULES,
};
