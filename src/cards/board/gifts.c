#include "cards/board/gifts.h"

const gift dark_gifts[DARK_GIFTS] = {
    {"+3 Attack and Lifesteal", .attack = 3, .keywords = KEYWORD_LIFESTEAL},
    {"+2/+2 and Elusive", .attack = 2, .health = 2, .keywords = KEYWORD_ELUSIVE},
    {"-2 Cost and -2 Attack", .attack = -2, .cost = -2, .least_attack = 3},
    {"+4 Health and Taunt", .health = 4, .keywords = KEYWORD_TAUNT},
    {"a 2/2 copy when played", .enchantment = "EDR_100t5e"},
    {"Charge", .least_attack = 1, .keywords = KEYWORD_CHARGE},
    {"a doubled Battlecry", .keywords = KEYWORD_CASTS_TWICE},
    {"+4/+5, on top of the deck", .attack = 4, .health = 5, .goes_on_top = true},
    {"Reborn", .keywords = KEYWORD_REBORN},
    {"Divine Shield and Windfury", .keywords = KEYWORD_DIVINE_SHIELD | KEYWORD_WINDFURY},
};

const gift bonus_effects[BONUS_EFFECTS] = {
    {"Taunt", .keywords = KEYWORD_TAUNT},
    {"Rush", .keywords = KEYWORD_RUSH},
    {"Divine Shield", .keywords = KEYWORD_DIVINE_SHIELD},
    {"Lifesteal", .keywords = KEYWORD_LIFESTEAL},
    {"Elusive", .keywords = KEYWORD_ELUSIVE},
    {"Poisonous", .keywords = KEYWORD_POISONOUS},
    {"Reborn", .keywords = KEYWORD_REBORN},
    {"Windfury", .keywords = KEYWORD_WINDFURY},
};

static bool suits(const gift *offered, const entity *one)
{
    bool needs_battlecry = offered->keywords & KEYWORD_CASTS_TWICE;
    return entity_attack(one) >= offered->least_attack &&
           !(entity_keywords(one) & offered->keywords) &&
           (!needs_battlecry || entity_has_label(one, LABEL_BATTLECRY));
}

/* The roll has a bit for each gift that suits. */
static const gift *gift_of_branch(const roll_words *roll, uint32_t branch)
{
    uint32_t suited = roll->bits;
    for (; branch > 0; branch--) {
        suited &= suited - 1;
    }
    return (const gift *)roll->source + __builtin_ctz(suited);
}

static void tell_gift(text *out, const roll_words *roll, uint32_t branch)
{
    text_printf(out, "gives %s", gift_of_branch(roll, branch)->words);
}

const gift *gifts_roll(board_run *run, const gift *gifts, uint32_t count, uint32_t slot)
{
    uint32_t suited = 0;
    for (uint32_t i = 0; slot != NO_SLOT && i < count; i++) {
        suited |= (uint32_t)suits(&gifts[i], run_entity(run, slot)) << i;
    }
    roll_words roll = {.tell = tell_gift, .source = gifts, .bits = suited};
    uint32_t branch = run_roll_told(run, (uint32_t)__builtin_popcount(suited), roll);
    return suited != 0 && !run_waits(run) ? gift_of_branch(&roll, branch) : NULL;
}
