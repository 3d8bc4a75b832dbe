#include "cards/board/run.h"

static void to_the_right(board_run *run, const ability_node *node, entity_set *among)
{
    (void)node;
    const entity *self = run_entity(run, run->frame.self);
    const board_side *side = &run->state->sides[self->side];
    bool has_one = self->zone == IN_PLAY && entity_type(self) == LABEL_MINION &&
                   self->place + 1 < side->row_count;
    *among = set_both(set_both(*among, run->state->characters),
                      set_of(has_one ? side->row[self->place + 1] : NO_SLOT));
}

const ability_word selector_to_the_right = {
    .name = "to_the_right",
    .sort = SORT_SELECTOR,
    .meaning = "The minion just to the right of this one.",
    .traits = TRAIT_SOURCE | TRAIT_READS_PLACES | TRAIT_CONTEXT,
    .narrow = to_the_right,
};
