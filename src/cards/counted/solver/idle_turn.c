#include "cards/counted/solver/idle_turn.h"

#include <stdlib.h>

#include "cards/counted/rules/rules.h"
#include "cards/opening/draws.h"

/* The count does not watch the clock, so it gets no more than it can fill in a moment. */
enum { MOST_MEGABYTES = 32 };

bool turn_is_idle(const game *rules)
{
    bool idle = rules->turn->find_count > 0 && !rules->finds_any_hand;
    for (int32_t i = 0; idle && i < rules->all_kinds; i++) {
        const kind *tested = &rules->kinds[i];
        idle = tested->twin >= rules->played_kinds ||
               (!tested->tradeable && tested->cut_count == 0 &&
                rules_price(rules, rules->start, i) > rules->start->mana);
    }
    return idle;
}

static bool kind_matches(const void *context, uint32_t tested, const char *name)
{
    const game *rules = context;
    int32_t tag = TAG_FIRST_NAMED;
    while (rules->tag_names[tag] != name) {
        tag++;
    }
    return game_matches(rules, tag, (int32_t)tested);
}

static bool make_goal(const game *rules, hand_goal *goal, uint8_t *group_of, failure *why)
{
    bool ok = true;
    for (const find_place *place = rules->finds; ok && place < rules->finds + rules->find_count;
         place++) {
        ok = goal_add_place(goal,
                            (goal_place){.tag = rules->tag_names[place->tag],
                                         .least = (uint32_t)place->count,
                                         .ends_hand = place->last},
                            why);
    }
    return ok && goal_sort_cards(goal, &(card_set){(uint32_t)rules->all_kinds, kind_matches, rules},
                                 group_of, why);
}

/* Puts the hand and the known cards that it will draw in `held`. Returns the other draws. */
static int32_t take_known_cards(const game *rules, const turn_state *now, const uint8_t *group_of,
                                uint32_t *held)
{
    int32_t draws = most_of(least_of(now->owed, rules->hand_limit - now->hand_size), 0);
    for (int32_t i = 0; i < rules->all_kinds; i++) {
        held[group_of[i]] += (uint32_t)now->cells[rules->hand + i];
    }
    for (int32_t i = 0; i < now->top_count && draws > 0; i++, draws--) {
        held[group_of[now->cells[rules->top + i]]]++;
    }
    for (int32_t i = 0; i < now->bottom_count && draws > now->deck_size; i++, draws--) {
        held[group_of[now->cells[rules->bottom + i]]]++;
    }
    return least_of(draws, now->deck_size);
}

bool idle_turn_odds(const game *rules, const turn_state *now, const search_budget *budget,
                    mpq_t odds)
{
    failure why;
    hand_goal goal = {0};
    uint8_t *group_of = calloc((size_t)rules->all_kinds, sizeof *group_of);
    bool ok = group_of && make_goal(rules, &goal, group_of, &why);
    if (ok) {
        uint32_t held[GOAL_MOST_GROUPS] = {0};
        uint32_t draws = (uint32_t)take_known_cards(rules, now, group_of, held);
        memcpy(goal.copies, held, sizeof held);
        for (int32_t i = 0; i < rules->all_kinds; i++) {
            goal.copies[group_of[i]] += (uint32_t)now->cells[rules->deck + i];
        }
        uint64_t megabytes =
            budget->max_megabytes < MOST_MEGABYTES ? budget->max_megabytes : MOST_MEGABYTES;
        draw_setting setting = {.library = (uint32_t)now->deck_size,
                                .first = draws,
                                .last = draws,
                                .most_bytes = (size_t)megabytes << 20,
                                .watcher = &budget->watcher};
        draw_table table;
        const mp_limb_t *row =
            draws_init(&table, &goal, setting, &why) ? draws_count(&table, held, NULL) : NULL;
        ok = row != NULL;
        if (ok) {
            mpz_t view;
            mpq_set_num(odds, draws_at(&table, row, 0, view));
            mpq_set_den(odds, table.orders);
            mpq_canonicalize(odds);
        }
        draws_clear(&table);
    }
    goal_clear(&goal);
    free(group_of);
    return ok;
}
