#include "cards/opening/separate.h"

bool goal_is_separate(const hand_goal *goal, uint32_t library, uint32_t draws)
{
    uint64_t seen = UINT64_C(1) << GROUP_OF_BLANKS;
    bool separate = draws <= SEPARATE_MOST_DRAWS && goal->place_count > 0;
    for (size_t i = 0; separate && i < goal->place_count; i++) {
        uint64_t groups = goal->places[i].groups;
        separate = groups && !(groups & (groups - 1)) && !(groups & seen) &&
                   goal->places[i].ends_hand == (i + 1 == goal->place_count);
        seen |= groups;
    }
    uint64_t sets = 1;
    for (uint32_t drawn = 0; separate && drawn < draws; drawn++) {
        separate = sets <= UINT64_MAX / library;
        sets = sets * (library - drawn) / (drawn + 1);
    }
    return separate;
}

/* Coefficients by the number of cards beyond those that the hand lacks. */
typedef struct polynomials {
    uint64_t sets[SEPARATE_MOST_DRAWS + 1]; /* that meet every place so far */
    uint64_t
        marked[SEPARATE_MOST_DRAWS + 1]; /* each once for every card that it can't do without */
    uint32_t degree;
} polynomials;

/* Multiplies in a group of which from `least` to `most` of its `cards` must be drawn. */
static void add_group(polynomials *product, uint32_t cards, uint32_t least, uint32_t most)
{
    uint64_t ways[SEPARATE_MOST_DRAWS + 1] = {1};
    uint32_t extra = most - least < product->degree ? most - least : product->degree;
    for (uint32_t taken = 0; taken < least + extra; taken++) {
        uint64_t before = ways[taken < least ? 0 : taken - least];
        ways[taken < least ? 0 : taken - least + 1] = before * (cards - taken) / (taken + 1);
    }
    for (uint32_t power = product->degree + 1; power-- > 0;) {
        uint64_t sets = 0;
        uint64_t marked = product->sets[power] * ways[0] * least;
        for (uint32_t more = 0; more <= extra && more <= power; more++) {
            sets += product->sets[power - more] * ways[more];
            marked += product->marked[power - more] * ways[more];
        }
        product->sets[power] = sets;
        product->marked[power] = marked;
    }
}

static uint32_t lacking_in(const goal_place *place, const uint32_t *held)
{
    uint32_t count = held[__builtin_ctzll(place->groups)];
    return place->least > count ? place->least - count : 0;
}

void separate_count(const hand_goal *goal, const uint32_t *held, const uint32_t *aside,
                    uint32_t library, uint32_t draws, uint64_t *firsts)
{
    const goal_place *end = goal->places + goal->place_count;
    uint64_t lacking = 0;
    for (const goal_place *place = goal->places; place < end; place++) {
        lacking += lacking_in(place, held);
    }
    for (uint32_t drawn = 0; drawn <= draws; drawn++) {
        firsts[drawn] = 0;
    }
    if (lacking > draws) {
        return;
    }
    polynomials product = {.sets = {1}, .degree = draws - (uint32_t)lacking};
    uint32_t blanks = library;
    for (const goal_place *place = goal->places; place < end; place++) {
        int group = __builtin_ctzll(place->groups);
        uint32_t cards = goal->copies[group] - held[group] - aside[group];
        uint32_t least = lacking_in(place, held);
        uint32_t most = place->is_range && place->most - held[group] < cards
                            ? place->most - held[group]
                            : cards;
        if (least > most) {
            return;
        }
        if (least > 0 || most < cards) {
            add_group(&product, cards, least, most);
            blanks -= cards;
        }
    }
    add_group(&product, blanks, 0, blanks);
    for (uint32_t power = 0; power <= product.degree; power++) {
        firsts[lacking + power] = product.marked[power];
    }
}
