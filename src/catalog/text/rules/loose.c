/* Phrases of which the tree can say the shape but not the whole. The bare `unknown` in each leaves
 * the board no wiser, while cards.odds can tell from the shape that the phrase does no harm. */
#include "catalog/text/rules/rule.h"

/* These come before the other tables, whose rules fit the same words but can't be resolved. */
const grammar_rule early_loose_rules[] = {
    RULES_FOR("action"),
    {"discover {a|an} spell that didn't start in your deck", "discover(unknown, to_hand(it))"},
    {"discover {a|an} lackey , <?kind> , or <?kind>", "discover(unknown, to_hand(it))"},
    {"excavate a treasure . it costs <price>", "to_hand(unknown, 1, give(it, set_cost($1)))"},
    {"give four random minions in your hand <stats> , <?stats> , <?stats> , and <?stats>",
     "give(hand minion provided(unknown), $1)"},
    END_OF_RULES,
};

const grammar_rule loose_rules[] = {
    RULES_FOR("simple condition"),
    {"{you've discovered this turn|your armor changed this turn}", "unknown"},
    {"{any|your opponent's} hero {took|has taken} damage this turn", "unknown"},
    {"this is exactly in the center of your hand", "unknown"},
    {"you control {an aura|a legendary card}", "unknown"},
    {"your deck started with {no duplicates|<?number> cards of different costs}", "unknown"},
    {"your opponent is holding <?name>", "unknown"},

    RULES_FOR("counted"),
    {"[other] {<?kind>|treant} you've {summoned|equipped|drawn} this game", "unknown"},
    {"[different] spell school you've cast this game", "unknown"},
    {"turn in a row you've played {a|an} <?kind>", "unknown"},
    {"minion of a different type you've played this game", "unknown"},
    {"damage {dealt to your opponent this turn|you've taken on your turns this game}", "unknown"},
    {"time a card was drawn , played , or destroyed", "unknown"},
    {"time your hero's health changed during your turns", "unknown"},
    {"imp you control", "unknown"},

    RULES_FOR("unnamed card"),
    {"copy of {a|an} <?kind> {in|from} your opponent's {hand|deck|hand and deck}", ""},
    {"copy of another spell you've cast this game", ""},
    {"odd - attack <?kind>", ""},
    {"<?kind> [from the past] with a dark gift", ""},

    RULES_FOR("action"),
    {"discover {a|an} <?unnamed card>", "discover(unknown, to_hand(it))"},
    {"discover {one|one of them}", "discover(unknown, to_hand(it))"},
    {"copy {a|an} [random] <?kind> {in|from} your opponent's {hand|deck} and add it to your hand",
     "to_hand(unknown)"},
    {"{add|put} <count> [random] <?name> [cards?] {to|into} your hand "
     "[that {refreshes <?number> mana crystals|deals? <?number> damage}]",
     "to_hand(unknown, $1)"},
    {"get [all] <count> [random|tradeable] <?name> [cards?]", "to_hand(unknown, $1)"},
    {"{excavate a treasure|wish for the perfect card}", "to_hand(unknown)"},
    {"craft a custom [<?number> - cost] {location|<?name>}", "to_hand(unknown)"},
    {"shuffle <count> [tradeable] <?name> into your opponent's deck",
     "as_enemy(shuffle(unknown, $1))"},
    {"summon <count> [random] dormant <?name>", "summon(unknown, $1, give(it, dormant))"},
    {"reduce the cost of your librams by <price> this game",
     "give(hand provided(unknown), cost(-$1))"},
    {"reduce the cost of any in your hand by <price>", "give(hand provided(unknown), cost(-$1))"},
    {"pick one to have its cost reduced by <price>", "give(hand provided(unknown), cost(-$1))"},
    {"give any in hand <gifts>", "give(hand provided(unknown), $1)"},
    {"give <stats> to each friendly minion of a different type",
     "give(friendly minion provided(unknown), $1)"},
    {"give <stats> to each minion of a different type in your hand",
     "give(hand minion provided(unknown), $1)"},
    {"give <?number> random friendly minions of different minion types <stats>",
     "give(friendly minion provided(unknown), $1)"},
    {"destroy all odd - attack minions", "destroy(minion provided(unknown))"},
    {"restore all damage your hero has taken this turn", "heal(friendly hero, unknown)"},
    {"restore <number> health to your hero and give them <keywords>",
     "heal(friendly hero, $1); give(friendly hero, $2)"},
    {"repeat until one dies", "repeat(unknown, ditto)"},
    {"repeat to the left or right , dealing <?number> more damage each time",
     "damage((target | adjacent(target) | enemy minion) provided(unknown), unknown)"},
    {"increase {your|both players '} maximum mana by <?number>", "max_mana(unknown)"},
    {"prevent it and become immune this turn", "give_this_turn(friendly hero, immune)"},
    {"imbue your hero power", "imbue"},
    {"upgrade your hero power", "upgrade_power"},
    {"your starting hero power costs <price>", "give(friendly power, set_cost($1))"},
    {"for the next <?number> turns , <clauses>", "this_turn(when(turn_end(friendly hero)): $1)"},
    {"at the end of your next turn , <?rest>", "later(\"the end of your next turn\")"},
    {"your opponent has <?number> fewer mana crystals next turn", "later(\"their next turn\")"},
    {"any played this turn gain stealth for <?number> turn", "later(\"their Stealth\")"},
    {"secretly choose to counter the next minion or spell your opponent plays while this is alive",
     "grant(self, when(after_play(enemy provided(unknown))): counter(it))"},
    {"eat a minion in the enemy's deck to gain <stats>", "if(unknown, give(self, $1))"},
    {"if you're holding any cards {from another class|that didn't start in your deck} , reduce "
     "their cost by <price>",
     "give(hand provided(unknown), cost(-$1))"},
    {"if you play it this turn , {also pick one of the others|draw the original|reopen this}",
     "if(unknown, left_out(\"what playing the card brings\"))"},
    {"draw <drawn> . combo : and {a|an} <kind>", "$1; if(combo, draw_card(random(deck $2)))"},
    {"{corrupt them|destroy him and cut their health in half}",
     "if(unknown, left_out(\"its further gain\"))"},
    {"each one deals <?number> damage and summons {a|an} <?token>", "nothing"},

    {"discover {a|an} <kind> from your deck . if you play it this turn , also pick one of the "
     "others",
     "discover_of_three(deck $1, draw_card(it); hold(it, them); grant_this_turn(it, "
     "when(after_play(self)): pick(deck named(held), draw_card(it))))"},

    RULES_FOR("consequence"),
    {"with a dark gift", "if(%, dark_gift(pronoun))"},

    RULES_FOR("token gifts"),
    {"with [<gifts> and] ' deathrattle : <?rest>", "$1 own_text"},

    RULES_FOR("static"),
    {"your non - red herring minions have stealth",
     "aura(friendly minion not(named(self)), stealth)"},

    /* The first two happen only in the course of the enemy's plays. */
    RULES_FOR("moment"),
    {"{after|when} your opponent plays <?number> cards in a turn",
     "after_play(enemy provided(unknown))"},
    {"{after|when|whenever} a friendly secret is revealed", "after_play(enemy provided(unknown))"},
    {"when your hero takes fatal damage", "would_take(friendly hero provided(unknown))"},
    {"after <?this> uses an ability", "use(self)"},

    RULES_FOR("opener"),
    {"when this is played , discarded , or destroyed ,",
     "play: %. when(discard(self)): %. left_out(\"what it does when destroyed\")"},
    END_OF_RULES,
};
