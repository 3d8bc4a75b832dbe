/* The cards that are not fully modelled, and could have a part in this very turn. */
#include <string.h>

#include "cards/board/events.h"
#include "cards/board/solver/solver.h"

static void add_name(card_names *names, const printed_card *card)
{
    for (uint32_t i = 0; i < names->count; i++) {
        if (strcmp(names->cards[i]->name, card->name) == 0) {
            return;
        }
    }
    if (names->count < LETHAL_MOST_NAMES) {
        names->cards[names->count++] = card;
    }
}

static void add_by_status(lethal_caveats *found, const board_card *card)
{
    if (card && card->status != BOARD_FULL) {
        add_name(card->status == BOARD_PARTIAL ? &found->partial : &found->unmodelled,
                 card->printed);
    }
}

/* Your own Secret can't go off before the enemy acts, and a power does nothing until it is used. */
static bool only_waits(const entity *one)
{
    bool is_usable = one->card->options[0].effect || one->card->option_count > 0;
    return (one->side == YOU && printed_has(one->card->printed, LABEL_SECRET)) ||
           (entity_type(one) == LABEL_POWER && is_usable);
}

static bool is_friendly(const ability_node *selector)
{
    bool found = node_is(selector, "friendly");
    for (uint32_t i = 0; node_is(selector, "all") && i < selector->count; i++) {
        found |= node_is(selector->parts[i], "friendly");
    }
    return found;
}

/* Whether it waits for its own player to play a card, use their power or swing their weapon. */
static bool waits_for_own_move(const board_card *card, const card_trigger *trigger)
{
    uint32_t event = trigger->event;
    bool is_swing = card->printed->type == LABEL_WEAPON &&
                    (event == EVENT_ATTACK || event == EVENT_AFTER_ATTACK);
    bool is_move = event == EVENT_PLAY || event == EVENT_AFTER_PLAY || event == EVENT_POWER;
    return (is_swing || is_move) && trigger->subject && is_friendly(trigger->subject);
}

static bool has_trait_in_play(const entity *one, uint32_t trait)
{
    bool found = false;
    for (const card_trigger *trigger = one->card->triggers; trigger; trigger = trigger->next) {
        found |= trigger->action && (trigger->action->traits & trait) &&
                 (one->side == YOU || !waits_for_own_move(one->card, trigger));
    }
    return found;
}

static bool leaves_out_an_ability(const ability_node *node)
{
    bool found = node_is(node, "left_out");
    bool is_unplayed = node_is(node, "in_hand") || node_is(node, "in_deck");
    for (uint32_t i = 0; i < node->count && !is_unplayed; i++) {
        found |=
            node->parts[i]->word->sort == SORT_ABILITY && leaves_out_an_ability(node->parts[i]);
    }
    return found;
}

/* What a card did as it was played is behind it. */
static void add_in_force(lethal_caveats *found, const board_state *state, uint32_t slot)
{
    const entity *one = &state->entities[slot];
    const board_card *card = one->card;
    uint32_t where = whereabouts_of(state, slot);
    if (!where || only_waits(one)) {
        return;
    }
    bool is_used = one->side == YOU && (card->is_titan || entity_type(one) == LABEL_LOCATION);
    if (card->unknown & where) {
        add_name(&found->unmodelled, card->printed);
        add_name(&found->in_force, card->printed);
    } else if (has_trait_in_play(one, TRAIT_UNKNOWN)) {
        add_name(&found->unmodelled, card->printed);
    } else if (is_used || (card->status == BOARD_PARTIAL && one->side == YOU)) {
        add_by_status(found, card);
    } else if (card->status == BOARD_PARTIAL &&
               (has_trait_in_play(one, TRAIT_LEFT_OUT) || leaves_out_an_ability(card->tree))) {
        /* What could only help the enemy could hinder you. */
        add_name(&found->partial, card->printed);
        add_name(&found->in_force, card->printed);
    }
}

/* A card that is not understood may be one whose price falls. */
static bool may_be_cheaper(const board_card *card)
{
    return card->status != BOARD_FULL &&
           (card->printed->cost > 10 || (card->unknown & WHILE_IN_HAND));
}

/* The bound takes a card at no more than its printed cost, which an unknown id does not have. */
static bool is_affordable(const turn_reach *reach, const reach_item *item)
{
    const board_state *state = reach->state;
    int32_t dearer = item->slot == NO_SLOT
                         ? 0
                         : state->entities[item->slot].cost - item->summary->card->printed->cost;
    return item->copies > 0 &&
           (dearer <= 0 || item->price + dearer <= state->sides[YOU].mana +
                                                       reach->total.of[YIELD_MANA] +
                                                       reach->total.of[YIELD_FREE_PLAYS] * ENDLESS);
}

