#include "cards/board/pools.h"

static bool of_remembered_class(board_run *run, const ability_node *node, const entity *one)
{
    int32_t number = run_entity(run, run->frame.self)->memory;
    bool is_class = number > 0 && number <= LABEL_LAST_CLASS - LABEL_NEUTRAL;
    return entity_has_label(one, is_class ? LABEL_NEUTRAL + (uint32_t)number
                                          : pools_class(run, node->owner));
}

const ability_word selector_remembered_class = {
    .name = "remembered_class",
    .sort = SORT_SELECTOR,
    .meaning = "Cards of the class that this card's `memory` numbers in alphabetical order, from 1 "
               "for Death Knight to 11 for Warrior; with 0, of the controller's class.",
    .traits = TRAIT_NAMES_CLASS | TRAIT_CONTEXT | TRAIT_READS_MEMORY,
    .fits = of_remembered_class,
};
