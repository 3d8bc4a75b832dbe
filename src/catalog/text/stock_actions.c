/* Actions that need no more than a pattern and a verdict. */
#include "catalog/text/reader.h"

typedef enum verdict {
    NO_EFFECT, /* on this turn's result */
    HELPS,
    OBSTACLE,
    AMOUNT,  /* the effect `name`, by the pattern's number */
    COUNTER, /* the counter `name` grows by the pattern's number */
    REPLACES_POWER
} verdict;

static const struct {
    const char *pattern;
    verdict verdict;
    const char *name;
} stock_actions[] = {
    {"gain armor equal to {its {cost|attack}|this minion's attack}|gain that much armor", HELPS, 0},
    {"gain # armor", AMOUNT, "armor"},
    {"{gain|each player gains} % mana {crystal|crystals} [this turn only]", AMOUNT, "mana"},
    {"gain % empty mana {crystal|crystals}", NO_EFFECT, 0},
    {"{increase {your|both players '} maximum mana by|set your maximum mana to} #", HELPS, 0},
    /* Only crystals that are empty refresh, and the position doesn't tell how many there are. */
    {"refresh {%|your} [empty] mana {crystal|crystals}", HELPS, 0},
    {"refresh your hero power", HELPS, 0},
    {"gain spell damage + # [this turn [only]]", COUNTER, "spell_damage"},
    {"gain % {corpse|corpses}", COUNTER, "corpses"},
    {"imbue your hero power", REPLACES_POWER, 0},
    {"upgrade your hero power", HELPS, 0},
    {"{make it|it is|it's|they are} temporary", NO_EFFECT, 0},
    {"any played this turn gain stealth for # turn|all minions lose stealth", NO_EFFECT, 0},
    {"your opponent has # fewer mana crystals next turn", NO_EFFECT, 0},
    {"destroy {your opponent's weapon|an enemy location|{all|a random} enemy {secrets|secret}}",
     NO_EFFECT, 0},
    {"secretly choose to counter the next minion or spell your opponent plays while this is alive",
     NO_EFFECT, 0},
    {"eat a minion in the enemy's deck to gain + # / + #", NO_EFFECT, 0},
    {"give your opponent % {^|empty mana crystal}", NO_EFFECT, 0},
    {"your opponent {draws % {card|cards}|discards % [random] {card|cards}}", HELPS, 0},
    {"destroy him and cut their health in half|corrupt them|reopen this", HELPS, 0},
    {"destroy {% of your mana crystals|your weapon}|lose # {durability|armor}", OBSTACLE, 0},
    {"cast {' ^ '|% [random] @ [from your deck]}|trigger its deathrattle", OBSTACLE, 0},
    {"your opponent summons % [random] @ [from their {hand|deck}]", OBSTACLE, 0},
};

/* At ten crystals, a spell that does nothing else gives a card in their place. */
static bool read_mana_growth(reader *in)
{
    cursor words = in->words;
    if (in->type != TEXT_SPELL || words.at > 0 ||
        !take(&words, "gain % empty mana {crystal|crystals}") || words.at + 2 < in->text.count) {
        return false;
    }
    in->words = words;
    emit_conditional(in, &(condition){0}, make(in, "[{sssi}]", "give", "blank", "n", 1),
                     make(in, "[]"));
    return true;
}

bool read_stock_action(reader *in)
{
    if (read_mana_growth(in)) {
        return true;
    }
    size_t row = 0;
    while (row < COUNT_OF(stock_actions) && !accept_words(in, stock_actions[row].pattern)) {
        row++;
    }
    if (row == COUNT_OF(stock_actions)) {
        return false;
    }
    int32_t amount = number_read(in, 0);
    verdict found = stock_actions[row].verdict;
    condition tally;
    if (found != COUNTER && found != REPLACES_POWER && accept_words(in, "for each")) {
        return read_tally(in, &tally) && (found == OBSTACLE ? cannot_follow(in) : leave_out(in));
    }
    switch (found) {
    case NO_EFFECT:
        return true;
    case HELPS:
        return leave_out(in);
    case OBSTACLE:
        return cannot_follow(in);
    case AMOUNT:
        emit_amount(in, stock_actions[row].name, amount);
        return true;
    case COUNTER:
        emit_add(in, stock_actions[row].name, amount);
        return true;
    case REPLACES_POWER:
        emit(in, make(in, "{sssi}", "set", "power:lost", "n", 1));
        return leave_out(in);
    }
    return false;
}
