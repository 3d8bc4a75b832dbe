/* A Discover whose other two cards matter. The three are chosen by chance, one way at a time, which
 * costs far more than a plain Discover, where only the best on offer counts. */
#include "cards/board/events.h"
#include "cards/board/pools.h"

enum { SHOWN = 3, LARGEST_POOL_BY_ONE_ROLL = 74 };

static int32_t ways(int32_t from, int32_t taken)
{
    int32_t count = 1;
    for (int32_t i = 1; i <= taken; i++) {
        count = count * (from - taken + i) / i;
    }
    return from >= taken ? count : 0;
}

/* One roll picks a set in the combinatorial number system, so that no order of it is tried twice.
 */
static void places_of_rank(int32_t rank, int32_t places[SHOWN])
{
    for (int32_t left = SHOWN; left > 0; left--) {
        int32_t place = left - 1;
        while (ways(place + 1, left) <= rank) {
            place++;
        }
        places[left - 1] = place;
        rank -= ways(place, left);
    }
}

static void tell_three(text *out, const roll_words *roll, uint32_t branch)
{
    const printed_card *const *pool = roll->source;
    int32_t places[SHOWN];
    places_of_rank((int32_t)branch, places);
    text_printf(out, "offers %s, %s and %s", pool[places[0]]->name, pool[places[1]]->name,
                pool[places[2]]->name);
}

/* A larger pool has more outcomes than are ever listed, so its rolls need no words. */
static void roll_places(board_run *run, card_row pool, int32_t places[SHOWN])
{
    int32_t size = (int32_t)pool.count;
    if (size > LARGEST_POOL_BY_ONE_ROLL) {
        places[0] = run_roll(run, 0, size - 1);
        places[1] = run_roll(run, 0, size - 2);
        places[1] += places[1] >= places[0];
        places[2] = run_roll(run, 0, size - 3);
        places[2] += places[2] >= (places[0] < places[1] ? places[0] : places[1]);
        places[2] += places[2] >= (places[0] < places[1] ? places[1] : places[0]);
        return;
    }
    roll_words roll = {.tell = tell_three, .source = pool.cards};
    places_of_rank((int32_t)run_roll_told(run, (uint32_t)ways(size, SHOWN), roll), places);
}

static entity_set show_from_pool(board_run *run, card_row pool)
{
    int32_t places[SHOWN] = {0, 1, 2};
    if (pool.count > SHOWN) {
        roll_places(run, pool, places);
    }
    entity_set shown = {{0}};
    for (uint32_t i = 0; i < SHOWN && i < pool.count && !run_waits(run); i++) {
        set_add(&shown, run_make_index(run, pool.cards[places[i]]->index));
    }
    return shown;
}

static entity_set without_namesakes(const board_run *run, entity_set cards, uint32_t model)
{
    FOR_EACH_SLOT(slot, cards)
    {
        set_put(&cards, slot,
                !printed_same_name(run_entity(run, slot)->card->printed,
                                   run_entity(run, model)->card->printed));
    }
    return cards;
}

static entity_set show_from_set(board_run *run, entity_set left)
{
    entity_set shown = {{0}};
    if (board_count(run->state, left) <= SHOWN) {
        for (uint32_t slot = set_first(left); slot != NO_SLOT; slot = set_first(left)) {
            set_add(&shown, slot);
            left = without_namesakes(run, left, slot);
        }
    }
    for (uint32_t i = 0; i < SHOWN && !run_waits(run) && board_count(run->state, left) > 0; i++) {
        uint32_t slot = run_draw_lot(run, left);
        set_add(&shown, slot);
        left = without_namesakes(run, left, slot);
    }
    return shown;
}

static uint32_t one_card_of(board_run *run, uint32_t pile)
{
    return run_entity(run, pile)->copies > 1 ? run_split(run, pile) : pile;
}

/* The first step shows the cards, as the frame's `them`, and the second offers them. */
static void discover_of_three(board_run *run, const operands *given)
{
    (void)given;
    const ability_node *cards = run_part(run, 0);
    if (run->frame.side == ENEMY) {
        run_meet_unknown(run, run->frame.node->owner);
    } else if (run->frame.step == 0) {
        entity_set shown = node_is(cards, "pool")
                               ? show_from_pool(run, pools_find(run, cards, true))
                               : show_from_set(run, run_select(run, cards));
        if (!run_waits(run) && !set_is_empty(shown)) {
            run_again(run)->them = shown;
        }
    } else {
        uint32_t chosen = run_offer(run, run->frame.them, MOST_ENTITIES);
        if (run_waits(run) || chosen == NO_SLOT) {
            return;
        }
        entity_set others = {{0}};
        FOR_EACH_SLOT(slot, set_without(run->frame.them, set_of(chosen)))
        {
            set_add(&others, one_card_of(run, slot));
        }
        chosen = one_card_of(run, chosen);
        board_frame *then = run_then(run, run_part(run, 1));
        then->it = (uint8_t)chosen;
        then->them = others;
        board_add_counter(run->state, YOU, COUNTER_DISCOVERED_THIS_TURN, 1);
        events_raise(run, EVENT_DISCOVER, chosen, NO_SLOT, 0);
    }
}

const ability_word action_discover_of_three = {
    .name = "discover_of_three",
    .sort = SORT_ACTION,
    .takes = {SORT_SELECTOR | PART_LAZY, SORT_ACTION},
    .meaning = "As `discover`, with the two cards that were not picked as `them`.",
    .traits = TRAIT_CHANCE,
    .act = discover_of_three,
};
