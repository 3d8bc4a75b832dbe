/* One card fills one place, so this is a matching of cards to tags, found by augmenting paths. */
#include "cards/counted/rules/find.h"

#include "cards/counted/rules/zones.h"

typedef struct matching {
    const game *rules;
    const find_place *places;
    int32_t place_count;
    int32_t filled[FIND_MOST_TAGS_IN_HAND];
    int32_t seated; /* the cards that fill a place */
    struct {
        int16_t kind, place;
    } seats[STATE_MOST_HAND + 1];
} matching;

/* The place where a card of this kind can sit, once others have moved to make room; or -1. */
static int32_t make_room(matching *hand, int32_t arriving, uint64_t *tried)
{
    for (int32_t place = 0; place < hand->place_count; place++) {
        if (*tried >> place & 1 || !game_matches(hand->rules, hand->places[place].tag, arriving)) {
            continue;
        }
        *tried |= UINT64_C(1) << place;
        if (hand->filled[place] < hand->places[place].count) {
            hand->filled[place]++;
            return place;
        }
        for (int32_t seat = 0; seat < hand->seated; seat++) {
            int32_t other = hand->seats[seat].place == place
                                ? make_room(hand, hand->seats[seat].kind, tried)
                                : -1;
            if (other >= 0) {
                hand->seats[seat].place = (int16_t)other;
                return place;
            }
        }
    }
    return -1;
}

static int32_t unfilled(const game *rules, const turn_state *now, const find_place *places,
                        int32_t count)
{
    int32_t wanted = 0;
    for (int32_t place = 0; place < count; place++) {
        wanted += places[place].count;
    }
    matching hand;
    hand.rules = rules;
    hand.places = places;
    hand.place_count = count;
    hand.seated = 0;
    memset(hand.filled, 0, sizeof hand.filled);
    for (int32_t held = 0; held < rules->kind_count; held++) {
        int32_t copies =
            rules->kinds[held].nameless == rules->blank ? 0 : now->cells[rules->hand + held];
        for (int32_t copy = 0; copy < copies; copy++) {
            uint64_t tried = 0;
            int32_t place = make_room(&hand, held, &tried);
            if (place < 0) {
                break;
            }
            hand.seats[hand.seated].kind = (int16_t)held;
            hand.seats[hand.seated++].place = (int16_t)place;
        }
    }
    return wanted - hand.seated;
}

int32_t find_shortfall(const game *rules, const turn_state *now)
{
    int32_t least = rules->finds_any_hand ? 0 : INT32_MAX;
    int32_t first = 0;
    for (int32_t place = 0; place < rules->find_count && least > 0; place++) {
        if (rules->finds[place].last) {
            least = least_of(least, unfilled(rules, now, rules->finds + first, place + 1 - first));
            first = place + 1;
        }
    }
    return least;
}
