/* A counter may have any name, so a misspelt one is no error. It shows as one that nothing reads.
 */
#include "request/cards/position_json.h"

#include <string.h>

#include "cards/counted/effect.h"
#include "cards/counted/rules/counters.h"
#include "core/spelling.h"

typedef struct counter_use {
    suggestion guess;
    bool found;
} counter_use;

static void offer(counter_use *use, const char *name)
{
    if (name) {
        use->found |= strcmp(name, use->guess.typed) == 0;
        suggestion_offer(&use->guess, name);
    }
}

static bool offer_effect(void *use, const effect *visited)
{
    offer(use, visited->counter);
    return true;
}

static counter_use find_use(const card_pool *pool, const char *name)
{
    counter_use use = {.guess.typed = name};
    offer(&use, "played");
    for (size_t i = 0; i < COUNTER_FIRST_NAMED; i++) {
        offer(&use, counter_rule_names[i]);
    }
    for (uint32_t place = 0; place < pool->turn.card_count && !use.found; place++) {
        const card *rules = &pool->turn.cards[place].rules;
        const phrase_list *asks = &pool->sources[place].reading.verdict.asks;
        card_visit_effects(rules, offer_effect, &use);
        offer(&use, rules->needs);
        for (uint32_t i = 0; i < rules->cut_count; i++) {
            offer(&use, rules->cuts[i].counter);
        }
        for (uint32_t i = 0; i < asks->count; i++) {
            offer(&use, asks->items[i]);
        }
    }
    return use;
}

void position_warn_of_unread_counters(card_asking *cards)
{
    enum { MOST_REPORTED = 10 }; /* each costs a walk over every effect */
    const count_list *given = &cards->pool.turn.counters;
    for (uint32_t i = 0, reported = 0; i < given->count && reported < MOST_REPORTED; i++) {
        counter_use use = find_use(&cards->pool, given->items[i].name);
        const char *nearest = use.guess.nearest;
        if (!use.found) {
            card_warn(cards, "counters: no rule and no card here reads \"%.80s\"%s%s%s",
                      use.guess.typed, nearest ? "; did you mean \"" : "", nearest ? nearest : "",
                      nearest ? "\"?" : "");
            reported++;
        }
    }
}
