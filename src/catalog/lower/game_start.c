/* A position shows what came of a Start of Game, unless it gives only the deck's list. */
#include "catalog/lower/lowering.h"

enum { MOST_SHUFFLED = 100 };

/* False unless the step shuffles in cards that it names. */
static bool add_shuffled(lowering *in, const ability_node *step)
{
    const ability_node *times = node_part(step, 1);
    if (!node_is(step, "shuffle") || step->count > 2 || in->verdict.starts_with.count > 0 ||
        (times &&
         (!node_is(times, "number") || times->value < 0 || times->value > MOST_SHUFFLED))) {
        return false;
    }
    const ability_node *cards = step->parts[0];
    bool named = true;
    for (uint32_t i = 0; named && i < (node_is(cards, "either") ? cards->count : 1); i++) {
        const ability_node *one = node_is(cards, "either") ? cards->parts[i] : cards;
        named = node_is(one, "card");
        in->make->out_of_memory |=
            named &&
            !phrase_list_add(&in->make->memory, &in->verdict.starts_with, name_of_card(in, one));
    }
    in->verdict.starts_with_count = times ? times->value : 1;
    return named;
}

static void lower_step(lowering *in, const ability_node *step, bool is_sure)
{
    if (word_is_among(step, "all if")) {
        for (uint32_t i = node_is(step, "if"); i < step->count; i++) {
            lower_step(in, step->parts[i], is_sure && node_is(step, "all"));
        }
        return;
    }
    if (is_sure && node_is(step, "remove") && node_is(step->parts[0], "self")) {
        in->verdict.leaves_first_deck = true;
        return;
    }
    findings before = in->found;
    uint32_t takers = node_is(step, "give") ? group_of(in, step->parts[0]).may : 0;
    in->found = before;
    if ((is_sure && add_shuffled(in, step)) || takers == OWN_HERO ||
        word_is_among(step, "max_mana later nothing")) {
        return;
    }
    in->verdict.changes_first_deck |=
        takers != OWN_POWER && !word_is_among(step, "set_power upgrade_power imbue add this_game");
    leave_out(in, "what it does as the game starts");
}

effect_list lower_start_of_game(lowering *in, const ability_node *node)
{
    if (!report_slip(in, node)) {
        lower_step(in, node->parts[0], true);
    }
    return NO_EFFECTS;
}
