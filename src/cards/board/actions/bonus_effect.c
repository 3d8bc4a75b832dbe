#include "cards/board/enchant.h"
#include "cards/board/gifts.h"

const uint32_t bonus_effects[BONUS_EFFECTS] = {
    KEYWORD_TAUNT,   KEYWORD_RUSH,      KEYWORD_DIVINE_SHIELD, KEYWORD_LIFESTEAL,
    KEYWORD_ELUSIVE, KEYWORD_POISONOUS, KEYWORD_REBORN,        KEYWORD_WINDFURY};

static void bonus_effect(board_run *run, const operands *given)
{
    uint32_t slot = set_first(given->sets[0]);
    uint32_t lacking[BONUS_EFFECTS];
    int32_t count = 0;
    for (size_t i = 0; slot != NO_SLOT && i < BONUS_EFFECTS; i++) {
        lacking[count] = bonus_effects[i];
        count += !(entity_keywords(run_entity(run, slot)) & bonus_effects[i]);
    }
    uint32_t chosen = count > 0 ? lacking[run_roll(run, 1, count) - 1] : 0;
    if (chosen != 0 && !run_waits(run)) {
        enchant(run, slot, &MODIFIER(.keywords = chosen));
    }
}

const ability_word action_bonus_effect = {
    .name = "bonus_effect",
    .sort = SORT_ACTION,
    .takes = {SORT_SELECTOR},
    .meaning =
        "The one minion A gets a random keyword that it lacks, of Taunt, Rush, Divine Shield, "
        "Lifesteal, Elusive, Poisonous, Reborn and Windfury.",
    .traits = TRAIT_CHANCE | TRAIT_KIND,
    .act = bonus_effect,
};
