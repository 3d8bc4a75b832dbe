/* Finds an action's row, and lowers the actions that only arrange others. */
#include "catalog/lower/lowering.h"

effect_list lower_for(lowering *in, group it, const ability_node *action)
{
    group before = in->bound.it;
    in->bound.it = it;
    effect_list effects = lower_action(in, action);
    in->bound.it = before;
    return effects;
}

/* What is certain to be no better than `once` done any number of times, or not at all. */
static effect_list lower_any_number(lowering *in, effect_list once)
{
    if (!effects_use_only(once, "if worst damage attack missiles mana armor discount hero:attack "
                                "weapon:attack frozen enemy:losses turn:stopped corpses") ||
        (effects_use(once, "corpses") && effects_use(once, "if"))) {
        return cannot_follow(in, "a number of times that the position can't tell");
    }
    effect_list effects = NO_EFFECTS;
    if (effects_use(once, "missiles enemy:losses")) {
        effects = make_add(in->make, "enemy:losses", EVERY_MINION);
    }
    if (effects_use(once, "turn:stopped")) {
        effect_list if_any = make_stop_if(in->make, "minions", 1);
        effects = make_both(in->make, effects, in->found.harms_own ? if_any : make_stop(in->make));
    }
    in->found.may_deal |= effects_use(once, "damage missiles");
    leave_out(in, "a number of times that the position can't tell");
    return effects;
}

effect_list lower_times(lowering *in, range times, effect_list once)
{
    if (once.count == 0) {
        return once;
    }
    effect_list effects = NO_EFFECTS;
    for (int32_t i = 0; i < times.least && i < MOST_REPEATS; i++) {
        effects = make_both(in->make, effects, once);
    }
    if (times.least == times.most && times.most <= MOST_REPEATS) {
        return effects;
    }
    if (times.most > MOST_REPEATS || !effects_may_hurt(once)) {
        in->found.suffered.unknown |= effects_use(once, "self_damage draw");
        return make_both(in->make, effects, lower_any_number(in, once));
    }
    effect_list outcomes[MOST_REPEATS + 1] = {NO_EFFECTS};
    uint32_t count = 1;
    for (; (int32_t)count <= times.most - times.least; count++) {
        outcomes[count] = make_both(in->make, outcomes[count - 1], once);
    }
    leave_out(in, "a number of times that the position can't tell");
    return make_both(in->make, effects, make_fork(in->make, "worst", outcomes, count));
}

static effect_list lower_all(lowering *in, const ability_node *node)
{
    effect_list effects = NO_EFFECTS;
    for (uint32_t i = 0; i < node->count; i++) {
        effects = make_both(in->make, effects, lower_action(in, node->parts[i]));
    }
    return effects;
}

static effect_list lower_if(lowering *in, const ability_node *node)
{
    counter_test test = test_of(in, node->parts[0]);
    if (test.known != MAY_HOLD) {
        return lower_action(in, node_part(node, test.known == ALWAYS_HOLDS ? 1 : 2));
    }
    effect_list then = lower_action(in, node->parts[1]);
    return lower_condition(in, node->parts[0], then, lower_action(in, node_part(node, 2)));
}

static effect_list lower_repeat(lowering *in, const ability_node *node)
{
    range times = measure_times(in, node->parts[0]);
    trial once = try_action(in, node->parts[1]);
    once.found.suffered.unknown |= times.most > 1 && once.found.suffered.damage > 0;
    return lower_times(in, times, accept_trial(in, &once));
}

static effect_list lower_for_each(lowering *in, const ability_node *node)
{
    group members = group_of(in, node->parts[0]);
    if (members.most == 1) {
        return lower_if_any(in, &members, lower_for(in, members, node->parts[1]));
    }
    group each = {.may = members.may, .most = 1, .other = members.other, .present = true};
    range times = {0, members.most > 0 ? members.most : UNBOUNDED};
    return members.may ? lower_times(in, times, lower_for(in, each, node->parts[1])) : NO_EFFECTS;
}

