#include "cards/board/pruning/harmless.h"

#include "cards/board/events.h"

enum { MOST_UPGRADES = 3 };

static bool is_harmless(turn_notes *notes, const board_card *card, uint32_t where,
                        uint32_t upgrades);

static bool is_harmless_upgrade(turn_notes *notes, const ability_node *model, uint32_t upgrades)
{
    const named_cards *named = node_is(model, "card") ? notes_named_cards(notes, model, YOU) : NULL;
    return named && upgrades < MOST_UPGRADES &&
           is_harmless(notes, named->cards[0], WHILE_IN_HAND | WHILE_IN_DECK, upgrades + 1);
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
    if (!node) {
        return false;
    }
    bool may = ((node->word->traits & STOPS) && !node_is(node, "hand")) || node_is(node, "costs");
    for (uint32_t i = 0; !may && i < node->count; i++) {
        may = may_stop(node->parts[i]);
    }
    return may;
}

/* Whatever discards a card could tell it from a blank, and nobody has to trade or forge one. */
static bool fires_unasked(const card_trigger *trigger, uint32_t where)
{
    if (!(trigger->where & WHILE_ANYWHERE)) {
        return trigger->where & where;
    }
    return trigger->event == EVENT_GAIN || trigger->event == EVENT_DISCOVER ||
           (trigger->event == EVENT_DRAW && (where & WHILE_IN_DECK));
}

static bool is_harmless(turn_notes *notes, const board_card *card, uint32_t where,
                        uint32_t upgrades)
{
    bool harmless = true;
    for (const card_aura *aura = card->auras; harmless && aura; aura = aura->next) {
        harmless = !(aura->where & where) || aura->kind == AURA_DISCOUNT ||
                   (aura->kind == AURA_SELECTED && node_is(aura->selector, "self"));
    }
    for (const card_trigger *trigger = card->triggers; harmless && trigger;
         trigger = trigger->next) {
        harmless =
            !fires_unasked(trigger, where) ||
            (!may_stop(trigger->subject) && !may_stop(trigger->other) &&
             !may_stop(trigger->action) && only_changes_itself(notes, trigger->action, upgrades));
    }
    return harmless;
}

bool card_is_harmless(turn_notes *notes, const board_card *card, uint32_t where)
{
    return is_harmless(notes, card, where, 0);
}
