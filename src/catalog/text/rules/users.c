/* Readings for a card that a user wrote for cards.odds. Such a card has no tokens or other forms in
 * the catalogue, so its text alone must say what they are. */
#include "catalog/text/rules/rule.h"

const grammar_rule user_rules[] = {
    RULES_FOR("lone keyword"),
    {"<?if users> {twinspell|miniaturize|gigantify}", "when(play(self)): to_hand(unknown)"},

    {"<?if users> starship piece", ""},

    RULES_FOR("premise"),
    {"<?if users> {corrupt|infuse <?price>}", "unknown"},

    RULES_FOR("ability"),
    {"<?if users> deathrattle : {resummon it|discard it|summon <?count> {copy|copies} of it} "
     "<?stop>",
     "deathrattle: unknown"},
    {"<?if users> costs <price> if you control a legendary card <?stop>",
     "while(unknown, in_hand(aura(self, set_cost($1))))"},
    {"<?if users> forge : <?rest>", "left_out(\"forging it\")"},
    {"<?if users> choose twice - <option> ; <option> ; <option> <?stop>",
     "choose_one(play: $1, play: $2, play: $3). choose_one(play: $1, play: $2, play: $3)"},
    {"<?if users> choose thrice - <option> ; <option> ; <option> <?stop>",
     "choose_one(play: $1, play: $2, play: $3). choose_one(play: $1, play: $2, play: $3). "
     "choose_one(play: $1, play: $2, play: $3)"},
    {"<?if users> {your deck size and starting health are <?number>|your divine shields take "
     "<?number> hits to break|while building your deck , assemble a band of <?number> cards} "
     "<?stop>",
     ""},

    RULES_FOR("token gifts"),
    {"<?if users> with [<gifts> and] {' deathrattle : <?rest>|<?quoted>}", "plain $1"},

    RULES_FOR("action"),
    {"<?if users> get <count> <number> - cost <name> {that deals?|. each one deals} <number> "
     "damage",
     "to_hand(unknown(\"$3\"), $1, give(it, set_cost($2)); "
     "grant(it, play: damage(enemy hero, $4)))"},
    {"<?if users> equip {a|an} <number> / <number> {weapon|sword|axe|dagger}",
     "equip(unknown, give(it, set_attack($1) set_health($2)))"},
    {"<?if users> equip {a|an} <number> / <number> <?name>",
     "equip(unknown, give(it, set_attack($1) set_health($2))); left_out(\"its weapon's own "
     "text\")"},
    {"<?if users> that card costs <price> less", "give(pronoun, cost(-$1))"},
    {"<?if users> give {both|yours} <gifts>", "give(friendly minion provided(unknown), $1)"},
    {"<?if users> cast {another|a different} <?kind> [from your deck]", "cast(unknown)"},
    {"<?if users> draw another card", "draw"},
    {"<?if users> draw another <kind>", "draw_card(random(deck $1 not(named(self))))"},
    END_OF_RULES,
};
