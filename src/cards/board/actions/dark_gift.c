/* The game shows each card on offer with its gift. Here the gift comes after the pick, which can
 * only lower the odds; so the word leaves something out. */
#include "cards/board/enchant.h"
#include "cards/board/gifts.h"
#include "cards/board/zones.h"

const gift dark_gifts[DARK_GIFTS] = {
    {.attack = 3, .keywords = KEYWORD_LIFESTEAL},
    {.attack = 2, .health = 2, .keywords = KEYWORD_ELUSIVE},
    {.attack = -2, .cost = -2, .least_attack = 3},
    {.health = 4, .keywords = KEYWORD_TAUNT},
    {.enchantment = "EDR_100t5e"},
    {.least_attack = 1, .keywords = KEYWORD_CHARGE},
    {.keywords = KEYWORD_CASTS_TWICE},
    {.attack = 4, .health = 5, .goes_on_top = true},
    {.keywords = KEYWORD_REBORN},
    {.keywords = KEYWORD_DIVINE_SHIELD | KEYWORD_WINDFURY},
};

static bool suits(const gift *offered, const entity *one)
{
    bool needs_battlecry = offered->keywords & KEYWORD_CASTS_TWICE;
    return entity_attack(one) >= offered->least_attack &&
           !(entity_keywords(one) & offered->keywords) &&
           (!needs_battlecry || entity_has_label(one, LABEL_BATTLECRY));
}

static void dark_gift(board_run *run, const operands *given)
{
    uint32_t slot = set_first(given->sets[0]);
    const gift *suited[DARK_GIFTS];
    int32_t count = 0;
    for (size_t i = 0; slot != NO_SLOT && i < DARK_GIFTS; i++) {
        suited[count] = &dark_gifts[i];
        count += suits(&dark_gifts[i], run_entity(run, slot));
    }
    const gift *chosen = count > 0 ? suited[run_roll(run, 1, count) - 1] : NULL;
    if (!chosen || run_waits(run)) {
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
