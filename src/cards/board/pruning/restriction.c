#include "cards/board/pruning/restriction.h"

#include "cards/board/pruning/harmless.h"
#include "cards/board/pruning/thinning.h"

static entity_set harmless_among(turn_notes *notes, const board_state *state, entity_set cards)
{
    FOR_EACH_SLOT(slot, cards)
    {
        const entity *one = &state->entities[slot];
        set_put(&cards, slot,
                !(entity_keywords(one) & (KEYWORD_CASTS_WHEN_DRAWN | KEYWORD_TEMPORARY)) &&
                    set_is_empty(board_enchantments_on(state, slot)) &&
                    card_is_harmless(notes, one->card, WHILE_IN_HAND | WHILE_IN_DECK));
    }
    return cards;
}

void restriction_blank_deck(board_state *state, turn_notes *notes)
{
    make_blanks(state, harmless_among(notes, state, state->zones[IN_DECK]));
}

bool restriction_blank_new_cards(board_state *state, turn_notes *notes, turn_reach *reach,
                                 sight *seen)
{
    restriction_blank_deck(state, notes);
    reach_find(reach, notes, state, REACH_BLANK_POOLS);
    entity_set onlookers =
        harmless_among(notes, state, set_both(reach->onlookers, state->zones[IN_HAND]));
    if (!set_is_empty(onlookers)) {
        make_blanks(state, onlookers);
        reach_find(reach, notes, state, REACH_BLANK_POOLS);
    }
    *seen = reach_sight(reach);
    return reach_brings_cards(reach) && !(*seen & SEES_UNPLAYED_CARDS);
}

/* Whether `to_hand` does no more with its card than change its numbers. */
static bool only_holds(const ability_node *to_hand)
{
    const ability_node *then = node_part(to_hand, 2);
    return !then || (node_is(then, "give") && node_is(then->parts[0], "it") &&
                     node_keywords(then->parts[1]) == 0);
}

static bool only_brings_a_card(const board_frame *waiting)
{
    const ability_node *node = waiting->node;
    const ability_node *cards = node_part(node, 0);
    if (node_is(node, "discover")) {
        const ability_node *then = node->parts[1];
        return node_is(cards, "pool") && node_is(then, "to_hand") &&
               node_is(then->parts[0], "it") && only_holds(then);
    }
    return node_is(node, "to_hand") && node_is(cards, "random") && cards->count == 1 &&
           node_is(cards->parts[0], "pool") && only_holds(node);
}

restriction restriction_after(restriction kept, const board_wait *wait)
{
    uint32_t doublings = (uint32_t)(32 - __builtin_clz((wait->count - 1) | 1));
    return kept >= RESTRICTION_NO_LUCK + doublings ? (restriction)(kept - doublings) : kept;
}

bool restriction_follows(restriction kept, const board_state *state, const board_wait *wait)
{
    if (kept != RESTRICTION_BLANKS) {
        return kept == RESTRICTION_NONE || restriction_after(kept, wait) != kept ||
               board_is_decided(state);
    }
    if (wait->pool) {
        return only_brings_a_card(&state->frames[state->frame_count - 1]);
    }
    bool is_draw = wait->of_entities && set_has(&state->zones[IN_DECK], wait->slots[0]);
    return wait->kind == WAIT_CHANCE && (board_is_decided(state) || is_draw);
}

void restriction_answer(restriction kept, board_state *state, const board_wait *wait,
                        uint32_t branch)
{
    bool is_blank = kept == RESTRICTION_BLANKS && wait->pool;
    board_answer(state, is_blank ? board_blank_branch(wait) : branch);
}

bool restriction_gets_blank(turn_notes *notes, const board_wait *wait, harmful_cards *avoided)
{
    const card_source *source = &notes->game->source;
    avoided->count = 0;
    for (uint32_t i = 0; i < wait->count; i++) {
        const board_card *card = source->card(source->context, wait->pool[i]->index);
        if (!card || !card_is_harmless(notes, card, WHILE_IN_HAND)) {
            if (avoided->count + 1 >= wait->shown || avoided->count == COUNT_OF(avoided->cards)) {
                return false;
            }
            avoided->cards[avoided->count++] = wait->pool[i];
        }
    }
    return true;
}
