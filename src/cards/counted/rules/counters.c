#include "cards/counted/rules/counters.h"

#include "cards/counted/rules/zones.h"

const char *const counter_rule_names[COUNTER_FIRST_NAMED] = {
    "spell_damage", "doubling",   "minions",        "weapon:attack", "hero:attack",
    "turn:stopped", "power:lost", "board:fixtures", "enemy:losses",  "price:least"};

static bool has_prefix(const char *name, const char *prefix, const char **tag)
{
    size_t length = strlen(prefix);
    if (strncmp(name, prefix, length) != 0) {
        return false;
    }
    *tag = name[length] ? name + length : NULL;
    return true;
}

counter_sort counter_sort_of(const char *name, const char **tag)
{
    *tag = NULL;
    if (strcmp(name, "played") == 0 || has_prefix(name, "played:", tag)) {
        return COUNTER_TALLY;
    }
    if (has_prefix(name, "holding:", tag)) {
        return COUNTER_HOLDING;
    }
    if (has_prefix(name, "deck:", tag)) {
        return COUNTER_IN_DECK;
    }
    static const struct {
        const char *name;
        counter_sort sort;
    } worked_out[] = {{"hero:strength", COUNTER_STRENGTH},
                      {"card:outcast", COUNTER_OUTCAST},
                      {"turn:mana", COUNTER_MANA},
                      {"board:room", COUNTER_ROOM},
                      {"enemy:minions", COUNTER_ENEMY_MINIONS},
                      {"enemy:targets", COUNTER_ENEMY_TARGETS},
                      {"all:minions", COUNTER_ALL_MINIONS},
                      {"board:room_for_targets", COUNTER_ROOM_FOR_TARGETS}};
    for (size_t i = 0; i < COUNT_OF(worked_out); i++) {
        if (strcmp(name, worked_out[i].name) == 0) {
            return worked_out[i].sort;
        }
    }
    return COUNTER_PLAIN;
}

static int32_t enemy_minions(const game *rules, const turn_state *now)
{
    int32_t alive = rules->enemy_count;
    while (alive > 0 && now->cells[rules->enemies + alive - 1] == 0) {
        alive--;
    }
    return alive;
}

static int32_t enemy_targets(const game *rules, const turn_state *now)
{
    return most_of(enemy_minions(rules, now) - now->cells[COUNTER_ENEMY_LOSSES], 0);
}

int32_t counter_room(const game *rules, const turn_state *now)
{
    uint32_t limit = rules->turn->board_limit;
    return (limit == POSITION_NO_LIMIT ? CARD_MOST_NUMBER : (int32_t)limit) -
           now->cells[COUNTER_MINIONS] - now->cells[COUNTER_FIXTURES];
}

int32_t counter_read(const game *rules, const turn_state *now, int32_t read, int32_t leaving)
{
    const counter *about = &rules->counters[read];
    switch (about->sort) {
    case COUNTER_STRENGTH:
        return now->cells[COUNTER_WEAPON_ATTACK] + now->cells[COUNTER_HERO_ATTACK];
    case COUNTER_HOLDING:
        return hand_count(rules, now, about->tag) -
               (leaving != NO_KIND && game_matches(rules, about->tag, leaving));
    case COUNTER_IN_DECK:
        return deck_count_matching(rules, now, about->tag);
    case COUNTER_OUTCAST:
        return leaving == NO_KIND ? now->outcast : hand_is_at_end(rules, now, leaving);
    case COUNTER_MANA:
        return now->mana;
    case COUNTER_ROOM:
        return counter_room(rules, now);
    case COUNTER_ROOM_FOR_TARGETS:
        return least_of(counter_room(rules, now), enemy_targets(rules, now));
    case COUNTER_ENEMY_MINIONS:
        return enemy_minions(rules, now);
    case COUNTER_ENEMY_TARGETS:
        return enemy_targets(rules, now);
    case COUNTER_ALL_MINIONS:
        return now->cells[COUNTER_MINIONS] + enemy_targets(rules, now);
    default:
        return now->cells[read];
    }
}

flow counter_write(const game *rules, turn_state *now, int32_t written, int32_t value)
{
    value = least_of(value, rules->counters[written].cap);
    now->cells[written] = value;
    return value > STATE_MOST_NUMBER || value < -STATE_MOST_NUMBER ? FLOW_BEYOND : FLOW_NEXT;
}

int32_t counters_boost(const game *rules, const turn_state *now, const op *step)
{
    int64_t amount = step->amount;
    if (step->counter != NO_COUNTER) {
        amount *= most_of(rules->read_counter(rules, now, step->counter, NO_KIND), 0);
    }
    if (amount > 0 && step->boosted == BOOST_SPELL) {
        amount += now->cells[COUNTER_SPELL_DAMAGE];
    }
    if (amount <= 0) {
        return 0;
    }
    if (amount < STATE_MOST_NUMBER && step->boosted != BOOST_NONE) {
        amount <<= least_of(most_of(now->cells[COUNTER_DOUBLING], 0), 30);
    }
    return amount < STATE_MOST_NUMBER ? (int32_t)amount : STATE_MOST_NUMBER;
}
