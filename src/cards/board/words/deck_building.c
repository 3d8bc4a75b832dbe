/* Words for the cards that care how the deck was built. */
#include "cards/board/run.h"

/* A blank, or a card known only by its id, has no cost to go by. */
static bool costs_odd_or_even(const entity *one, int32_t remainder)
{
    return *one->card->printed->set && entity_cost(one) % 2 == remainder;
}

static bool costs_odd(board_run *run, const ability_node *node, const entity *one)
{
    (void)run;
    (void)node;
    return costs_odd_or_even(one, 1);
}

const ability_word selector_odd = {
    .name = "odd",
    .sort = SORT_SELECTOR,
    .meaning = "Those whose Cost is odd.",
    .fits = costs_odd,
};

static bool costs_even(board_run *run, const ability_node *node, const entity *one)
{
    (void)run;
    (void)node;
    return costs_odd_or_even(one, 0);
}

const ability_word selector_even = {
    .name = "even",
    .sort = SORT_SELECTOR,
    .meaning = "Those whose Cost is even.",
    .fits = costs_even,
};

static void sideboard(board_run *run, const ability_node *node, entity_set *among)
{
    const board_game *game = run->game;
    bool is_known = false;
    *among = (entity_set){{0}};
    for (uint32_t i = 0; i < game->sideboard.count && run->frame.side == YOU; i++) {
        uint32_t owner = game->sideboard_owners[i];
        if (owner == 0 || owner == node->owner->dbf_id) {
            is_known = true;
            set_add(among, run_make_index(run, game->sideboard.cards[i]->index));
        }
    }
    if (!is_known) {
        run_meet_unknown(run, node->owner);
    }
}

const ability_word selector_sideboard = {
    .name = "sideboard",
    .sort = SORT_SELECTOR,
    .meaning = "A new copy of each card that the deck's sideboard holds for this card. Without a "
               "sideboard, it is unknown.",
    .traits = TRAIT_SOURCE | TRAIT_POOL,
    .narrow = sideboard,
};

static int32_t started_without_duplicates(board_run *run, const ability_node *node)
{
    card_row deck = run->game->starting_deck;
    if (deck.count == 0 || run->frame.side != YOU) {
        run_meet_unknown(run, node->owner);
        return false;
    }
    for (uint32_t i = 1; i < deck.count; i++) {
        for (uint32_t k = 0; k < i && deck.cards[i] != blank_card.printed; k++) {
            if (printed_same_name(deck.cards[i], deck.cards[k])) {
                return false;
            }
        }
    }
    return true;
}

const ability_word condition_started_without_duplicates = {
    .name = "started_without_duplicates",
    .sort = SORT_CONDITION,
    .meaning = "No two cards of the whole deck had the same name. Without its list, it is unknown.",
    .measure = started_without_duplicates,
};
