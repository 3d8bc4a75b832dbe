#include "darts/x01/advice.h"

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

route_price advice_price_route(const visit_table *table, dart_state state, const dart_bed *route,
                               size_t length)
{
    const dart_rules *rules = &table->terms->rules;
    route_price price = {.chance = 1};
    for (size_t i = 0; i < length; i++) {
        dart_outlook outlook;
        outlook_of_state(table, state, &outlook);
        dart_option option =
            outlook_going_for(&outlook, visit_table_entry(table, state)->aim, bed_set_of(route[i]));
        bed_floats spare;
        const float *chances = aim_grid_chances(table->terms->grid, option.node, &spare)->of;
        bool both_bulls = route[i] == BED_BULL && rules->bull == BULL_FULL;
        price.cost += price.chance * option.cost;
        price.chance *= chances[route[i]] + (both_bulls ? chances[BED_OUTER_BULL] : 0);
        state = state_after(rules, state, route[i]).next;
    }
    return price;
}
