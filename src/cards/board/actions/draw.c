#include "cards/board/zones.h"

static void draw(board_run *run, const operands *given)
{
    (void)given;
    zones_draw(run, run->frame.side, run_part(run, 1));
}

const ability_word action_draw = {
    .name = "draw",
    .sort = SORT_ACTION,
    .takes = {SORT_AMOUNT | PART_OPTIONAL | PART_TIMES, SORT_ACTION | PART_OPTIONAL},
    .meaning = "The controller draws a card, or A cards, and B is done for each as `it`.",
    .traits = TRAIT_CHANCE | TRAIT_READS_DECK | TRAIT_READS_HAND,
    .act = draw,
};

static void draw_card(board_run *run, const operands *given)
{
    uint8_t slots[MOST_ENTITIES];
    uint32_t count =
        run_gather(run, set_both(given->sets[0], run->state->zones[IN_DECK]), MOST_ENTITIES, slots);
    for (uint32_t i = 0; i < count; i++) {
        zones_draw_card(run, slots[i], run_part(run, 2));
    }
}

const ability_word action_draw_card = {
    .name = "draw_card",
    .sort = SORT_ACTION,
    .takes = {SORT_SELECTOR, SORT_AMOUNT | PART_OPTIONAL | PART_TIMES, SORT_ACTION | PART_OPTIONAL},
    .meaning =
        "Draws the cards A of the deck, B times, and does C for each as `it`. There is no fatigue.",
    .traits = TRAIT_READS_DECK | TRAIT_READS_HAND | TRAIT_BLIND_SAFE,
    .act = draw_card,
};
