#include "cards/board/enchant.h"

static void silence(board_run *run, const operands *given)
{
    FOR_EACH_SLOT(slot, set_both(given->sets[0], run->state->characters))
    {
        if (slot > ENEMY) {
            enchant_silence(run, slot);
        }
    }
}

const ability_word action_silence = {
    .name = "silence",
    .sort = SORT_ACTION,
    .takes = {SORT_SELECTOR},
    .meaning = "Silences each of A.",
    .act = silence,
};
