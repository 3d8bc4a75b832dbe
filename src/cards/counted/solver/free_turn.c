/* No choice matters if nothing but the cards in hand limits play, and each card draws and deals
 * the same whenever it is played. Then a play never hurts, and their order changes nothing. */
#include "cards/counted/solver/free_turn.h"

#include <stdlib.h>

#include "cards/counted/rules/rules.h"
#include "cards/counted/rules/zones.h"

static bool has_free_setting(const game *rules)
{
    const turn_state *start = rules->start;
    bool is_free = rules->turn->find_count == 0 && start->fatigue == 0 && start->own_health > 0 &&
                   start->hand_size + deck_left(start) <= rules->hand_limit &&
                   start->cells[COUNTER_STOPPED] <= 0 && start->cells[COUNTER_POWER_LOST] <= 0 &&
                   start->cells[COUNTER_LEAST_PRICE] <= 0;
    for (int32_t i = 0; i < start->trigger_count; i++) {
        const trigger *fired = &rules->triggers[start->cells[rules->trigger_cells + i] - 1];
        is_free &= !fired->once && !(rules->ops[fired->entry].ahead.traits & EFFECT_NOT_PLAIN);
    }
    for (int32_t i = 0; i < rules->discount_count; i++) {
        const discount *off = &rules->discounts[i];
        is_free &= !off->once || start->cells[rules->discount_cells + off->slot] == 0;
    }
    return is_free;
}

/* Finds what a kind does by playing it. False if that may differ from one time to another. */
static bool measure(const game *rules, int32_t measured, turn_state *trial, free_card *played)
{
    const kind *about = &rules->kinds[measured];
    if (about->copies == 0 || (!about->playable && !about->tradeable)) {
        return true;
    }
    if (about->tradeable || about->cut_count > 0) {
        return false;
    }
    int32_t price = rules_price(rules, rules->start, measured);
    if (price > rules->start->mana) {
        return true;
    }
    if (about->ahead.traits & EFFECT_NOT_PLAIN) {
        return false;
    }
    uint64_t steps = 0;
    state_copy(rules, trial, rules->start);
    trial->health = STATE_MOST_NUMBER;
    rules_take(rules, trial, &(branch){.what = PLAN_PLAY, .kind = measured}, &steps);
    played->damage = (uint64_t)least_of(STATE_MOST_NUMBER - trial->health, CARD_MOST_NUMBER);
    played->draw = (uint64_t)trial->owed;
    bool unhindered = price == 0 && about->needs == NO_COUNTER && about->spent_cell < 0 &&
                      (!about->minion || rules->board_limit == INT32_MAX);
    return unhindered || (played->damage == 0 && played->draw == 0);
}

bool free_game_init(free_game *made, const game *rules, const watch *watcher, bool *is_free,
                    failure *why)
{
    *made = (free_game){.rules = rules, .watcher = watcher};
    *is_free = has_free_setting(rules);
    if (!*is_free) {
        return true;
    }
    made->played = calloc((size_t)rules->all_kinds, sizeof *made->played);
    made->deck = calloc((size_t)rules->all_kinds, sizeof *made->deck);
    turn_state *trial = malloc(rules->state_size);
    bool ready = (made->played && made->deck && trial) || fail_memory(why);
    for (int32_t i = 0; ready && *is_free && i < rules->all_kinds; i++) {
        *is_free = measure(rules, i, trial, &made->played[i]);
    }
    /* The closed form has no place for a card that comes only once the deck is empty. */
    for (int32_t i = 0; ready && i < rules->start->bottom_count; i++) {
        const free_card *last = &made->played[rules->start->cells[rules->bottom + i]];
        *is_free &= last->damage == 0;
    }
    free(trial);
    return ready;
}

void free_game_clear(free_game *gone)
{
    free(gone->played);
    free(gone->deck);
}

/* Plays the hand, and the known cards on top as they are drawn. Returns the damage dealt. */
static uint64_t play_known_cards(const free_game *turn, const turn_state *now, uint64_t *draws)
{
    const game *rules = turn->rules;
    uint64_t damage = 0;
    *draws = (uint64_t)now->owed;
    for (int32_t i = 0; i < rules->all_kinds; i++) {
        *draws += turn->played[i].draw * (uint64_t)now->cells[rules->hand + i];
        damage += turn->played[i].damage * (uint64_t)now->cells[rules->hand + i];
    }
    for (int32_t i = 0; i < now->top_count && *draws != 0; i++) {
        const free_card *drawn = &turn->played[now->cells[rules->top + i]];
        *draws = *draws - 1 + drawn->draw;
        damage += drawn->damage;
    }
    return damage;
}

bool free_game_odds(free_game *turn, const turn_state *now, no_choice_budget *budget,
                    odds_range *odds, odds_range *curve, failure *why)
{
    const game *rules = turn->rules;
    free_turn rest = {.deck = turn->deck, .watcher = turn->watcher, .budget = budget};
    uint64_t dealt = play_known_cards(turn, now, &rest.draws);
    uint32_t certain = dealt < (uint64_t)now->health ? (uint32_t)dealt : (uint32_t)now->health;
    rest.health = (uint32_t)now->health - certain;
    for (int32_t i = 0; i < rules->all_kinds; i++) {
        turn->deck[rest.kinds] = turn->played[i];
        turn->deck[rest.kinds].copies = (uint32_t)now->cells[rules->deck + i];
        rest.kinds += now->cells[rules->deck + i] > 0;
    }
    uint32_t healths = curve ? rest.health : 0;
    mpq_t *points = malloc(((size_t)healths + 1) * sizeof *points); /* the last is the odds */
    if (!points) {
        return fail_memory(why);
    }
    for (uint32_t i = 0; i <= healths; i++) {
        mpq_init(points[i]);
    }
    bool solved = no_choice_odds(&rest, points[healths], curve ? points : NULL, why);
    for (uint32_t i = 0; curve && i < certain; i++) {
        mpq_set_ui(curve[i].lower, 1, 1);
    }
    for (uint32_t i = 0; i <= healths; i++) {
        if (solved) {
            odds_range *range = i < healths ? &curve[certain + i] : odds;
            mpq_swap(range->lower, points[i]);
            mpq_set(range->upper, range->lower);
        }
        mpq_clear(points[i]);
    }
    free(points);
    return solved;
}
