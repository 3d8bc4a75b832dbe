/* Text about later turns, and about what happened before the position. */
#include "catalog/text/rules/rule.h"

const grammar_rule later_rules[] = {

    RULES_FOR("ability"),
    {"each turn this is in your hand , <?rest>", "later(\"each turn in hand\")"},
    {"lasts <number> [enemy] turns <?stop>", "later(\"how long it lasts\")"},
    {"{( swaps each turn . )|( swaps each turn ! )|( flips each turn . )}",
     "later(\"its change each turn\")"},
    {"( upgrades <?to bracket>", "left_out(\"its upgrades\")"},
    {"( you can only have 10 mana in your tray . )", ""},
    {"warning : <?rest>", ""},
    {"players only have <?number> seconds <?rest>", ""},
    {"gains {a bonus|an extra} effect <?hand or deck> <?stop>", "left_out(\"its bonus effect\")"},

    RULES_FOR("to bracket"),
    {"{each turn !|when you have <?number> mana .|when traded !} )", ""},

    RULES_FOR("action"),
    {"at the start of your next turn , <clauses>",
     "this_game(when(turn_start(friendly hero)): expire; $1)"},
    {"in <number> turns , <?rest>", "later(\"what happens in $1 turns\")"},
    {"gain <count> mana crystals? next turn only", "later(\"next turn's mana\")"},
    {"return this to your hand {at [the] end of [your|the] turn|next turn}",
     "later(\"its return\")"},
    {"at the start of your turn , destroy {it|them}", "later(\"the start of your turn\")"},
    {"next turn [,] <?rest>", "later(\"next turn\")"},
    {"at the start of your next turn , destroy {it|them}",
     "later(\"the start of your next turn\")"},
    END_OF_RULES,
};
