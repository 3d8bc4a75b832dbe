#include "cards/board/run.h"

static void remember(board_run *run, const operands *given)
{
    int16_t number = board_stat(run->state, given->amounts[1]);
    /* In an enchantment, `self` means the enchantment's own memory. */
    bool own = node_is(run_part(run, 0), "self");
    FOR_EACH_SLOT(slot, own ? set_of(run->frame.origin) : given->sets[0])
    {
        run_entity(run, slot)->memory = number;
    }
}

const ability_word action_remember = {
    .name = "remember",
    .sort = SORT_ACTION,
    .takes = {SORT_SELECTOR, SORT_AMOUNT},
    .meaning = "Each of A remembers the number B, for `memory`.",
    .traits = TRAIT_KIND | TRAIT_BLIND_SAFE,
    .act = remember,
};
