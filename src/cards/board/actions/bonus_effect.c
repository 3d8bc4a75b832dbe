#include "cards/board/enchant.h"
#include "cards/board/gifts.h"

static void bonus_effect(board_run *run, const operands *given)
{
    uint32_t slot = set_first(given->sets[0]);
    const gift *chosen = gifts_roll(run, bonus_effects, BONUS_EFFECTS, slot);
    if (chosen) {
        enchant(run, slot, &MODIFIER(.keywords = chosen->keywords));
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
