#include "cards/board/pruning/restriction.h"

#include "cards/board/events.h"
#include "cards/board/pruning/thinning.h"

enum { MOST_UPGRADES = 3 };

static bool is_harmless_card(turn_notes *notes, const board_card *card, uint32_t upgrades);

static bool is_harmless_upgrade(turn_notes *notes, const ability_node *model, uint32_t upgrades)
{
    const named_cards *named = node_is(model, "card") ? notes_named_cards(notes, model, YOU) : NULL;
    return named && upgrades < MOST_UPGRADES &&
           is_harmless_card(notes, named->cards[0], upgrades + 1);
}

static bool only_changes_itself(turn_notes *notes, const ability_node *action, uint32_t upgrades)
{
    if (node_is(action, "upgrade")) {
        return is_harmless_upgrade(notes, action->parts[0], upgrades);
    }
    bool holds =
        node_is(action, "all") || node_is(action, "if") || node_is(action, "advance") ||
        ((node_is(action, "give") || node_is(action, "remember") || node_is(action, "hold")) &&
         node_is(action->parts[0], "self"));
    for (uint32_t i = 0; holds && i < action->count; i++) {
        holds = action->parts[i]->word->sort != SORT_ACTION ||
                only_changes_itself(notes, action->parts[i], upgrades);
    }
    return holds;
}

/* Whether it may fork, or need what the position does not tell. Your own hand is known, but for the
 * Costs of its blanks. */
static bool may_stop(const ability_node *node)
{
    enum { STOPS = TRAIT_UNKNOWN | TRAIT_CHANCE | TRAIT_READS_HAND | TRAIT_READS_DECK };
    bool may = ((node->word->traits & STOPS) && !node_is(node, "hand")) || node_is(node, "costs");
    for (uint32_t i = 0; !may && i < node->count; i++) {
        may = may_stop(node->parts[i]);
    }
    return may;
}

/* Whatever discards a card could tell it from a blank, and nobody has to trade or forge one. */
static bool fires_unasked(const card_trigger *trigger)
{
    bool is_own_move = (trigger->where & WHILE_ANYWHERE) &&
                       (trigger->event == EVENT_TRADE || trigger->event == EVENT_FORGE);
    return trigger_fires_unplayed(trigger) && trigger->event != EVENT_DISCARD && !is_own_move;
}

/* Whether it touches nothing but itself until it is played, traded or forged. */
static bool is_harmless_card(turn_notes *notes, const board_card *card, uint32_t upgrades)
{
    bool harmless = true;
    for (const card_aura *aura = card->auras; harmless && aura; aura = aura->next) {
        harmless = !(aura->where & (WHILE_IN_HAND | WHILE_IN_DECK)) ||
                   aura->kind == AURA_DISCOUNT ||
                   (aura->kind == AURA_SELECTED && node_is(aura->selector, "self"));
    }
    for (const card_trigger *trigger = card->triggers; harmless && trigger;
         trigger = trigger->next) {
        harmless =
            !fires_unasked(trigger) ||
            (!may_stop(trigger->action) && only_changes_itself(notes, trigger->action, upgrades));
    }
    return harmless;
}

static entity_set harmless_among(turn_notes *notes, const board_state *state, entity_set cards)
{
    FOR_EACH_SLOT(slot, cards)
    {
        const entity *one = &state->entities[slot];
        set_put(&cards, slot,
                !(entity_keywords(one) & (KEYWORD_CASTS_WHEN_DRAWN | KEYWORD_TEMPORARY)) &&
                    set_is_empty(board_enchantments_on(state, slot)) &&
                    is_harmless_card(notes, one->card, 0));
    }
    return cards;
}

void restriction_blank_deck(board_state *state, turn_notes *notes)
{
    make_blanks(state, harmless_among(notes, state, state->zones[IN_DECK]));
}

bool restriction_blank_draws(board_state *state, turn_notes *notes, turn_reach *reach, sight *seen)
{
    restriction_blank_deck(state, notes);
    reach_find(reach, notes, state, REACH_NO_POOLS);
    entity_set onlookers =
        harmless_among(notes, state, set_both(reach->onlookers, state->zones[IN_HAND]));
    if (!set_is_empty(onlookers)) {
        make_blanks(state, onlookers);
        reach_find(reach, notes, state, REACH_NO_POOLS);
    }
    *seen = reach_sight(reach);
    return (*seen & (SEES_DECK | SEES_UNPLAYED_CARDS)) == SEES_DECK;
}

bool restriction_follows(restriction kept, const board_state *state, const board_wait *wait)
{
    bool is_decided = board_is_decided(state);
    if (kept != RESTRICTION_ANY_DRAW) {
        return kept == RESTRICTION_NONE || is_decided;
    }
    bool is_draw = wait->of_entities && set_has(&state->zones[IN_DECK], wait->slots[0]);
    return wait->kind == WAIT_CHANCE && !wait->pool && (is_decided || is_draw);
}
