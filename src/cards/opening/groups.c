#include "cards/opening/groups.h"

#include <string.h>

#include "core/array.h"

static bool has_group(const goal_place *place, uint32_t group)
{
    return place->groups >> group & 1;
}

bool goal_add_place(hand_goal *goal, goal_place place, failure *why)
{
    size_t first = goal->place_count;
    while (first > 0 && !goal->places[first - 1].ends_hand) {
        first--;
    }
    if (goal->place_count - first == GOAL_MOST_PLACES_IN_HAND) {
        return fail_limit(why, "a hand has more parts than the limit of %d",
                          GOAL_MOST_PLACES_IN_HAND);
    }
    if (!ARRAY_MAKE_ROOM(goal->places, goal->place_count, goal->capacity)) {
        return fail_memory(why);
    }
    goal->places[goal->place_count++] = place;
    return true;
}

void goal_clear(hand_goal *goal)
{
    free(goal->places);
    *goal = (hand_goal){0};
}

bool goal_place_wins_alone(const hand_goal *goal, size_t place)
{
    const goal_place *lone = &goal->places[place];
    return lone->ends_hand && (place == 0 || lone[-1].ends_hand) && !lone->is_range &&
           lone->least == 1;
}

/* Whatever else a card that wins alone matches can't matter, so all such cards are one group. */
static void match_card(const hand_goal *goal, const card_set *cards, uint32_t card, bool *matched)
{
    bool wins = false;
    for (size_t i = 0; i < goal->place_count; i++) {
        matched[i] = cards->matches(cards->context, card, goal->places[i].tag);
        wins = wins || (matched[i] && goal_place_wins_alone(goal, i));
    }
    for (size_t i = 0; wins && i < goal->place_count; i++) {
        matched[i] = goal_place_wins_alone(goal, i);
    }
}

static bool belongs(const hand_goal *goal, const bool *matched, uint32_t group)
{
    for (size_t i = 0; i < goal->place_count; i++) {
        if (matched[i] != has_group(&goal->places[i], group)) {
            return false;
        }
    }
    return true;
}

bool goal_sort_cards(hand_goal *goal, const card_set *cards, uint8_t *group_of, failure *why)
{
    bool *matched = calloc(goal->place_count + 1, sizeof *matched);
    if (!matched) {
        return fail_memory(why);
    }
    goal->group_count = 1;
    for (uint32_t card = 0; card < cards->count; card++) {
        match_card(goal, cards, card, matched);
        uint32_t group = 0;
        while (group < goal->group_count && !belongs(goal, matched, group)) {
            group++;
        }
        if (group == GOAL_MOST_GROUPS) {
            free(matched);
            return fail_limit(why, "the goal tells more groups of cards apart than the limit of %d",
                              GOAL_MOST_GROUPS - 1);
        }
        goal->group_count += group == goal->group_count;
        for (size_t i = 0; i < goal->place_count; i++) {
            goal->places[i].groups |= (uint64_t)matched[i] << group;
        }
        group_of[card] = (uint8_t)group;
    }
    free(matched);
    return true;
}

/* One card fills one plain place: a matching of cards to places, found by augmenting paths. */
typedef struct matching {
    const goal_place *places;
    size_t place_count;
    uint32_t spare[GOAL_MOST_GROUPS];
    uint32_t used[GOAL_MOST_PLACES_IN_HAND][GOAL_MOST_GROUPS];
} matching;

static bool fill_place(matching *cards, size_t place, uint64_t *tried)
{
    uint64_t groups = cards->places[place].groups & ~*tried;
    *tried |= groups;
    for (; groups; groups &= groups - 1) {
        int group = __builtin_ctzll(groups);
        for (size_t other = 0; cards->spare[group] == 0 && other < cards->place_count; other++) {
            if (cards->used[other][group] > 0 && fill_place(cards, other, tried)) {
                cards->used[other][group]--;
                cards->spare[group]++;
            }
        }
        if (cards->spare[group] > 0) {
            cards->spare[group]--;
            cards->used[place][group]++;
            return true;
        }
    }
    return false;
}

static uint32_t unfilled_places(const goal_place *places, size_t count, const uint32_t *held,
                                uint32_t group_count)
{
    matching cards;
    cards.places = places;
    cards.place_count = count;
    memcpy(cards.spare, held, group_count * sizeof *held);
    for (size_t i = 0; i < count; i++) {
        memset(cards.used[i], 0, group_count * sizeof *held);
    }
    uint32_t unfilled = 0;
    for (size_t i = 0; i < count; i++) {
        uint32_t wanted = places[i].is_range ? 0 : places[i].least;
        while (wanted > 0 && fill_place(&cards, i, &(uint64_t){0})) {
            wanted--;
        }
        unfilled += wanted;
    }
    return unfilled;
}

static uint32_t hand_shortfall(const goal_place *places, size_t count, const uint32_t *held,
                               uint32_t group_count)
{
    uint64_t seen = 0;
    bool overlap = false;
    uint32_t sum = 0;
    uint32_t worst = 0;
    for (const goal_place *place = places; place < places + count; place++) {
        uint32_t matching_cards = 0;
        for (uint64_t groups = place->groups; groups; groups &= groups - 1) {
            matching_cards += held[__builtin_ctzll(groups)];
        }
        if (place->is_range && matching_cards > place->most) {
            return GOAL_OUT_OF_REACH;
        }
        uint32_t lacking = matching_cards < place->least ? place->least - matching_cards : 0;
        sum += lacking;
        worst = lacking > worst ? lacking : worst;
        overlap = overlap || (seen & place->groups);
        seen |= place->groups;
    }
    if (!overlap) {
        return sum;
    }
    uint32_t unfilled = unfilled_places(places, count, held, group_count);
    return unfilled > worst ? unfilled : worst;
}

uint32_t goal_shortfall(const hand_goal *goal, const uint32_t *held)
{
    uint32_t least = GOAL_OUT_OF_REACH;
    for (size_t first = 0, i = 0; i < goal->place_count && least > 0; i++) {
        if (goal->places[i].ends_hand) {
            uint32_t lacking =
                hand_shortfall(goal->places + first, i + 1 - first, held, goal->group_count);
            least = lacking < least ? lacking : least;
            first = i + 1;
        }
    }
    return least;
}

uint32_t goal_saturation(const hand_goal *goal, uint32_t group, uint32_t most_held)
{
    uint32_t enough = 0;
    uint32_t plain = 0;
    for (const goal_place *place = goal->places; place < goal->places + goal->place_count;
         place++) {
        if (has_group(place, group)) {
            plain += place->is_range ? 0 : place->least;
            uint32_t counted = !place->is_range          ? plain
                               : place->most < most_held ? place->most + 1
                                                         : place->least;
            enough = counted > enough ? counted : enough;
        }
        plain = place->ends_hand ? 0 : plain;
    }
    return enough < goal->copies[group] ? enough : goal->copies[group];
}
