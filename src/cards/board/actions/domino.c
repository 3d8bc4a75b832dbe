#include "cards/board/damage.h"

static uint32_t neighbour(const board_run *run, uint32_t slot, int32_t direction)
{
    const entity *one = run_entity(run, slot);
    const board_side *side = &run->state->sides[one->side];
    int32_t place = one->place + direction;
    bool stands = one->zone == IN_PLAY && place >= 0 && place < side->row_count;
    return stands && set_has(&run->state->characters, side->row[place]) ? side->row[place]
                                                                        : NO_SLOT;
}

static void tell_direction(text *out, const roll_words *roll, uint32_t branch)
{
    (void)roll;
    text_add(out, branch == 0 ? "goes left" : "goes right");
}

/* After the first step, the frame's `it` is the next to fall, and its `that` the direction. */
static void domino(board_run *run, const operands *given)
{
    uint32_t slot = run->frame.step == 0 ? set_first(given->sets[0]) : run->frame.it;
    int32_t direction = run->frame.that;
    if (slot == NO_SLOT) {
        return;
    }
    if (run->frame.step == 0) {
        bool goes_left = neighbour(run, slot, -1) != NO_SLOT &&
                         (neighbour(run, slot, 1) == NO_SLOT ||
                          run_roll_told(run, 2, (roll_words){.tell = tell_direction}) == 0);
        direction = goes_left ? -1 : 1;
    }
    if (!run_waits(run)) {
        damage_deal(run, run->frame.self, slot,
                    damage_boosted(run, given->amounts[1] + run->frame.step));
        board_frame *next = run_again(run);
        next->it = (uint8_t)neighbour(run, slot, direction);
        next->that = (int16_t)direction;
    }
}

const ability_word action_domino = {
    .name = "domino",
    .sort = SORT_ACTION,
    .takes = {SORT_SELECTOR, SORT_AMOUNT},
    .meaning = "B damage to minion A, and one more each time to the minions on one side of it, "
               "which chance picks.",
    .traits = TRAIT_CHANCE | TRAIT_READS_PLACES,
    .act = domino,
};
