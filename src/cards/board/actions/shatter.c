/* A card that Shatters leaves a half at each end of the hand, and they join again once the cards
 * between them have gone. */
#include "cards/board/zones.h"

#include <string.h>

/* What was done to its cost stays. */
static void become(board_run *run, uint32_t slot, const board_card *card)
{
    entity *one = run_entity(run, slot);
    one->cost = board_stat(run->state, one->cost - one->card->printed->cost + card->printed->cost);
    one->card = card;
    board_index(run->state, slot);
    run->changed = true;
}

static void shatter(board_run *run, const operands *given)
{
    board_state *state = run->state;
    uint32_t self = run->frame.self;
    uint32_t left = set_first(given->sets[0]);
    uint32_t right = set_first(given->sets[1]);
    int32_t place = board_place_in_hand(state, self);
    /* Alone in the hand, the halves would join at once. */
    if (place < 0 || state->hand_count == 1 || left == NO_SLOT || right == NO_SLOT) {
        return;
    }
    become(run, self, run_entity(run, left)->card);
    memmove(state->hand + 1, state->hand, (size_t)place);
    state->hand[0] = (uint8_t)self;
    run_entity(run, right)->cost = run_entity(run, self)->cost;
    run_entity(run, right)->brief_cost = run_entity(run, self)->brief_cost;
    zones_to_hand(run, right, YOU);
}

const ability_word action_shatter = {
    .name = "shatter",
    .sort = SORT_ACTION,
    .takes = {SORT_SELECTOR, SORT_SELECTOR},
    .meaning = "This card, in hand, becomes A at the left end of the hand and B at the right end.",
    .traits = TRAIT_READS_HAND | TRAIT_READS_HAND_ORDER,
    .act = shatter,
};

static void recombine(board_run *run, const operands *given)
{
    const board_state *state = run->state;
    uint32_t half = set_first(given->sets[0]);
    uint32_t whole = set_first(given->sets[1]);
    int32_t place = board_place_in_hand(state, run->frame.self);
    for (int32_t next = place + 1; place >= 0 && next >= place - 1; next -= 2) {
        if (next >= 0 && next < state->hand_count && half != NO_SLOT && whole != NO_SLOT &&
            run_entity(run, state->hand[next])->card == run_entity(run, half)->card) {
            board_set_zone(run->state, state->hand[next], SET_ASIDE);
            become(run, run->frame.self, run_entity(run, whole)->card);
            return;
        }
    }
}

const ability_word action_recombine = {
    .name = "recombine",
    .sort = SORT_ACTION,
    .takes = {SORT_SELECTOR, SORT_SELECTOR},
    .meaning = "If the card A lies next to this one in hand, the two become the card B.",
    .traits = TRAIT_READS_HAND | TRAIT_READS_HAND_ORDER,
    .act = recombine,
};
