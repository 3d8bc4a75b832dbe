#include "cards/board/run.h"
#include "cards/board/wording.h"

static void tell_action(text *out, const roll_words *roll, uint32_t branch)
{
    const ability_node *node = roll->source;
    if (node->count == 2 && node_is(node->parts[0], "nothing")) {
        text_add(out, branch == 0 ? "has no effect" : "takes effect");
    } else {
        text_printf(out, "has its %s effect", wording_ordinal(branch));
    }
}

static void one_of(board_run *run, const operands *given)
{
    (void)given;
    const ability_node *node = run->frame.node;
    uint32_t chosen =
        run_roll_told(run, node->count, (roll_words){.tell = tell_action, .source = node});
    if (!run_waits(run)) {
        run_then(run, run_part(run, chosen));
    }
}

const ability_word action_one_of = {
    .name = "one_of",
    .sort = SORT_ACTION,
    .takes = {SORT_ACTION, SORT_ACTION | PART_REPEATED},
    .meaning = "One of the actions, at random.",
    .traits = TRAIT_CHANCE | TRAIT_ONLY_SCHEDULES,
    .act = one_of,
};
