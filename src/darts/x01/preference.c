#include "darts/x01/preference.h"

#include <stdlib.h>

#include "core/parallel.h"
#include "darts/x01/convention.h"

/* After a result as rare as this, the best play's chance to finish is close enough. */
static const float too_rare = 2e-5F;

struct preferences {
    lock guard;
    dart_rules rules;
    double visit_cost;
    dart_taste taste;
    shortest_ways to_any;
    shortest_ways to_favourite;
    int highest;
    preferred_aim *visits[]; /* by first score; each NULL or VISIT_STATES long */
};

preferences *preferences_new(const dart_rules *rules, int highest, double visit_cost)
{
    preferences *memory =
        calloc(1, sizeof *memory + (size_t)(highest + 1) * sizeof(preferred_aim *));
    if (memory) {
        lock_init(&memory->guard);
        memory->rules = *rules;
        memory->visit_cost = visit_cost;
        memory->highest = highest;
        shortest_ways_init(&memory->to_any, rules, ~(bed_set)0);
    }
    return memory;
}

static void forget(preferences *memory)
{
    for (int start = 0; start <= memory->highest; start++) {
        free(memory->visits[start]);
        memory->visits[start] = NULL;
    }
}

void preferences_free(preferences *memory)
{
    if (memory) {
        forget(memory);
        lock_clear(&memory->guard);
        free(memory);
    }
}

static bool take_if_cheap(const dart_outlook *outlook, aim_node best, bed_set beds,
                          double most_cost, preferred_aim *choice)
{
    if (beds == 0) {
        return false;
    }
    dart_option option = outlook_going_for(outlook, best, beds);
    if (option.cost > most_cost || outlook_bed(outlook, option.node) != option.bed) {
        return false;
    }
    *choice = (preferred_aim){.aim = option.node, .bed = option.bed, .cost = (float)option.cost};
    return true;
}

static preferred_aim pick(const preferences *memory, const visit_table *table, dart_state state)
{
    const dart_taste *taste = &memory->taste;
    aim_node best = visit_table_entry(table, state)->aim;
    dart_outlook outlook;
    outlook_of_state(table, state, &outlook);
    preferred_aim choice = {.aim = best, .bed = outlook_bed(&outlook, best)};
    bed_set favoured = state.opened ? shortest_ways_begin(&memory->to_favourite, state.score) : 0;
    if (!take_if_cheap(&outlook, best, favoured, taste->favourite_cost * memory->visit_cost,
                       &choice) &&
        taste->conventional) {
        take_if_cheap(&outlook, best, conventional_beds(&memory->to_any, state),
                      CONVENTION_COST * memory->visit_cost, &choice);
    }
    return choice;
}

static bool could_finish(dart_state state)
{
    return state.score <= state.darts_left * BED_MOST_POINTS;
}

static preferred_aim choose(const preferences *memory, const visit_table *table,
                            preferred_aim *visit, dart_state state)
{
    preferred_aim *choice = &visit[visit_state_place(state)];
    if (choice->known) {
        return *choice;
    }
    *choice = pick(memory, table, state);
    bed_floats spare;
    const bed_floats *chances = aim_grid_chances(table->terms->grid, choice->aim, &spare);
    for (int bed = 0; bed < BED_COUNT && could_finish(state); bed++) {
        dart_result result = state_after(&memory->rules, state, (dart_bed)bed);
        float finish = result.outcome == DART_FINISHES ? 1 : 0;
        if (!result.visit_over && could_finish(result.next)) {
            finish = chances->of[bed] < too_rare ? visit_table_entry(table, result.next)->finish
                                                 : choose(memory, table, visit, result.next).finish;
        }
        choice->finish += chances->of[bed] * finish;
    }
    choice->known = true;
    return *choice;
}

preferred_aim preferences_choose(preferences *memory, const dart_taste *taste,
                                 const visit_table *table, dart_state state)
{
    lock_take(&memory->guard);
    if (taste->conventional != memory->taste.conventional ||
        taste->favourite != memory->taste.favourite ||
        taste->favourite_cost != memory->taste.favourite_cost) {
        forget(memory);
        memory->taste = *taste;
        shortest_ways_init(&memory->to_favourite, &memory->rules, bed_set_of(taste->favourite));
    }
    preferred_aim **visit = &memory->visits[state.visit_start];
    if (!*visit) {
        *visit = calloc(VISIT_STATES, sizeof **visit);
    }
    preferred_aim choice = choose(
        memory, table, *visit ? *visit : (preferred_aim[VISIT_STATES]){{.known = false}}, state);
    lock_release(&memory->guard);
    return choice;
}
