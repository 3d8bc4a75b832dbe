/* Taking cards from the deck, putting them there, and losing them from the hand. */
#include "catalog/lower/lowering.h"

enum { OFFERED = 3, FULL_HAND = 10 };

static effect_list take_cards(lowering *in, const char *key, int32_t amount, const char *tag)
{
    if (in->found.deck_spoiled) {
        return cannot_follow(in, "a draw after it has changed the deck");
    }
    effect details = {.amount = amount, .tag = tag ? make_words(in->make, tag, "") : NULL};
    return make_effect(in->make, key, details);
}

/* What is done for each card drawn happens only if there was one, and it was not burnt. */
static effect_list draw_cards(lowering *in, range times, const char *tag, const ability_node *then)
{
    effect_list after = lower_for(in, one_among(OWN_HAND), then);
    in->found.suffered.draws += tag || in->found.suffered.draws >= UNBOUNDED ? 0 : times.most;
    if (after.count == 0 && times.least == times.most) {
        return times.most > 0 ? take_cards(in, "draw", times.most, tag) : NO_EFFECTS;
    }
    after = lower_either(in, after, NO_EFFECTS, "what it does with the card drawn");
    return lower_times(in, times, make_both(in->make, take_cards(in, "draw", 1, tag), after));
}

/* The size that "draw until you have 3 cards" fills the hand to; else 0. */
static int32_t size_drawn_to(const ability_node *amount)
{
    if (node_is(amount, "max") && node_is(amount->parts[0], "number") &&
        amount->parts[0]->value == 0) {
        return size_drawn_to(amount->parts[1]);
    }
    bool is_shortfall =
        node_is(amount, "sum") && amount->count == 2 && node_is(amount->parts[0], "number") &&
        node_is(amount->parts[1], "negative") && node_is(amount->parts[1]->parts[0], "hand_size") &&
        amount->parts[1]->parts[0]->count == 0;
    return is_shortfall && amount->parts[0]->value <= FULL_HAND ? amount->parts[0]->value : 0;
}

static effect_list lower_draw(lowering *in, const ability_node *node)
{
    int32_t size = size_drawn_to(node_part(node, 0));
    if (size <= 0) {
        return draw_cards(in, measure_times(in, node_part(node, 0)), NULL, node_part(node, 1));
    }
    effect_list one = draw_cards(in, (range){1, 1}, NULL, node_part(node, 1));
    return lower_times(in, (range){size, size},
                       make_if(in->make, "holding:", size, NO_EFFECTS, one));
}

static effect_list lower_draw_card(lowering *in, const ability_node *node)
{
    group drawn = group_of(in, node->parts[0]);
    range times = measure_times(in, node_part(node, 1));
    if (drawn.on_top && times.least == 1 && times.most == 1) {
        return draw_cards(in, times, NULL, node_part(node, 2));
    }
    if (drawn.drawn_from != OWN_DECK || !drawn.tag || drawn.most < 1 || drawn.most > MOST_REPEATS) {
        return cannot_follow(in, "drawing a card that no tag describes");
    }
    if (times.most <= UNBOUNDED / drawn.most) {
        times = (range){times.least * drawn.most, times.most * drawn.most};
    }
    return draw_cards(in, times, drawn.tag, node_part(node, 2));
}

static bool moves(const ability_node *step, const char *names, const char *pronoun)
{
    const ability_node *times = step ? node_part(step, 1) : NULL;
    return step && word_is_among(step, names) && node_is(step->parts[0], pronoun) &&
           (!times || (node_is(times, "number") && times->value == 1));
}

/* The steps from `first` on, which happen only if a card was found. */
static effect_list lower_rest(lowering *in, const ability_node *action, uint32_t first, group it)
{
    effect_list effects = NO_EFFECTS;
    for (uint32_t i = first; list_item(action, i); i++) {
        effects = make_both(in->make, effects, lower_for(in, it, list_item(action, i)));
    }
    return effects;
}

static effect_list if_deck_has(lowering *in, const char *tag, effect_list found, effect_list after)
{
    const char *counter = make_words(in->make, "deck:", tag ? tag : "");
    return after.count == 0
               ? found
               : make_if(in->make, counter, 1, make_both(in->make, found, after), NO_EFFECTS);
}