static effect_list lower_binding(lowering *in, const ability_node *node)
{
    bindings before = in->bound;
    if (node_is(node, "let")) {
        in->bound.that = measure(in, node->parts[0]);
    } else {
        in->bound.them = group_of(in, node->parts[0]);
    }
    effect_list effects = lower_action(in, node->parts[1]);
    in->bound = before;
    return effects;
}

static effect_list lower_one_of(lowering *in, const ability_node *node)
{
    effect_list worst = lower_action(in, node->parts[0]);
    for (uint32_t i = 1; i < node->count; i++) {
        worst = lower_either(in, worst, lower_action(in, node->parts[i]), "a lucky outcome");
    }
    return worst;
}

/* The position doesn't tell how far the card has come. */
static effect_list lower_advance(lowering *in, const ability_node *node)
{
    return lower_either(in, lower_action(in, node_part(node, 2)), NO_EFFECTS,
                        "what it does on reaching its goal");
}

static effect_list lower_rewind(lowering *in, const ability_node *node)
{
    leave_out(in, "Rewind");
    return lower_action(in, node->parts[0]);
}

static effect_list lower_as_enemy(lowering *in, const ability_node *node)
{
    in->for_enemy = !in->for_enemy;
    effect_list effects = lower_action(in, node->parts[0]);
    in->for_enemy = !in->for_enemy;
    return effects;
}

static effect_list lower_marker(lowering *in, const ability_node *node)
{
    in->found.deaths_resolved |= node_is(node, "deaths") && in->found.harms_own;
    in->found.repeats_itself |= node_is(node, "again");
    in->found.expires |= node_is(node, "expire");
    if (node_is(node, "left_out")) {
        in->found.may_deal = true;
        leave_out(in, node->text ? node->text : "a part of its text");
    }
    return node_is(node, "again") ? leave_out(in, "its repeats") : NO_EFFECTS;
}

static const lowering_row arranging_rows[] = {
    {"all", lower_all, NULL},
    {"if", lower_if, NULL},
    {"repeat", lower_repeat, NULL},
    {"for_each", lower_for_each, NULL},
    {"let with", lower_binding, NULL},
    {"one_of", lower_one_of, NULL},
    {"advance", lower_advance, NULL},
    {"rewind", lower_rewind, NULL},
    {"as_enemy", lower_as_enemy, NULL},
    {"nothing later left_out remember hold release deaths again expire", lower_marker, NULL},
    {0},
};

/* "Deal 2 damage, or 4 with Combo" may be written with the `if` in its amount. */
static bool lower_by_cases(lowering *in, const ability_node *action, effect_list *effects)
{
    ability_node *parts[WORD_MOST_PARTS] = {NULL};
    const ability_node *choice = NULL;
    uint32_t place = 0;
    for (uint32_t i = 0; i < action->count && action->count <= WORD_MOST_PARTS; i++) {
        parts[i] = action->parts[i];
        if (parts[i]->word->sort == SORT_AMOUNT && node_is(parts[i], "if")) {
            choice = parts[i];
            place = i;
        }
    }
    if (!choice) {
        return false;
    }
    ability_node one_case = *action;
    one_case.parts = parts;
    parts[place] = choice->parts[1];
    effect_list then = lower_action(in, &one_case);
    parts[place] = choice->parts[2];
    *effects = lower_condition(in, choice->parts[0], then, lower_action(in, &one_case));
    return true;
}

effect_list lower_action(lowering *in, const ability_node *action)
{
    static const lowering_row *const own_tables[] = {harm_rows,     gift_rows,   deck_rows,
                                                     new_card_rows, summon_rows, resource_rows};
    effect_list effects = NO_EFFECTS;
    if (!action || !effect_maker_spend(in->make) || lower_by_cases(in, action, &effects)) {
        return effects;
    }
    const lowering_row *row = row_for(arranging_rows, action);
    if (!row && in->for_enemy) {
        row = row_for(enemy_rows, action);
    }
    for (size_t i = 0; !row && !in->for_enemy && i < COUNT_OF(own_tables); i++) {
        row = row_for(own_tables[i], action);
    }
    return !row         ? not_understood(in, action)
           : row->lower ? row->lower(in, action)
                        : cannot_follow(in, row->words);
}
