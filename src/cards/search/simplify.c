#include "cards/search/simplify.h"

#include "cards/zones.h"

void simplify_twins(const game *rules, turn_state *now)
{
    for (int32_t from = rules->searched_kinds; from < rules->all_kinds; from++) {
        move_count(now->cells + rules->hand, from, rules->kinds[from].twin);
        deck_replace(rules, now, from, rules->kinds[from].twin);
    }
    now->playing = now->playing > 0 ? rules->kinds[now->playing - 1].twin + 1 : 0;
}

static void retire(const game *rules, turn_state *now, int32_t dead)
{
    const kind *about = &rules->kinds[dead];
    if (about->power) {
        now->cells[rules->hand + dead] = 0;
    } else if (about->husk != NO_KIND) {
        move_count(now->cells + rules->hand, dead, about->husk);
        deck_replace(rules, now, dead, about->husk);
        now->newest = now->newest == dead + 1 ? 0 : now->newest;
    }
}

static bool retire_dead_cards(hope *hoping, turn_state *now, int32_t *spare)
{
    const game *rules = hoping->real;
    const int32_t *reach = hope_reach(hoping, now, true);
    if (!reach) {
        return true;
    }
    int32_t needed = rules->turn->find_count > 0 ? 0 : now->health;
    *spare = reach[rules->played_kinds] - needed;
    for (int32_t tested = 0; tested < rules->played_kinds && *spare >= 0; tested++) {
        if (reach[tested] < needed) {
            retire(rules, now, tested);
        }
    }
    return *spare >= 0;
}

static uint32_t traits_of_triggers(const game *rules, const turn_state *now)
{
    uint32_t traits = 0;
    for (int32_t i = 0; i < now->trigger_count; i++) {
        int32_t cell = now->cells[rules->trigger_cells + i];
        traits |= cell > 0 ? rules->ops[rules->triggers[cell - 1].entry].traits_ahead : 0;
    }
    return traits;
}

static bool can_fetch(const game *rules, const turn_state *now)
{
    uint32_t traits = traits_of_triggers(rules, now);
    for (int32_t held = 0; held < rules->played_kinds; held++) {
        traits |= now->cells[rules->hand + held] > 0 ? rules->kinds[held].traits : 0;
    }
    return traits & EFFECT_FETCHES;
}

static void empty_deck(const game *rules, turn_state *now)
{
    memset(now->cells + rules->deck, 0, (size_t)(rules->enemies - rules->deck) * sizeof(int32_t));
    now->deck_size = now->top_count = now->bottom_count = 0;
}

static int32_t copies_left(const game *rules, const turn_state *now, int32_t counted)
{
    return now->cells[rules->hand + counted] + deck_count_kind(rules, now, counted);
}

/* Between plays, or with only draws left of a play. */
static bool hand_may_fill(const game *rules, const turn_state *now)
{
    if (rules->hand_limit == INT32_MAX) {
        return false;
    }
    if (rules->gives_cards || traits_of_triggers(rules, now) & EFFECT_FETCHES) {
        return true;
    }
    int32_t most = now->hand_size + now->owed;
    for (int32_t i = 0; i < rules->played_kinds && most <= rules->hand_limit; i++) {
        int32_t growth = rules->ops[rules->kinds[i].entry].arrivals_ahead - !rules->kinds[i].power;
        most += growth > 0 ? growth * copies_left(rules, now, i) : 0;
    }
    return most > rules->hand_limit;
}

static void drop_blanks(const game *rules, turn_state *now)
{
    for (int32_t i = 0; i < rules->played_kinds; i++) {
        if (rules->kinds[i].inert) {
            retire(rules, now, i);
        }
    }
    int32_t end = rules->turn->find_count > 0 ? rules->blank + 1 : rules->searched_kinds;
    for (int32_t i = rules->turn->find_count > 0 ? rules->blank : rules->played_kinds; i < end;
         i++) {
        now->hand_size -= now->cells[rules->hand + i];
        now->cells[rules->hand + i] = 0;
    }
}

static void forget_board(const game *rules, turn_state *now)
{
    const counter *minions = &rules->counters[COUNTER_MINIONS];
    if (rules->board_limit == INT32_MAX || rules->gives_cards || rules->changes_board ||
        now->cells[COUNTER_MINIONS] <= minions->read_cap) {
        return;
    }
    int32_t most = now->cells[COUNTER_MINIONS] + now->cells[COUNTER_FIXTURES];
    for (int32_t i = 0; i < rules->played_kinds; i++) {
        most += rules->kinds[i].minion ? copies_left(rules, now, i) : 0;
    }
    if (most <= rules->board_limit) {
        now->cells[COUNTER_MINIONS] = minions->read_cap;
    }
}

bool simplify(hope *hoping, turn_state *now, int32_t *spare)
{
    const game *rules = hoping->real;
    if (!retire_dead_cards(hoping, now, spare)) {
        return false;
    }
    if (now->at == AT_CHOICE && deck_left(now) > 0 && !rules->sees_deck && !can_fetch(rules, now)) {
        empty_deck(rules, now);
        if (!retire_dead_cards(hoping, now, spare)) {
            return false;
        }
    }
    if (now->at == AT_CHOICE || now->at == AT_CHECK) {
        if (!rules->sees_hand && !hand_may_fill(rules, now)) {
            drop_blanks(rules, now);
        }
        forget_board(rules, now);
    }
    return true;
}

bool simplify_to_hand(hope *hoping, const turn_state *now, turn_state *bare)
{
    const game *rules = hoping->real;
    if (now->at != AT_CHOICE || deck_left(now) == 0 || rules->sees_outcast) {
        return false;
    }
    const int32_t *reach = hope_reach(hoping, now, false);
    if (!reach || reach[rules->played_kinds] < now->health) {
        return false;
    }
    state_copy(rules, bare, now);
    for (int32_t i = 0; i < rules->played_kinds; i++) {
        if (rules->kinds[i].husk != NO_KIND) {
            deck_replace(rules, bare, i, rules->kinds[i].husk);
        }
    }
    return memcmp(bare, now, rules->state_size) != 0;
}
