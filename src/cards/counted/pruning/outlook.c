#include "cards/counted/pruning/outlook.h"

void outlook_add(prospect *sum, const prospect *term, int32_t copies)
{
    sum->traits |= term->traits;
    sum->counters |= term->counters;
    sum->arrivals = least_of(sum->arrivals + copies * term->arrivals, PROSPECT_ENDLESS);
    sum->placings = least_of(sum->placings + copies * term->placings, PROSPECT_ENDLESS);
    sum->gains = least_of(sum->gains + copies * term->gains, PROSPECT_ENDLESS);
}

prospect outlook_triggers(const game *rules, const turn_state *now, int32_t played)
{
    prospect sum = {0};
    for (int32_t i = 0; i < now->trigger_count; i++) {
        const trigger *fired = &rules->triggers[now->cells[rules->trigger_cells + i] - 1];
        if (played == NO_KIND || game_matches(rules, fired->tag, played)) {
            outlook_add(&sum, &rules->ops[fired->entry].ahead, 1);
            sum.traits |= fired->once ? EFFECT_NOT_PURE_GAIN : 0;
        }
    }
    return sum;
}

prospect outlook_cards(const game *rules, const turn_state *now, int32_t *count)
{
    prospect sum = {0};
    *count = 0;
    for (int32_t i = 0; i < rules->played_kinds; i++) {
        int32_t copies = outlook_copies(rules, now, i);
        if (copies > 0) {
            outlook_add(&sum, &rules->kinds[i].ahead, copies);
            *count += copies;
        }
    }
    return sum;
}

bool outlook_hand_may_fill(const game *rules, const turn_state *now)
{
    if (rules->hand_limit == INT32_MAX) {
        return false;
    }
    if (rules->gives_cards || outlook_triggers(rules, now, NO_KIND).arrivals > 0) {
        return true;
    }
    int32_t most = now->hand_size + now->owed;
    for (int32_t i = 0; i < rules->played_kinds && most <= rules->hand_limit; i++) {
        int32_t arrivals = rules->kinds[i].ahead.arrivals;
        int32_t growth = arrivals - !rules->kinds[i].power;
        int32_t copies = growth > 0 ? outlook_copies(rules, now, i) : 0;
        if (copies > 0 && arrivals == PROSPECT_ENDLESS) {
            return true;
        }
        most += growth * copies;
    }
    return most > rules->hand_limit;
}
