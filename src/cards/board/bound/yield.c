#include "cards/board/bound/yield.h"

#include <string.h>

static bool has_event(const tally *of, int event)
{
    return (of->events >> event) & 1;
}

void tally_add_card(tally *sum, created_card added)
{
    for (uint32_t i = 0; i < sum->card_count; i++) {
        if (sum->cards[i].card == added.card && sum->cards[i].replaces == added.replaces) {
            sum->cards[i].copies = (int16_t)capped(sum->cards[i].copies + added.copies);
            sum->flags |= added.copies > 0 ? MAY_FETCH : 0;
            return;
        }
    }
    if (sum->card_count < TALLY_MOST_CARDS) {
        sum->cards[sum->card_count++] = added;
    }
    sum->flags |= (added.copies > 0 ? MAY_FETCH : 0) |
                  (sum->card_count == TALLY_MOST_CARDS ? MAY_DO_ANYTHING : 0);
}

static void add_cards_and_flags(tally *sum, const tally *term, int32_t times)
{
    sum->flags |= term->flags;
    for (uint32_t i = 0; i < term->card_count; i++) {
        created_card added = term->cards[i];
        added.copies = (int16_t)capped(added.copies * (added.replaces ? 1 : times));
        tally_add_card(sum, added);
    }
}

void tally_add(tally *sum, const tally *term, int32_t times)
{
    if (times <= 0) {
        return;
    }
    add_cards_and_flags(sum, term, capped(times));
    yield_add(&sum->once, &term->once, capped(times));
    sum->events |= term->events;
    for (int event = 0; term->events >> event; event++) {
        yield_add(&sum->each[event], &term->each[event], capped(times));
    }
}

static void yield_cover(yield *sum, const yield *other)
{
    for (int i = 0; i < YIELD_PARTS; i++) {
        sum->of[i] = (int16_t)larger_of(sum->of[i], other->of[i]);
    }
}

void tally_cover(tally *sum, const tally *other)
{
    add_cards_and_flags(sum, other, 1);
    yield_cover(&sum->once, &other->once);
    sum->events |= other->events;
    for (int event = 0; other->events >> event; event++) {
        yield_cover(&sum->each[event], &other->each[event]);
    }
}

static bool is_zero(const yield *tested)
{
    return memcmp(tested, &(yield){{0}}, sizeof *tested) == 0;
}

void tally_add_for_each(tally *sum, const tally *term, yield_part event)
{
    add_cards_and_flags(sum, term, ENDLESS);
    yield_add(&sum->each[event], &term->once, 1);
    sum->events |= (uint16_t)(!is_zero(&term->once) << event);
    /* Each firing may set up more triggers. */
    for (int inner = 0; term->events >> inner; inner++) {
        yield_add(&sum->each[inner], &term->each[inner], ENDLESS);
    }
    sum->events |= term->events;
}

static void move_own_attack(yield *moved, yield_part part)
{
    yield_gain(moved, part, moved->of[YIELD_OWN_ATTACK]);
    moved->of[YIELD_OWN_ATTACK] = 0;
}

void tally_settle_own_attack(tally *sum, yield_part part)
{
    move_own_attack(&sum->once, part);
    for (int event = 0; event < YIELD_EVENTS; event++) {
        if (has_event(sum, event)) {
            move_own_attack(&sum->each[event], part);
        }
    }
}

bool tally_has_numbers(const tally *tested)
{
    return !is_zero(&tested->once) || tested->events || tested->card_count > 0;
}
