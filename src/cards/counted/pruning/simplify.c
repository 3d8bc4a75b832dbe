#include "cards/counted/pruning/simplify.h"

#include "cards/counted/pruning/outlook.h"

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
    } else if (about->placeholder != NO_KIND) {
        move_count(now->cells + rules->hand, dead, about->placeholder);
        deck_replace(rules, now, dead, about->placeholder);
        now->newest = now->newest == dead + 1 ? 0 : now->newest;
    }
}

/* With one copy of a single in hand, the others will never be needed. */
static void retire_spare_copies(const game *rules, turn_state *now, uint64_t singles)
{
    for (; singles; singles &= singles - 1) {
        int32_t single = __builtin_ctzll(singles);
        if (now->cells[rules->hand + single] > 0) {
            now->cells[rules->hand + single]--;
            retire(rules, now, single);
            now->cells[rules->hand + single]++;
        }
    }
}

static bool retire_dead_cards(relaxation *relaxed, turn_state *now, verdict *found)
{
    const game *rules = relaxed->real;
    const relaxed_damage *reach = relaxation_reach(relaxed, now, true);
    if (!reach) {
        return true;
    }
    int32_t needed = rules->turn->find_count > 0 ? 0 : least_of(now->health, RELAXED_ENOUGH);
    *found = (verdict){.spare = reach[0] - needed};
    if (found->spare < 0) {
        return false;
    }
    for (int32_t tested = 0; tested < rules->played_kinds; tested++) {
        if (outlook_copies(rules, now, tested) == 0) {
            continue;
        }
        if (reach[relaxation_place(rules, tested, 1)] < needed) {
            retire(rules, now, tested);
        } else if (tested < 64 && !rules->sees_hand) {
            found->singles |= (uint64_t)(reach[relaxation_place(rules, tested, 2)] < needed)
                              << tested;
        }
    }
    retire_spare_copies(rules, now, found->singles);
    return true;
}

/* Once the hand has all that `find` can use of a placeholder, the other copies are blanks. */
static void blank_surplus(const game *rules, turn_state *now)
{
    for (int32_t i = rules->played_kinds;
         i < rules->searched_kinds && !rules->sees_hand && !rules->sees_deck; i++) {
        int32_t enough = rules->kinds[i].picked_by_tag ? 0 : rules->kinds[i].found;
        int32_t *hand = now->cells + rules->hand;
        if (enough > 0 && hand[i] >= enough) {
            hand[rules->blank] += hand[i] - enough;
            hand[i] = enough;
            deck_replace(rules, now, i, rules->blank);
        }
    }
}

static bool can_fetch(const game *rules, const turn_state *now)
{
    uint32_t traits = outlook_triggers(rules, now, NO_KIND).traits;
    for (int32_t held = 0; held < rules->played_kinds; held++) {
        traits |= now->cells[rules->hand + held] > 0 ? rules->kinds[held].ahead.traits : 0;
    }
    return traits & EFFECT_FETCHES;
}

static void empty_deck(const game *rules, turn_state *now)
{
    memset(now->cells + rules->deck, 0, (size_t)(rules->enemies - rules->deck) * sizeof(int32_t));
    now->deck_size = now->top_count = now->bottom_count = 0;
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
        most += rules->kinds[i].minion ? outlook_copies(rules, now, i) : 0;
    }
    if (most <= rules->board_limit) {
        now->cells[COUNTER_MINIONS] = minions->read_cap;
    }
}

void simplify_to_finish(const game *rules, turn_state *now)
{
    for (int32_t i = 0; i < rules->played_kinds; i++) {
        if (rules->kinds[i].ahead.traits & EFFECT_FETCHES && now->cells[rules->hand + i] > 0) {
            retire(rules, now, i);
        }
    }
}

bool simplify(relaxation *relaxed, turn_state *now, const verdict *before_draw, verdict *found)
{
    const game *rules = relaxed->real;
    *found = before_draw ? *before_draw : (verdict){0};
    if (before_draw) {
        retire_spare_copies(rules, now, found->singles);
    } else if (!retire_dead_cards(relaxed, now, found)) {
        return false;
    }
    blank_surplus(rules, now);
    if (now->at == AT_CHOICE && deck_left(now) > 0 && !rules->sees_deck && !can_fetch(rules, now)) {
        empty_deck(rules, now);
        if (!retire_dead_cards(relaxed, now, found)) {
            return false;
        }
    }
    if (now->at == AT_CHOICE || now->at == AT_CHECK) {
        if (!rules->sees_hand && !outlook_hand_may_fill(rules, now)) {
            drop_blanks(rules, now);
        }
        forget_board(rules, now);
    }
    return true;
}

bool simplify_to_hand(relaxation *relaxed, const turn_state *now, turn_state *bare)
{
    const game *rules = relaxed->real;
    if (now->at != AT_CHOICE || deck_left(now) == 0 || rules->sees_outcast) {
        return false;
    }
    const relaxed_damage *reach = relaxation_reach(relaxed, now, false);
    if (!reach || reach[0] < least_of(now->health, RELAXED_ENOUGH)) {
        return false;
    }
    state_copy(rules, bare, now);
    for (int32_t i = 0; i < rules->played_kinds; i++) {
        if (rules->kinds[i].placeholder != NO_KIND) {
            deck_replace(rules, bare, i, rules->kinds[i].placeholder);
        }
    }
    return memcmp(bare, now, rules->state_size) != 0;
}
