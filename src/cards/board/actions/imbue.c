#include "cards/board/zones.h"

#include <string.h>

static void imbue(board_run *run, const operands *given)
{
    static const char *const blessings[LABEL_LAST_CLASS + 1] = {
        [LABEL_DEATH_KNIGHT] = "END_003p", [LABEL_DRUID] = "EDR_847p",
        [LABEL_HUNTER] = "EDR_850p",       [LABEL_MAGE] = "EDR_851p",
        [LABEL_PALADIN] = "EDR_445p",      [LABEL_PRIEST] = "EDR_449p",
        [LABEL_ROGUE] = "END_000p",        [LABEL_SHAMAN] = "EDR_448p"};
    (void)given;
    const board_side *own = run_side(run);
    const char *id = blessings[own->hero_class];
    board_add_counter(run->state, run->frame.side, COUNTER_IMBUES, 1);
    /* The enemy's power is not used before they act, so their class does not matter. */
    if (own->hero_class == LABEL_NEUTRAL && run->frame.side == YOU) {
        run_meet_unknown(run, run->frame.node->owner);
    } else if (id && (own->power == NO_SLOT ||
                      strcmp(run_entity(run, own->power)->card->printed->id, id) != 0)) {
        const card_source *source = &run->game->source;
        zones_set_power(run, run_make_index(run, source->find(source->context, id)),
                        run->frame.side);
    }
}

const ability_word action_imbue = {
    .name = "imbue",
    .sort = SORT_ACTION,
    .meaning = "Adds 1 to the counter `imbues`, and gives the controller their class's Blessing as "
               "a hero power, if it has one and they lack it.",
    .traits = TRAIT_POOL,
    .act = imbue,
};
