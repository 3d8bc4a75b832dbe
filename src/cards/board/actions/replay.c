#include "cards/board/play.h"
#include "cards/board/zones.h"

static void replay(board_run *run, const operands *given)
{
    uint8_t slots[MOST_ENTITIES];
    uint32_t count = run_gather(run, given->sets[0], MOST_ENTITIES, slots);
    for (uint32_t i = 0; i < count; i++) {
        uint32_t type = entity_type(run_entity(run, slots[i]));
        if (type == LABEL_SPELL) {
            play_cast(run, slots[i], run->frame.side, ANY_ENEMY);
        } else if (type == LABEL_WEAPON) {
            zones_equip(run, slots[i], run->frame.side);
        } else if (type == LABEL_MINION || type == LABEL_LOCATION) {
            zones_summon(run, slots[i], run->frame.side);
        } else {
            run_meet_unknown(run, run->frame.node->owner);
        }
    }
}

const ability_word action_replay = {
    .name = "replay",
    .sort = SORT_ACTION,
    .takes = {SORT_SELECTOR},
    .meaning =
        "Summons, equips or casts each of A. A spell is aimed at a random enemy if it can be.",
    .traits = TRAIT_CHANCE,
    .act = replay,
};
