#include "cards/counted/rules/zones.h"

int32_t hand_count(const game *rules, const turn_state *now, int32_t tag)
{
    int32_t count = 0;
    for (int32_t held = 0; held < rules->kind_count; held++) {
        count += game_matches(rules, tag, held) ? now->cells[rules->hand + held] : 0;
    }
    return count;
}

int32_t deck_count_matching(const game *rules, const turn_state *now, int32_t tag)
{
    int32_t count = 0;
    for (int32_t counted = 0; counted < rules->kind_count; counted++) {
        count += game_matches(rules, tag, counted) ? deck_count_kind(rules, now, counted) : 0;
    }
    return count;
}

uint32_t deck_offer_shuffled(const game *rules, const turn_state *now, int32_t tag, plan_kind what,
                             branch *ways)
{
    uint32_t count = 0;
    for (int32_t offered = 0; offered < rules->kind_count; offered++) {
        int32_t copies = now->cells[rules->deck + offered];
        if (copies > 0 && game_matches(rules, tag, offered)) {
            ways[count++] = (branch){what, offered, ZONE_DECK, 0, copies};
        }
    }
    return count;
}

uint32_t deck_offer_next(const game *rules, const turn_state *now, plan_kind what, branch *ways)
{
    if (now->top_count > 0) {
        ways[0] = (branch){what, now->cells[rules->top], ZONE_TOP, 0, 1};
    } else if (now->deck_size > 0) {
        return deck_offer_shuffled(rules, now, TAG_ANY, what, ways);
    } else {
        ways[0] = (branch){what, now->cells[rules->bottom], ZONE_BOTTOM, 0, 1};
    }
    return 1;
}

static void remove_place(int32_t *list, int32_t *count, int32_t place)
{
    --*count;
    memmove(list + place, list + place + 1, (size_t)(*count - place) * sizeof *list);
    list[*count] = 0;
}

void deck_remove(const game *rules, turn_state *now, const branch *way)
{
    if (way->number == ZONE_DECK) {
        now->cells[rules->deck + way->kind]--;
        now->deck_size--;
    } else if (way->number == ZONE_TOP) {
        remove_place(now->cells + rules->top, &now->top_count, way->place);
    } else {
        remove_place(now->cells + rules->bottom, &now->bottom_count, way->place);
    }
}

static void shuffle_in(const game *rules, turn_state *now, int32_t *list, int32_t *count)
{
    for (; *count > 0; --*count) {
        now->cells[rules->deck + list[*count - 1]]++;
        now->deck_size++;
        list[*count - 1] = 0;
    }
}

void deck_shuffle_whole(const game *rules, turn_state *now)
{
    shuffle_in(rules, now, now->cells + rules->top, &now->top_count);
    shuffle_in(rules, now, now->cells + rules->bottom, &now->bottom_count);
}

bool deck_stack(const game *rules, turn_state *now, zone onto, int32_t stacked)
{
    int32_t *list = now->cells + (onto == ZONE_TOP ? rules->top : rules->bottom);
    int32_t *count = onto == ZONE_TOP ? &now->top_count : &now->bottom_count;
    if (*count == rules->stack_room) {
        return false;
    }
    memmove(list + 1, list, (size_t)*count * sizeof *list);
    list[0] = stacked;
    ++*count;
    return true;
}

uint32_t shown_offer(const game *rules, const turn_state *now, branch *ways)
{
    uint32_t count = 0;
    for (int32_t shown = 0; shown < rules->kind_count; shown++) {
        if (now->cells[rules->shown + shown] > 0) {
            ways[count++] = (branch){.what = PLAN_TAKE, .kind = shown};
        }
    }
    return count;
}

void shown_clear(const game *rules, turn_state *now)
{
    memset(now->cells + rules->shown, 0, (size_t)rules->kind_count * sizeof(int32_t));
}
