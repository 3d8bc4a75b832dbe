#include "darts/play/advice.h"

dart_advice advice_for(const dart_strategy *strategy, const dart_taste *taste, dart_state state)
{
    dart_advice advice = strategy_best(strategy, state);
    if (taste_matters(taste)) {
        const visit_table *table = strategy_visit(strategy, state.visit_start);
        preferred_aim choice =
            preferences_choose(strategy_preferences(strategy), taste, table, state);
        advice.node = choice.aim;
        advice.aim = aim_grid_point(table->terms->grid, choice.aim);
        advice.bed = choice.bed;
        advice.cost = choice.cost;
        advice.finish = choice.finish;
    }
    return advice;
}

size_t advice_route(const dart_strategy *strategy, const dart_taste *taste, dart_state state,
                    dart_bed route[VISIT_DARTS])
{
    size_t count = 0;
    for (dart_result result = {.next = state}; !result.visit_over; count++) {
        route[count] = advice_for(strategy, taste, result.next).bed;
        result = state_after(&strategy_game(strategy)->rules, result.next, route[count]);
    }
    return count;
}

dart_option advice_going_for(const dart_strategy *strategy, dart_state state, dart_bed bed)
{
    const visit_table *table = strategy_visit(strategy, state.visit_start);
    dart_outlook outlook;
    outlook_of_state(table, state, &outlook);
    return outlook_going_for(&outlook, visit_table_entry(table, state)->aim,
                             bed_set_of(rules_count_as(&table->terms->rules, bed)));
}
