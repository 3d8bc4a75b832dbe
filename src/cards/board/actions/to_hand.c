/* Which random card joins a hidden or a full hand makes no difference, so chance is not asked. */
#include "cards/board/zones.h"

static bool skips_the_roll(board_run *run)
{
    const ability_node *cards = run_part(run, 0);
    bool unseen = run->frame.side == ENEMY || run->state->hand_count == BOARD_HAND_LIMIT;
    return unseen && node_is(cards, "random") && cards->count == 1 &&
           node_is(cards->parts[0], "pool");
}

static void to_hand(board_run *run, const operands *given)
{
    (void)given;
    entity_set chosen = skips_the_roll(run) ? set_of(run_make(run, &blank_card))
                                            : run_select(run, run_part(run, 0));
    if (run_waits(run)) {
        return;
    }
    /* A target that died before the card took effect is no longer there to be returned. */
    if (node_is(run_part(run, 0), "target")) {
        chosen = set_without(chosen, run->state->zones[JUST_DIED]);
    }
    /* Taking a hidden card is safe to leave out only if it would have stayed hidden. */
    run->blind &= run->frame.side == YOU;
    uint8_t slots[MOST_ENTITIES];
    uint32_t count = run_gather(run, chosen, MOST_ENTITIES, slots);
    for (uint32_t i = 0; i < count; i++) {
        const entity *one = run_entity(run, slots[i]);
        if (slots[i] > ENEMY &&
            zones_to_hand(run, slots[i], one->zone == IN_PLAY ? one->side : run->frame.side)) {
            run_then_for(run, run_part(run, 2), slots[i]);
        }
    }
}

const ability_word action_to_hand = {
    .name = "to_hand",
    .sort = SORT_ACTION,
    .takes = {SORT_SELECTOR | PART_LAZY, SORT_AMOUNT | PART_OPTIONAL | PART_TIMES,
              SORT_ACTION | PART_OPTIONAL},
    .meaning = "Puts A in the controller's hand, B times, and does C for each as `it`. What is in "
               "play goes to its own controller's hand.",
    .traits = TRAIT_READS_HAND,
    .act = to_hand,
};
