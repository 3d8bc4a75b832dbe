/* Verdicts on the parts of a tree that come to no effects. */
#include "catalog/lower/lowering.h"

effect_list leave_out(lowering *in, const char *words)
{
    in->make->out_of_memory |= !phrase_list_add(&in->make->memory, &in->found.left_out, words);
    return NO_EFFECTS;
}

effect_list cannot_follow(lowering *in, const char *words)
{
    in->found.obstacle = in->found.obstacle ? in->found.obstacle : words;
    return NO_EFFECTS;
}

effect_list not_understood(lowering *in, const ability_node *node)
{
    in->found.suffered.unknown = true;
    if (node_is(node, "unknown")) {
        return cannot_follow(in, node->text ? node->text : "a part of its text");
    }
    return cannot_follow(in, make_words(in->make, "its use of ", node->word->name));
}

bool is_slip(const lowering *in, const ability_node *node)
{
    return in->card->is_users && node_is(node, "unknown") && node->text;
}

bool report_slip(lowering *in, const ability_node *node)
{
    bool found = is_slip(in, node);
    if (found) {
        not_understood(in, node);
    }
    for (uint32_t i = 0; !found && i < node->count; i++) {
        found = report_slip(in, node->parts[i]);
    }
    return found;
}

bool word_is_among(const ability_node *node, const char *names)
{
    return node && is_among_words(node->word->name, names);
}

const ability_node *find_word_among(const ability_node *node, const char *names)
{
    const ability_node *found = word_is_among(node, names) ? node : NULL;
    for (uint32_t i = 0; node && !found && i < node->count; i++) {
        found = find_word_among(node->parts[i], names);
    }
    return found;
}

const lowering_row *row_for(const lowering_row *rows, const ability_node *node)
{
    while (rows->names && !word_is_among(node, rows->names)) {
        rows++;
    }
    return rows->names ? rows : NULL;
}

trial try_action(lowering *in, const ability_node *action)
{
    findings before = in->found;
    in->found = (findings){.deck_spoiled = before.deck_spoiled};
    trial tried = {.effects = lower_action(in, action)};
    tried.found = in->found;
    in->found = before;
    return tried;
}

effect_list accept_trial(lowering *in, const trial *tried)
{
    const findings *more = &tried->found;
    findings *all = &in->found;
    for (uint32_t i = 0; i < more->left_out.count; i++) {
        leave_out(in, more->left_out.items[i]);
    }
    cannot_follow(in, more->obstacle);
    all->suffered.damage += all->suffered.damage < UNBOUNDED ? more->suffered.damage : 0;
    all->suffered.draws += all->suffered.draws < UNBOUNDED ? more->suffered.draws : 0;
    all->suffered.unknown |= more->suffered.unknown;
    all->harms_own |= more->harms_own;
    all->may_deal |= more->may_deal;
    all->hides_spell_damage |= more->hides_spell_damage;
    all->toughens_enemies |= more->toughens_enemies;
    all->deck_spoiled |= more->deck_spoiled;
    all->deaths_resolved |= more->deaths_resolved;
    all->repeats_itself |= more->repeats_itself;
    all->expires |= more->expires;
    all->grows |= more->grows;
    all->copies_itself |= more->copies_itself;
    return tried->effects;
}

bool trial_is_idle(const trial *tried)
{
    return tried->effects.count == 0 && tried->found.left_out.count == 0 && !tried->found.obstacle;
}

bool trial_may_hurt(const trial *tried)
{
    return tried->found.obstacle || effects_may_hurt(tried->effects);
}
