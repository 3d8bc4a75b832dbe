/* The keywords of single sets. Where a card turns into another form, that form's own text says what
 * it does, so the words after the keyword are passed over. */
#include "catalog/text/rules/rule.h"

const grammar_rule mechanic_rules[] = {

    RULES_FOR("lone keyword"),
    {"<class> tourist", ""},
    {"{fabled|old god|mini|gigantic|corrupted|infused|forged}", ""},
    {"twinspell", "when(play(self)): to_hand(own_card(\"next\"))"},
    {"miniaturize", "when(play(self)): to_hand(own_card(\"mini\"))"},
    {"gigantify", "when(play(self)): to_hand(own_card(\"gigantic\"))"},
    {"colossal + <number>", "unknown(\"Colossal\")"},
    {"prepare", "later(\"Prepare\")"},
    {"rewind", "left_out(\"Rewind\")"},
    {"shatter", "unknown(\"Shatter\")"},
    {"starship piece", "left_out(\"Starship Piece\")"},
    {"titan", "cant_attack. left_out(\"Titan\")"},

    RULES_FOR("ability"),
    {"<?if catalogued> corrupt [again] : <?rest>",
     "in_hand(when(after_play(friendly cost > cost(self))): upgrade(own_card(\"next\")))"},
    {"<?if catalogued> infuse <price> : <?rest>",
     "in_hand(when(death(friendly minion)): advance(1, $1, upgrade(own_card(\"next\"))))"},
    {"infuse ( <number> <tribe> ) : <?rest>",
     "in_hand(when(death(friendly $2)): advance(1, $1, upgrade(own_card(\"next\"))))"},
    {"forge : <?rest>", "forge: upgrade(own_card(\"next\"))"},
    {"( <?number> <?name> left ! )", "when(play(self)): to_hand(own_card(\"next\"))"},
    {"( last <?name> ! )", ""},
    {"( <feat> to upgrade . )", "in_hand($1{upgrade(own_card(\"greater\"))})"},

    RULES_FOR("adapt"),
    {"adapt",
     "with(%, if(any(them), discover([Living Spores UNG_999t2] | [Flaming Claws UNG_999t3] | "
     "[Rocky Carapace UNG_999t4] | [Liquid Membrane UNG_999t5] | [Massive UNG_999t6] | [Lightning "
     "Speed UNG_999t7] | [Crackling Shield UNG_999t8] | [Shrouding Mist UNG_999t10] | [Poison Spit "
     "UNG_999t13] | [Volcanic Might UNG_999t14], if(any(it named([Living Spores UNG_999t2])), "
     "grant(them, deathrattle: summon([Plant UNG_999t2t1], 2))); if(any(it named([Flaming Claws "
     "UNG_999t3])), give(them, attack(3))); if(any(it named([Rocky Carapace UNG_999t4])), "
     "give(them, health(3))); if(any(it named([Liquid Membrane UNG_999t5])), give(them, elusive)); "
     "if(any(it named([Massive UNG_999t6])), give(them, taunt)); if(any(it named([Lightning Speed "
     "UNG_999t7])), give(them, windfury)); if(any(it named([Crackling Shield UNG_999t8])), "
     "give(them, divine_shield)); if(any(it named([Shrouding Mist UNG_999t10])), give(them, "
     "stealth)); if(any(it named([Poison Spit UNG_999t13])), give(them, poisonous)); if(any(it "
     "named([Volcanic Might UNG_999t14])), give(them, stats(1, 1))))))"},

    RULES_FOR("action"),
    {"summon a jade golem", "add(jade_golems, 1); summon([Jade Golem CFM_712_t01], 1, give(it, "
                            "set_attack(min(30, counter(jade_golems))) set_health(min(30, "
                            "counter(jade_golems))) set_cost(min(10, counter(jade_golems)))))"},
    {"<?if minion> <adapt>", "$1{self}"},
    {"<adapt> <object>", "$1{$2}"},

    RULES_FOR("feat"),
    {"{play|cast} <count> <kind>", "when(after_play(friendly $2)): advance(1, $1, %)"},
    {"gain <number> armor", "when(armor(friendly hero)): advance(that, $1, %)"},
    {"restore <number> health", "when(heal(character, friendly)): advance(that, $1, %)"},
    {"equip a weapon", "when(equip(friendly weapon)): %"},
    {"attack with your hero <number> times",
     "when(after_attack(friendly hero)): advance(1, $1, %)"},
    END_OF_RULES,
};
