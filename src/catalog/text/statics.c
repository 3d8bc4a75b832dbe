/* Keywords, and rules that hold for as long as the card is in play. */
#include <stddef.h>

#include "catalog/text/reader.h"

static const char idle_keywords[] = "taunt|divine shield|stealth [for # turn]|reborn|poisonous|"
                                    "fabled|starship piece|"
                                    "{druid|hunter|mage|paladin|priest|rogue|shaman|warlock|"
                                    "warrior|death knight|demon hunter} tourist";
static const char helpful_keywords[] = "rush|magnetic|titan|rewind";

/* Each leaves a copy in the hand, which differs from the card in ways that the model lacks. */
static const char copying_keywords[] = "echo|twinspell|miniaturize|gigantify|repeatable this turn";

static const struct {
    const char *pattern;
    size_t trait;
} trait_keywords[] = {
    {"charge", offsetof(card_traits, charge)},
    {"[mega -] windfury", offsetof(card_traits, windfury)},
    {"lifesteal", offsetof(card_traits, lifesteal)},
    {"elusive|can't be targeted by spells or hero powers", offsetof(card_traits, elusive)},
    {"[starts] dormant for # turns", offsetof(card_traits, dormant)},
    {"can't attack [heroes]", offsetof(card_traits, cannot_attack)},
};

static const char idle_statics[] =
    "your deck size and starting health are #|"
    "while building your deck , assemble a band of # cards|"
    "has + # attack during your opponent's turn|this has all minion types|"
    "your divine shields take # hits to break|lasts # [enemy] turns";

static const char helpful_statics[] =
    "also damages [the] minions next to whomever {this|it|he|your hero} attacks|"
    "your hero is immune [while attacking]|immune while attacking|"
    "you can use your hero power {any number of times|twice a turn}|"
    "your hero power deals # extra damage";

static bool *trait_at(reader *in, size_t offset)
{
    return (bool *)((char *)&in->traits + offset);
}

bool comes_keyword(const reader *in)
{
    const cursor *words = &in->words;
    bool comes = comes_next(words, idle_keywords) || comes_next(words, helpful_keywords) ||
                 comes_next(words, copying_keywords) ||
                 comes_next(words, "tradeable|overload|spell damage +");
    for (size_t i = 0; !comes && i < COUNT_OF(trait_keywords); i++) {
        comes = comes_next(words, trait_keywords[i].pattern);
    }
    return comes;
}

bool read_keyword(reader *in)
{
    for (size_t i = 0; i < COUNT_OF(trait_keywords); i++) {
        if (accept_words(in, trait_keywords[i].pattern)) {
            *trait_at(in, trait_keywords[i].trait) = true;
            return true;
        }
    }
    if (accept_words(in, "tradeable")) {
        put(in, in->card, "tradeable", json_true());
    } else if (accept_words(in, "overload [:] $")) {
        in->overload = number_read(in, 0);
    } else if (accept_words(in, "[both players have] spell damage + #")) {
        append(in, in->aura, make(in, "{sssi}", "add", "spell_damage", "n", number_read(in, 0)));
    } else if (accept_words(in, copying_keywords)) {
        in->traits.leaves_copy = true;
        leave_out(in);
    } else if (accept_words(in, helpful_keywords)) {
        leave_out(in);
    } else {
        return accept_words(in, idle_keywords);
    }
    return true;
}

static bool read_own_stats(reader *in)
{
    boon given;
    condition test;
    if (!read_boon(in, &given) || given.elusive) {
        return false;
    }
    if (accept_words(in, "for each")) {
        return read_tally(in, &test) && leave_out(in);
    }
    if (accept_words(in, "while damaged")) {
        return leave_out(in);
    }
    if (!accept_words(in, "while") || !read_condition(in, &test)) {
        return false;
    }
    if (given.charge && in->type == TEXT_MINION) {
        emit_conditional(in, &test, make(in, "[{si}]", "attack", in->facts->attack),
                         make(in, "[]"));
    }
    return leave_out(in);
}

static bool read_granted_stats(reader *in)
{
    target holders;
    boon given;
    if (!read_target(in, &holders) || holders.side != SIDE_OWN || !accept_words(in, "have|has") ||
        !read_boon(in, &given)) {
        return false;
    }
    if (given.elusive) {
        return cannot_follow(in);
    }
    return !(given.attack > 0 || given.charge || given.helps || holders.heroes) || leave_out(in);
}

bool read_static(reader *in)
{
    if (accept_words(in, idle_statics)) {
        return true;
    }
    if (accept_words(in, helpful_statics)) {
        return leave_out(in);
    }
    if (in->type != TEXT_MINION && in->type != TEXT_WEAPON) {
        return false;
    }
    if (accept_words(in, "double the damage and healing of your spells and hero power")) {
        append(in, in->aura, make(in, "{sssi}", "add", "doubling", "n", 1));
        return true;
    }
    if (accept_words(in, "has")) {
        return read_own_stats(in);
    }
    cursor start = in->words;
    if (read_standing_discount(in)) {
        return true;
    }
    if (in->words.at != start.at) {
        return false;
    }
    return read_granted_stats(in);
}
