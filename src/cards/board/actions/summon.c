/* A full board is seen before the cards are chosen, so that chance is not asked in vain. */
#include "cards/board/zones.h"

static void summon(board_run *run, const operands *given)
{
    (void)given;
    if (!zones_has_room(run->state, run->frame.side)) {
        run->frame.left = 0;
        return;
    }
    entity_set chosen = run_select(run, run_part(run, 0));
    if (run_waits(run)) {
        return;
    }
    /* Each of a Colossal minion's parts has its own side. */
    bool on_left = run->frame.step % 2 == 1 &&
                   !entity_has_label(run_entity(run, run->frame.self), LABEL_COLOSSAL);
    uint8_t slots[MOST_ENTITIES];
    uint32_t count = run_gather(run, chosen, BOARD_PLACES, slots);
    for (uint32_t i = 0; i < count; i++) {
        /* A blank in history stands for a card that the position did not name. */
        run->blind |= run_entity(run, slots[i])->card == &blank_card;
        if (zones_summon_beside(run, slots[i], run->frame.side, on_left)) {
            run_then_for(run, run_part(run, 2), slots[i]);
        }
    }
}

const ability_word action_summon = {
    .name = "summon",
    .sort = SORT_ACTION,
    .takes = {SORT_SELECTOR | PART_LAZY, SORT_AMOUNT | PART_OPTIONAL | PART_TIMES,
              SORT_ACTION | PART_OPTIONAL},
    .meaning =
        "Puts A on the controller's side of the board, B times, and does C for each as `it`. "
        "A minion that summons several times puts them on its right and its left by turns.",
    .act = summon,
};
