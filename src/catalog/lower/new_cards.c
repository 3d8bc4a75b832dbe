/* Cards that come to the hand from outside the deck. One that is not known in advance is a blank:
 * it takes its place in the hand, and may be the one discarded, but is never played. */
#include <string.h>

#include "catalog/lower/lowering.h"

enum { FULL_HAND = 10 };

static const char UNPLAYED[] = "playing the card that it makes";

effect_list lower_if_any(lowering *in, const group *needed, effect_list effects)
{
    if (needed->present || !needed->may) {
        return needed->may ? effects : NO_EFFECTS;
    }
    group among = *needed;
    if (among.drawn_from) {
        among.sure = among.drawn_from;
        among.most = 0;
    }
    counter_test test = {.read = tally_of_group(in, &among), .at_least = 1};
    return lower_test(in, test, effects, NO_EFFECTS);
}

/* A blank that might not come must not be counted on, since it can take a discard's place. */
static effect_list give_blanks(lowering *in, const group *cards, range times, effect_list after)
{
    group originals =
        word_is_among(cards->made, "copy fresh") ? group_of(in, cards->made->parts[0]) : *cards;
    int32_t each = originals.most > 0 && originals.most < FULL_HAND ? originals.most : FULL_HAND;
    bool is_sure = originals.present && (originals.may == NEW_CARDS || each == 1);
    bool is_exact = times.least == times.most && (is_sure || each == 1) && after.count == 0;
    int32_t most = times.most < FULL_HAND ? times.most * each : FULL_HAND;
    leave_out(in, UNPLAYED);
    if (is_exact) {
        return most > 0 ? lower_if_any(in, &originals, make_give(in->make, "blank", most))
                        : NO_EFFECTS;
    }
    /* If it was burnt, so is any other card. */
    if (!effects_use_only(after, "give")) {
        after = lower_either(in, after, NO_EFFECTS, "what it does with the new card");
    }
    most = most < FULL_HAND ? most : FULL_HAND;
    range count = {is_sure && times.least * each <= most ? times.least * each : 0, most};
    if (after.count > 0) {
        return lower_times(in, count, make_both(in->make, make_give(in->make, "blank", 1), after));
    }
    effect_list outcomes[FULL_HAND + 1];
    for (int32_t given = count.least; given <= count.most; given++) {
        outcomes[given - count.least] =
            given > 0 ? make_give(in->make, "blank", given) : NO_EFFECTS;
    }
    return make_fork(in->make, "worst", outcomes, (uint32_t)(count.most - count.least + 1));
}

const char *name_of_card(lowering *in, const ability_node *named)
{
    text name = {0};
    in->finder->write_name(in->finder->context, named->text, &name);
    in->make->out_of_memory |= name.failed;
    const char *words = make_words(in->make, text_string(&name), "");
    text_clear(&name);
    return words;
}

/* The name of the one card that the group is; NULL if it is not known. */
static const char *name_given(lowering *in, const group *cards)
{
    if (!node_is(cards->made, "card")) {
        return NULL;
    }
    const board_card *known = in->finder->find(in->finder->context, cards->made->text);
    const char *words = name_of_card(in, cards->made);
    /* A card that gives itself could be played without end. */
    bool is_namesake = strcmp(known ? known->printed->name : words, in->card->printed->name) == 0;
    return !is_namesake || (known && !find_word_among(known->tree, "to_hand")) ? words : NULL;
}

static effect_list lower_new_card(lowering *in, const group *cards, range times,
                                  const ability_node *then)
{
    const char *name = name_given(in, cards);
    if (name && times.least == times.most) {
        group before = in->bound.it;
        in->bound.it = one_among(OWN_HAND);
        trial changes = try_action(in, then);
        in->bound.it = before;
        if (!changes.found.obstacle && changes.effects.count == 0) {
            accept_trial(in, &changes);
            return times.most > 0 ? make_give(in->make, name, times.most) : NO_EFFECTS;
        }
    }
    return give_blanks(in, cards, times, lower_for(in, one_among(HAND_BLANKS), then));
}

/* "A 2-Cost Brick that deals 7 damage" is an unknown card that gets a price and a text. */
static bool define_card(lowering *in, const ability_node *node)
{
    const ability_node *then = node_part(node, 2);
    const char *name = node->parts[0]->text;
    if (!node_is(node->parts[0], "unknown") || !name || !node_is(then, "all") || then->count != 2 ||
        !node_is(then->parts[0], "give") || !node_is(then->parts[0]->parts[1], "set_cost") ||
        !node_is(then->parts[1], "grant") || in->verdict.defines.name ||
        strcmp(name, in->card->printed->name) == 0 || !node_is(node->parts[1], "number")) {
        return false;
    }
    in->verdict.defines = (defined_card){
        name, then->parts[1]->parts[1], measure_times(in, then->parts[0]->parts[1]->parts[0]).most};
    return true;
}

static effect_list lower_to_hand(lowering *in, const ability_node *node)
{
    if (define_card(in, node)) {
        return make_give(in->make, in->verdict.defines.name,
                         measure_times(in, node->parts[1]).most);
    }
    group cards = group_or_unnamed(in, node->parts[0]);
    range times = measure_times(in, node_part(node, 1));
    if (cards.may == ENEMY_MINIONS) {
        effect_list after = lower_for(in, one_among(ENEMY_CARDS), node_part(node, 2));
        return make_both(in->make, harm_minions(in, &cards, true),
                         lower_times(in, (range){0, cards.most ? cards.most : UNBOUNDED}, after));
    }
    uint32_t from_outside = NEW_CARDS | LOST_CARDS | PLAYED_CARDS | ENEMY_CARDS;
    if (cards.may & ~from_outside) {
        return cannot_follow(in, "taking a card back to your hand");
    }
    return cards.may ? lower_new_card(in, &cards, times, node_part(node, 2)) : NO_EFFECTS;
}

static effect_list lower_cast(lowering *in, const ability_node *node)
{
    (void)node;
    in->found.suffered.unknown = true;
    in->found.may_deal = true;
    return cannot_follow(in, "the text of another card");
}

/* Only a spell can do another's work, since both are boosted alike. */
effect_list lower_choice_of_spells(lowering *in, const ability_node *spells)
{
    effect_list options[CARD_MOST_OPTIONS];
    bool fits = card_is(in, LABEL_SPELL) && spells->count <= CARD_MOST_OPTIONS && in->depth == 0;
    for (uint32_t i = 0; fits && i < spells->count; i++) {
        const ability_node *named = spells->parts[i];
        const board_card *known =
            node_is(named, "card") ? in->finder->find(in->finder->context, named->text) : NULL;
        fits = known && node_is(known->tree, "play");
        in->depth++;
        options[i] = lower_action(in, fits ? known->tree->parts[0] : NULL);
        in->depth--;
    }
    return fits ? make_fork(in->make, "choose", options, spells->count) : lower_cast(in, spells);
}

const lowering_row new_card_rows[] = {
    {"to_hand", lower_to_hand, NULL},
    {"cast replay trigger_deathrattle trigger_turn_end", lower_cast, NULL},
    {0},
};
