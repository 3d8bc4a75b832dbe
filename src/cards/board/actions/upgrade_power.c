#include "cards/board/zones.h"

static void upgrade_power(board_run *run, const operands *given)
{
    (void)given;
    uint32_t slot = run_side(run)->power;
    const char *id = slot != NO_SLOT ? run_entity(run, slot)->card->printed->power : NULL;
    const card_source *source = &run->game->source;
    uint32_t index = id ? source->find(source->context, id) : CARD_NOT_FOUND;
    if (index != CARD_NOT_FOUND) {
        uint32_t upgraded = run_make_index(run, index);
        zones_set_power(run, upgraded, run->frame.side);
        run_then_for(run, run_part(run, 0), upgraded);
    }
}

const ability_word action_upgrade_power = {
    .name = "upgrade_power",
    .sort = SORT_ACTION,
    .takes = {SORT_ACTION | PART_OPTIONAL},
    .meaning = "If the controller has a basic hero power, its upgraded form takes its place, "
               "unused, and A is done for it.",
    .traits = TRAIT_POOL,
    .act = upgrade_power,
};