static bool names_hidden_cards(const ability_node *node)
{
    bool found = node_is(node, "enemy_hand") || node_is(node, "enemy_deck");
    for (uint32_t i = 0; i < node->count; i++) {
        word_sort sort = node->parts[i]->word->sort;
        found |= sort != SORT_ACTION && sort != SORT_ABILITY && names_hidden_cards(node->parts[i]);
    }
    return found;
}

static bool has_blind_action(const ability_node *node)
{
    bool found = node->word->sort == SORT_ACTION &&
                 (node_is(node, "untold") ||
                  (!(node->word->traits & TRAIT_BLIND_SAFE) && names_hidden_cards(node)));
    for (uint32_t i = 0; i < node->count; i++) {
        found |= has_blind_action(node->parts[i]);
    }
    return found;
}

/* The bound may rule a card out before the search has met what it leads to. */
static void add_what_follows(const board_solver *work, const reach_item *item,
                             lethal_caveats *found)
{
    const board_card *card = item->summary->card;
    for (uint32_t i = 0; item->text && i < item->text->card_count; i++) {
        const board_card *made = item->text->cards[i].card;
        if (item->text->cards[i].copies == 0 && (made->unknown & WHILE_IN_PLAY)) {
            add_name(&found->unmodelled, made->printed);
        }
    }
    if (item->source == ITEM_IN_FORCE || !card->tree->word) {
        return;
    }
    if (card->status == BOARD_FULL && has_blind_action(card->tree)) {
        add_name(&found->blind, card->printed);
    }
    if (work->solved->stop != SEARCH_FINISHED && item->summary->sees == SEES_EVERYTHING) {
        add_name(&found->pool_askers, card->printed);
    }
}

static void add_unplayed(board_solver *work, lethal_caveats *found)
{
    const board_state *state = work->start;
    turn_reach *reach = &work->known.reach;
    reach_find(reach, &work->summaries, state, (entity_set){{0}}, false);
    bool may_draw = reach->may_do_anything && (reach_sight(reach) & SEES_DECK);
    for (uint32_t i = 0; i < reach->count; i++) {
        const reach_item *item = &reach->items[i];
        const board_card *card = item->summary->card;
        if (card && is_affordable(reach, item)) {
            add_what_follows(work, item, found);
        }
        bool is_secret = card && printed_has(card->printed, LABEL_SECRET);
        if (item->source != ITEM_IN_FORCE && item->source != ITEM_RECRUITED &&
            item->source != ITEM_HAND_MOVE && card && !is_secret &&
            (is_affordable(reach, item) || may_be_cheaper(card))) {
            add_by_status(found, card);
        }
    }
    FOR_EACH_SLOT(slot, state->zones[IN_DECK])
    {
        const entity *pile = &state->entities[slot];
        bool is_fetched = may_draw && work->findings.pool_askers.count == 0 &&
                          entity_cost(pile) <= state->sides[YOU].mana;
        if (is_fetched || (pile->card->unknown & WHILE_IN_DECK)) {
            add_by_status(found, pile->card);
        }
    }
}

/* A card with an unknown id is in the position alone. */
static const board_card *card_printed_as(const board_solver *work, const printed_card *printed)
{
    FOR_EACH_SLOT(slot, work->start->used)
    {
        if (work->start->entities[slot].card->whole->printed == printed) {
            return work->start->entities[slot].card->whole;
        }
    }
    return work->game->source.card(work->game->source.context, printed->index);
}

void caveats_find(board_solver *work)
{
    lethal_caveats *found = &work->solved->caveats;
    const board_state *state = work->start;
    const board_findings *findings = &work->findings;
    FOR_EACH_SLOT(slot, set_either(state->zones[IN_PLAY], state->zones[ATTACHED]))
    {
        add_in_force(found, state, slot);
    }
    add_unplayed(work, found);
    for (uint32_t i = 0; i < findings->pool_askers.count; i++) {
        add_name(&found->pool_askers, findings->pool_askers.cards[i]);
    }
    /* The cards of a pool are too many to name. */
    for (uint32_t i = 0; i < findings->unknown.count && findings->pool_askers.count == 0; i++) {
        const printed_card *met = findings->unknown.cards[i];
        const board_card *card = card_printed_as(work, met);
        add_name(card && card->status == BOARD_FULL ? &found->blind : &found->unmodelled, met);
    }
}
