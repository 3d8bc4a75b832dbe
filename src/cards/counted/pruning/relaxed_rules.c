#include "cards/counted/pruning/relaxed_rules.h"

#include <stdlib.h>

#include "cards/counted/effect.h"
#include "cards/counted/rules/counters.h"
#include "cards/counted/rules/steps.h"

/* A counter that depends on what this game does not follow reads as the most that it can be. */
static int32_t read_counter(const game *rules, const turn_state *now, int32_t read, int32_t leaving)
{
    int32_t targets = most_of(rules->enemy_count - now->cells[COUNTER_ENEMY_LOSSES], 0);
    switch (rules->counters[read].sort) {
    case COUNTER_HOLDING:
        return least_of(rules->hand_limit, STATE_MOST_HAND) + 1;
    case COUNTER_IN_DECK:
        return STATE_MOST_NUMBER;
    case COUNTER_OUTCAST:
        return 1;
    case COUNTER_ENEMY_MINIONS:
        return rules->enemy_count;
    case COUNTER_ENEMY_TARGETS:
        return targets;
    case COUNTER_ROOM_FOR_TARGETS:
        return least_of(counter_room(rules, now), targets);
    case COUNTER_ALL_MINIONS:
        return now->cells[COUNTER_MINIONS] + targets;
    default:
        return counter_read(rules, now, read, leaving);
    }
}

bool relaxed_game_init(game *made, const game *real, bool pays_for_deck)
{
    *made = *real;
    made->read_counter = read_counter;
    made->damage_wins = true;
    made->board_limit = INT32_MAX;
    made->kind_count = real->played_kinds;
    made->pays_for_deck = pays_for_deck;
    made->deck = real->hand + real->played_kinds;
    int32_t cells = made->deck + (pays_for_deck ? real->played_kinds : 0);
    made->state_size = (uint32_t)(STATE_HEAD_CELLS + cells + 3) / 4 * 4 * sizeof(int32_t);
    made->counters = malloc((size_t)real->counter_count * sizeof *made->counters);
    for (int32_t i = 0; made->counters && i < real->counter_count; i++) {
        made->counters[i] = real->counters[i];
        made->counters[i].cap = real->counters[i].read_cap;
    }
    return made->counters != NULL;
}

void relaxed_game_clear(game *gone)
{
    free(gone->counters);
}

flow relaxed_run(const game *rules, turn_state *now, uint64_t *steps)
{
    flow result = FLOW_ON;
    uint64_t taken = 0;
    for (; result == FLOW_ON; taken++) {
        if (now->at >= AT_FIRST_OP) {
            const op *step = &rules->ops[now->at];
            now->owed += rules->pays_for_deck ? op_takes(step) : 0;
            result = rules_after_op(now, step, step->rule->best_case(rules, now, step));
        } else if (now->at == AT_TRIGGERS || now->at == AT_AFTER) {
            result = rules_next_trigger(rules, now);
        } else if (now->at == AT_TRADE) {
            now->cells[rules->hand + now->playing - 1] += !rules->kinds[now->playing - 1].idle;
            now->playing = 0;
            now->at = AT_CHECK;
        } else {
            now->at = AT_CHOICE;
            result = FLOW_CHOICE;
        }
    }
    *steps += taken;
    return result;
}

static bool can_take(const game *rules, const turn_state *now, int32_t taken)
{
    return rules->pays_for_deck ? now->owed > 0 && (relaxed_is_endless(rules, taken) ||
                                                    now->cells[rules->deck + taken] > 0)
                                : relaxed_is_endless(rules, taken);
}

uint32_t relaxed_offer(const game *rules, const turn_state *now, branch *ways)
{
    if (now->at != AT_CHOICE) {
        const op *step = &rules->ops[now->at];
        return step->rule->offer(rules, now, step, ways);
    }
    uint32_t count = 0;
    for (int32_t held = 0; held < rules->kind_count && now->cells[COUNTER_STOPPED] <= 0; held++) {
        bool in_hand = now->cells[rules->hand + held] > 0;
        if (!in_hand && !can_take(rules, now, held)) {
            continue;
        }
        if (rules_can_play(rules, now, held)) {
            ways[count++] = (branch){
                .what = PLAN_PLAY, .kind = held, .number = in_hand ? 0 : RELAXED_FROM_DECK};
        }
        if (rules->kinds[held].tradeable && now->mana >= TRADE_PRICE) {
            ways[count++] = (branch){
                .what = PLAN_TRADE, .kind = held, .number = in_hand ? 0 : RELAXED_FROM_DECK};
        }
    }
    return count;
}

static flow start_move(const game *rules, turn_state *now, const branch *way)
{
    const kind *about = &rules->kinds[way->kind];
    if (way->number != RELAXED_FROM_DECK) {
        now->cells[rules->hand + way->kind]--;
    } else if (rules->pays_for_deck) {
        now->cells[rules->deck + way->kind] -= !relaxed_is_endless(rules, way->kind);
        now->owed--;
    }
    if (way->what == PLAN_TRADE) {
        now->mana -= TRADE_PRICE;
        now->playing = way->kind + 1;
        now->at = AT_TRADE;
        return FLOW_ON;
    }
    rules_pay(rules, now, way->kind);
    now->outcast = 0;
    if (about->spent_cell >= 0 && !about->idle) {
        now->cells[about->spent_cell] = 1;
    }
    return rules_begin_effects(rules, now, way->kind);
}

flow relaxed_take(const game *rules, turn_state *now, const branch *way, uint64_t *steps)
{
    const op *step = &rules->ops[now->at];
    flow result = now->at == AT_CHOICE
                      ? start_move(rules, now, way)
                      : rules_after_op(now, step, step->rule->take(rules, now, step, way));
    return result == FLOW_ON ? relaxed_run(rules, now, steps) : result;
}
