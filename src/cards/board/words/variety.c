/* Amounts that count how many cards differ. */
#include "cards/board/run.h"

static int32_t schools(board_run *run, const ability_node *node)
{
    uint32_t seen = 0;
    FOR_EACH_SLOT(slot, run_select(run, node->parts[0]))
    {
        for (uint32_t label = LABEL_FIRST_SCHOOL; label <= LABEL_LAST_SCHOOL; label++) {
            seen |= (uint32_t)entity_has_label(run_entity(run, slot), label)
                    << (label - LABEL_FIRST_SCHOOL);
        }
    }
    return __builtin_popcount(seen);
}

const ability_word amount_schools = {
    .name = "schools",
    .sort = SORT_AMOUNT,
    .takes = {SORT_SELECTOR},
    .meaning = "How many different spell schools there are among A.",
    .measure = schools,
};

static uint64_t cost_bit(int32_t cost)
{
    return UINT64_C(1) << (cost >= 0 && cost < 63 ? cost : 63);
}

static int32_t costs(board_run *run, const ability_node *node)
{
    uint64_t seen = 0;
    FOR_EACH_SLOT(slot, run_select(run, node->parts[0]))
    {
        run->blind |= run_entity(run, slot)->card == &blank_card;
        seen |= cost_bit(entity_cost(run_entity(run, slot)));
    }
    return __builtin_popcountll(seen);
}

const ability_word amount_costs = {
    .name = "costs",
    .sort = SORT_AMOUNT,
    .takes = {SORT_SELECTOR},
    .meaning = "How many different Costs there are among A.",
    .measure = costs,
};

static int32_t starting_costs(board_run *run, const ability_node *node)
{
    (void)node;
    card_row deck = run->game->starting_deck;
    uint64_t seen = 0;
    run->blind |= deck.count == 0 || run->frame.side == ENEMY;
    for (uint32_t i = 0; i < deck.count; i++) {
        seen |= deck.cards[i] != blank_card.printed ? cost_bit(deck.cards[i]->cost) : 0;
    }
    return __builtin_popcountll(seen);
}

const ability_word amount_starting_costs = {
    .name = "starting_costs",
    .sort = SORT_AMOUNT,
    .meaning = "How many different Costs the deck started with. It needs the whole list.",
    .measure = starting_costs,
};
