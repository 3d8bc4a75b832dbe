/* Words that change where a part of a card looks from. */
#include "cards/board/events.h"

static void provided(board_run *run, const ability_node *node, entity_set *among)
{
    if (!run_holds(run, node->parts[0])) {
        *among = (entity_set){{0}};
    }
}

const ability_word selector_provided = {
    .name = "provided",
    .sort = SORT_SELECTOR,
    .takes = {SORT_CONDITION},
    .meaning = "All of them if A holds, and otherwise none. In an event, it is tested as the event "
               "happens.",
    .traits = TRAIT_CONTEXT,
    .narrow = provided,
};

static int32_t for_opponent(board_run *run, const ability_node *node)
{
    run->frame.side = !run->frame.side;
    int32_t amount = run_amount(run, node->parts[0]);
    run->frame.side = !run->frame.side;
    return amount;
}

const ability_word amount_opponent = {
    .name = "opponent",
    .sort = SORT_AMOUNT,
    .takes = {SORT_AMOUNT},
    .meaning = "A, as the opponent would count it.",
    .measure = for_opponent,
};

const ability_word event_would_take = {
    .name = "would_take",
    .sort = SORT_EVENT,
    .takes = {SORT_SELECTOR | PART_OPTIONAL, SORT_SELECTOR | PART_OPTIONAL},
    .meaning = "A is about to take the amount in damage from B. The trigger happens in place of "
               "the damage.",
    .event = EVENT_WOULD_TAKE,
};
