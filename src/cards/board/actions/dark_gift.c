/* The game shows each card on offer with its gift. Here the gift comes after the pick, which can
 * only lower the odds; so the word leaves something out. */
#include "cards/board/enchant.h"
#include "cards/board/gifts.h"
#include "cards/board/zones.h"

static void dark_gift(board_run *run, const operands *given)
{
    uint32_t slot = set_first(given->sets[0]);
    const gift *chosen = gifts_roll(run, dark_gifts, DARK_GIFTS, slot);
    if (!chosen) {
        return;
    }
    enchant(run, slot,
            &MODIFIER(.attack = chosen->attack, .health = chosen->health, .cost = chosen->cost,
                      .keywords = chosen->keywords));
    run_entity(run, slot)->marks |= MARK_GIFTED;
    const card_source *source = &run->game->source;
    if (chosen->enchantment) {
        enchant_with(
            run, slot,
            run_entity(run, run_make_index(run, source->find(source->context, chosen->enchantment)))
                ->card);
    }
    if (chosen->goes_on_top) {
        zones_to_deck(run, slot, run->frame.side, DECK_TOP);
    }
}

const ability_word action_dark_gift = {
    .name = "dark_gift",
    .sort = SORT_ACTION,
    .takes = {SORT_SELECTOR},
    .meaning = "Minion A gets a random Dark Gift that suits it. Seeing the gifts before the pick "
               "is left out.",
    .traits = TRAIT_CHANCE | TRAIT_LEFT_OUT | TRAIT_POOL | TRAIT_READS_DECK | TRAIT_KIND,
    .act = dark_gift,
};

static bool gifted(board_run *run, const ability_node *node, const entity *one)
{
    (void)run;
    (void)node;
    return one->marks & MARK_GIFTED;
}

const ability_word selector_gifted = {
    .name = "gifted",
    .sort = SORT_SELECTOR,
    .meaning = "Those that have a Dark Gift.",
    .traits = TRAIT_READS_MARKS,
    .fits = gifted,
};
