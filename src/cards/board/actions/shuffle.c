#include "cards/board/zones.h"

static void put_in_deck(board_run *run, entity_set cards, deck_end end, const ability_node *then)
{
    uint8_t slots[MOST_ENTITIES];
    uint32_t count = run_gather(run, cards, MOST_ENTITIES, slots);
    for (uint32_t i = 0; i < count; i++) {
        if (slots[i] > ENEMY && zones_to_deck(run, slots[i], run->frame.side, end)) {
            run_then_for(run, then, slots[i]);
        }
    }
}

static void shuffle(board_run *run, const operands *given)
{
    put_in_deck(run, given->sets[0], DECK_SHUFFLED, run_part(run, 2));
}

const ability_word action_shuffle = {
    .name = "shuffle",
    .sort = SORT_ACTION,
    .takes = {SORT_SELECTOR, SORT_AMOUNT | PART_OPTIONAL | PART_TIMES, SORT_ACTION | PART_OPTIONAL},
    .meaning = "Shuffles A into the controller's deck, B times, and does C for each as `it`.",
    .traits = TRAIT_READS_DECK,
    .act = shuffle,
};

static void to_top(board_run *run, const operands *given)
{
    put_in_deck(run, given->sets[0], DECK_TOP, run_part(run, 2));
}

const ability_word action_to_top = {
    .name = "to_top",
    .sort = SORT_ACTION,
    .takes = {SORT_SELECTOR, SORT_AMOUNT | PART_OPTIONAL | PART_TIMES, SORT_ACTION | PART_OPTIONAL},
    .meaning = "The same, on top of the deck.",
    .traits = TRAIT_READS_DECK,
    .act = to_top,
};

static void to_bottom(board_run *run, const operands *given)
{
    put_in_deck(run, given->sets[0], DECK_BOTTOM, run_part(run, 2));
}

const ability_word action_to_bottom = {
    .name = "to_bottom",
    .sort = SORT_ACTION,
    .takes = {SORT_SELECTOR, SORT_AMOUNT | PART_OPTIONAL | PART_TIMES, SORT_ACTION | PART_OPTIONAL},
    .meaning = "The same, at the bottom of the deck.",
    .traits = TRAIT_READS_DECK,
    .act = to_bottom,
};
