#include "cards/board/enchant.h"

static void attach(board_run *run, const operands *given)
{
    uint32_t model = set_first(given->sets[1]);
    FOR_EACH_SLOT(slot, model != NO_SLOT ? given->sets[0] : (entity_set){{0}})
    {
        enchant_with(run, slot, run_entity(run, model)->card);
    }
}

const ability_word action_attach = {
    .name = "attach",
    .sort = SORT_ACTION,
    .takes = {SORT_SELECTOR, SORT_SELECTOR},
    .meaning =
        "Each of A gets the enchantment B. Unlike `grant`, this lets an enchantment name itself.",
    .traits = TRAIT_KIND,
    .act = attach,
};