static effect_list discover_in_deck(lowering *in, const group *among, const ability_node *then)
{
    if (among->vague || among->sure != OWN_DECK) {
        return cannot_follow(in, "Discovering a card that no tag describes");
    }
    bool sinks_first = moves(list_item(then, 0), "to_bottom", "them");
    bool sinks = sinks_first || moves(list_item(then, 1), "to_bottom", "them");
    effect_list after =
        lower_for(in, one_among(OWN_HAND), node_part(list_item(then, sinks_first), 2));
    after = make_both(in->make, after, lower_rest(in, then, 1 + sinks, one_among(OWN_HAND)));
    return if_deck_has(in, among->tag,
                       take_cards(in, sinks ? "sift" : "discover", OFFERED, among->tag), after);
}

static effect_list dredge(lowering *in, int32_t depth, const ability_node *then)
{
    effect_list found = take_cards(in, "dredge", depth, NULL);
    group moved = one_among(OWN_DECK);
    moved.on_top = true;
    effect_list after = lower_for(in, moved, node_part(list_item(then, 0), 2));
    return if_deck_has(in, NULL, found, make_both(in->make, after, lower_rest(in, then, 1, moved)));
}

static effect_list lower_discover(lowering *in, const ability_node *node)
{
    const ability_node *then = node->parts[1];
    group among = group_or_unnamed(in, node->parts[0]);
    bindings before = in->bound;
    in->bound.them =
        (group){.may = among.may, .most = node_is(node, "pick") ? 0 : OFFERED - 1, .vague = true};
    effect_list effects;
    if (!node_is(node, "pick") && among.may == OWN_DECK &&
        moves(list_item(then, moves(list_item(then, 0), "to_bottom", "them")), "to_hand draw_card",
              "it")) {
        effects = discover_in_deck(in, &among, then);
    } else if (node_is(node, "pick") && node_is(node->parts[0], "bottom") &&
               among.may == OWN_DECK && among.most == OFFERED &&
               moves(list_item(then, 0), "to_top", "it")) {
        effects = dredge(in, among.most, then);
    } else if (node_is(node, "pick") && node_is(node->parts[0], "either") &&
               moves(then, "cast", "it") && then->count == 1) {
        effects = lower_choice_of_spells(in, node->parts[0]);
    } else {
        group picked = one_among(among.may);
        picked.other = among.other;
        effects = lower_if_any(in, &among, lower_for(in, picked, then));
    }
    in->bound = before;
    return effects;
}

static effect_list lower_discard(lowering *in, const ability_node *node)
{
    group lost = group_of(in, node->parts[0]);
    range times = measure_times(in, node_part(node, 1));
    if (lost.may == ENEMY_CARDS) {
        return leave_out(in, "the enemy's discards");
    }
    if (lost.drawn_from != OWN_HAND || lost.tag || lost.most < 1 || lost.most > FULL_HAND ||
        times.least != times.most || times.most > FULL_HAND) {
        return cannot_follow(in, "a discard that is not at random");
    }
    int32_t count = lost.most * times.most;
    effect_list after = lower_for(in, one_among(LOST_CARDS), node_part(node, 2));
    effect_list effects =
        make_both(in->make, make_stop_if(in->make, "holding:acts when discarded", 1),
                  make_amount(in->make, "discard", count));
    return make_both(in->make, effects, lower_times(in, (range){0, count}, after));
}

static effect_list lower_shuffle(lowering *in, const ability_node *node)
{
    group moved = group_of(in, node->parts[0]);
    if (moved.may & ~(uint32_t)(NEW_CARDS | ENEMY_MINIONS | ENEMY_CARDS | LOST_CARDS)) {
        return cannot_follow(in, "putting your own cards into the deck");
    }
    (void)measure_times(in, node_part(node, 1));
    effect_list effects = harm_minions(in, &moved, true);
    if (lower_for(in, one_among(HAND_BLANKS), node_part(node, 2)).count > 0) {
        cannot_follow(in, "what it does with the cards that it shuffles in");
    }
    in->found.deck_spoiled = true;
    leave_out(in, "any play after it has changed the deck");
    return make_both(in->make, effects, make_stop(in->make));
}

static effect_list lower_mill(lowering *in, const ability_node *node)
{
    (void)node;
    return leave_out(in, "changes to the enemy's cards");
}

const lowering_row deck_rows[] = {
    {"mill", lower_mill, NULL},
    {"draw", lower_draw, NULL},
    {"draw_card", lower_draw_card, NULL},
    {"discover discover_of_three pick", lower_discover, NULL},
    {"discard", lower_discard, NULL},
    {"shuffle to_top to_bottom", lower_shuffle, NULL},
    {0},
};
