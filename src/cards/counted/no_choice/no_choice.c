/* Settles the easy cases and sorts the deck; losing_runs.c does the counting. */
#include "cards/counted/no_choice.h"

#include <stdlib.h>

#include "cards/counted/no_choice/losing_runs.h"

static uint32_t capped(uint64_t value, uint32_t cap)
{
    return value < cap ? (uint32_t)value : cap;
}

/* The deck's damage, as far as the health. Above that the odds are 0. */
static uint32_t highest_winnable(const free_turn *turn)
{
    uint64_t damage = 0;
    for (size_t i = 0; i < turn->kinds; i++) {
        damage += (uint64_t)capped(turn->deck[i].damage, turn->health) * turn->deck[i].copies;
    }
    return turn->draws > 0 ? capped(damage, turn->health) : 0;
}

/* Damage can be counted in units of what all the cards that fall short have in common. */
static uint32_t damage_unit(const free_turn *turn, uint32_t health)
{
    uint32_t unit = 0;
    for (size_t i = 0; i < turn->kinds; i++) {
        uint32_t other = turn->deck[i].damage < health ? (uint32_t)turn->deck[i].damage : 0;
        while (other > 0) {
            uint32_t rest = unit % other;
            unit = other;
            other = rest;
        }
    }
    return unit > 0 ? unit : health;
}

static int by_damage(const void *first, const void *second)
{
    const subset_card *one = first;
    const subset_card *other = second;
    if (one->damage != other->damage) {
        return one->damage < other->damage ? -1 : 1;
    }
    return (one->extra > other->extra) - (one->extra < other->extra);
}

static void sort_deck(const free_turn *turn, uint32_t health, uint32_t unit, sorted_deck *deck)
{
    for (size_t i = 0; i < turn->kinds; i++) {
        const free_card *kind = &turn->deck[i];
        for (uint32_t copy = 0; copy < kind->copies && kind->damage < health; copy++) {
            subset_card card = {.damage = (uint32_t)kind->damage / unit};
            if (kind->draw == 0) {
                deck->stoppers[deck->stopper_count++] = card;
            } else if (kind->draw <= deck->deck_size) {
                card.extra = (uint32_t)kind->draw - 1;
                deck->drawers[deck->drawer_count++] = card;
            }
        }
    }
    qsort(deck->drawers, deck->drawer_count, sizeof *deck->drawers, by_damage);
    qsort(deck->stoppers, deck->stopper_count, sizeof *deck->stoppers, by_damage);
}

/* Sets `odds[i]` against health `least_health` + i, up to `health`, which the deck can deal. */
static bool winnable_odds(const free_turn *turn, sorted_deck *deck, uint32_t least_health,
                          uint32_t health, mpq_t *odds, failure *why)
{
    uint32_t unit = damage_unit(turn, health);
    uint32_t least_units = (least_health - 1) / unit + 1;
    uint32_t units = (health - 1) / unit + 1;
    sort_deck(turn, health, unit, deck);
    bool can_lose = turn->draws <= deck->stopper_count;
    deck->draws = (uint32_t)turn->draws;
    if (can_lose &&
        !losing_runs_chances(deck, least_units, units, odds, turn->watcher, turn->budget, why)) {
        return false;
    }
    /* Downwards, since each result comes from a place at or below its own. */
    for (uint32_t each = health; each >= least_health; each--) {
        mpq_ptr result = odds[each - least_health];
        if (can_lose) {
            mpq_set(result, odds[(each - 1) / unit + 1 - least_units]);
            mpz_sub(mpq_numref(result), mpq_denref(result), mpq_numref(result));
        } else {
            mpq_set_ui(result, 1, 1);
        }
    }
    return true;
}

bool no_choice_odds(const free_turn *turn, mpq_t odds, mpq_t *curve, failure *why)
{
    uint64_t cards = 0;
    for (size_t i = 0; i < turn->kinds; i++) {
        cards += turn->deck[i].copies;
    }
    if (cards > NO_CHOICE_MOST_CARDS) {
        return fail_limit(why, "the deck has more than the limit of %d cards",
                          NO_CHOICE_MOST_CARDS);
    }
    uint32_t winnable = highest_winnable(turn);
    mpq_set_ui(odds, turn->health == 0, 1);
    for (uint32_t i = winnable; curve && i < turn->health; i++) {
        mpq_set_ui(curve[i], 0, 1);
    }
    if (winnable == 0 || (!curve && winnable < turn->health)) {
        return true;
    }
    subset_card *room = malloc(2 * (size_t)cards * sizeof *room + 1);
    if (!room) {
        return fail_memory(why);
    }
    sorted_deck deck = {.drawers = room, .stoppers = room + cards, .deck_size = (uint32_t)cards};
    mpq_t alone[1];
    mpq_init(alone[0]);
    bool ok = curve ? winnable_odds(turn, &deck, 1, winnable, curve, why)
                    : winnable_odds(turn, &deck, winnable, winnable, alone, why);
    if (ok) {
        mpq_set(odds, curve ? curve[turn->health - 1] : alone[0]);
    }
    mpq_clear(alone[0]);
    free(room);
    return ok;
}
