/* Each Herald summons a Soldier, and every two of them make later Soldiers and the appendages of
 * their Colossal twice as strong, up to four times. */
#include "cards/board/run.h"

static const char *soldier_of(uint32_t class_label)
{
    static const char *const ids[LABEL_LAST_CLASS + 1] = {
        [LABEL_DEATH_KNIGHT] = "CATA_780t", [LABEL_DEMON_HUNTER] = "CATA_525t",
        [LABEL_ROGUE] = "CATA_158t",        [LABEL_SHAMAN] = "CATA_565t",
        [LABEL_WARLOCK] = "CATA_725t",      [LABEL_WARRIOR] = "CATA_580t"};
    return class_label <= LABEL_LAST_CLASS ? ids[class_label] : NULL;
}

static void soldier(board_run *run, const ability_node *node, entity_set *among)
{
    const char *id = soldier_of(run_side(run)->hero_class);
    bool has_one_class = !printed_has(node->owner, LABEL_MULTICLASS);
    for (uint32_t label = LABEL_FIRST_CLASS; !id && has_one_class && label <= LABEL_LAST_CLASS;
         label++) {
        id = printed_has(node->owner, label) ? soldier_of(label) : NULL;
    }
    id = id ? id : soldier_of(run->state->sides[!run->frame.side].hero_class);
    const card_source *source = &run->game->source;
    *among =
        id ? set_of(run_make_index(run, source->find(source->context, id))) : (entity_set){{0}};
    if (!id) {
        run_meet_unknown(run, node->owner);
    }
}

const ability_word selector_soldier = {
    .name = "soldier",
    .sort = SORT_SELECTOR,
    .meaning = "A new Soldier of the controller's class, or else of this card's, or else of the "
               "opponent's.",
    .traits = TRAIT_SOURCE | TRAIT_POOL,
    .narrow = soldier,
};

static int32_t herald_level(board_run *run, const ability_node *node)
{
    (void)node;
    int32_t heralds = run_side(run)->counters[COUNTER_HERALDS];
    return heralds >= 4 ? 4 : 1 + (heralds >= 2);
}

const ability_word amount_herald_level = {
    .name = "herald_level",
    .sort = SORT_AMOUNT,
    .meaning = "1 at first, 2 after the controller's second Herald, and 4 after the fourth.",
    .traits = TRAIT_READS_COUNTERS,
    .measure = herald_level,
};
