#include "cards/board/bound/named_cards.h"

#include <stdlib.h>

#include "cards/board/run.h"

static const board_card *card_at(const turn_setting *setting, uint32_t index)
{
    const card_source *source = &setting->game->source;
    return index == CARD_NOT_FOUND ? &blank_card : source->card(source->context, index);
}

const board_card *named_power_of(const turn_setting *setting, const board_card *card)
{
    const card_source *source = &setting->game->source;
    const char *id = card->printed->power;
    return id ? card_at(setting, source->find(source->context, id)) : &blank_card;
}

/* The rules themselves say which, on a copy of the start that has no power yet. */
static bool try_out(const turn_setting *setting, const ability_node *node, uint32_t side,
                    named_cards *found)
{
    board_state *state = malloc(sizeof *state);
    if (!state) {
        return false;
    }
    board_state_copy(state, setting->start);
    state->sides[side].power = NO_SLOT;
    board_run run;
    run_init(&run, setting->game, state);
    run.frame = frame_of(state, side);
    run.frame.node = node;
    if (node->word->sort == SORT_ACTION) {
        node->word->act(&run, NULL);
    } else {
        run_select(&run, node);
    }
    bool fits = state->result == RESULT_OPEN;
    FOR_EACH_SLOT(slot, run.made)
    {
        fits = fits && found->count < MOST_NAMED_CARDS;
        if (fits) {
            found->cards[found->count++] = state->entities[slot].card;
        }
    }
    free(state);
    return fits;
}

bool named_cards_of(const turn_setting *setting, const ability_node *node, uint32_t side,
                    named_cards *found)
{
    found->count = 0;
    if (node->word->sort == SORT_SELECTOR && node_is(node, "card")) {
        found->cards[found->count++] = card_at(setting, (uint32_t)node->value);
        return found->cards[0] != NULL;
    }
    return (node->word->traits & TRAIT_POOL) &&
           (node_is(node, "soldier") || node_is(node, "sideboard") || node_is(node, "imbue")) &&
           try_out(setting, node, side, found);
}
