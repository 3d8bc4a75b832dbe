/* The game undoes a card's effect and plays it again. Here the player chooses before anything is
 * done, having seen what chance gave, which comes to the same. */
#include "cards/board/run.h"

static uint32_t make_choice(board_run *run, const char *id)
{
    const card_source *source = &run->game->source;
    return run_make_index(run, source->find(source->context, id));
}

static void rewind_or_keep(board_run *run, const operands *given)
{
    (void)given;
    if (run_side(run)->rules[RULE_BOTH_TIMELINES] > 0) {
        run_then(run, run_part(run, 0));
        run_then(run, run_part(run, 1));
        return;
    }
    uint32_t keep = make_choice(run, "TIME_000ta");
    entity_set choices = set_either(set_of(keep), set_of(make_choice(run, "TIME_000tb")));
    /* A card that is cast by another keeps what it got. */
    uint32_t chosen =
        run->frame.side == YOU && !(run_entity(run, run->frame.self)->marks & MARK_CAST)
            ? run_offer(run, choices, MOST_ENTITIES)
            : keep;
    if (!run_waits(run)) {
        run_then(run, run_part(run, chosen == keep ? 0 : 1));
    }
}

const ability_word action_rewind = {
    .name = "rewind",
    .sort = SORT_ACTION,
    .takes = {SORT_ACTION, SORT_ACTION},
    .meaning = "The player keeps the timeline, which is A, or rewinds it, which is B. What A "
               "depends on must be chosen before, by `with` or `discover`.",
    .traits = TRAIT_CHANCE | TRAIT_ONLY_SCHEDULES,
    .act = rewind_or_keep,
};
