/* Cards that are in the game already, and that a text may copy, return or recruit. */
#include "cards/board/bound/items.h"

static reach_item *recruited_item(turn_reach *reach, const board_card *card)
{
    for (uint32_t i = 0; i < reach->count; i++) {
        if (reach->items[i].source == ITEM_RECRUITED && reach->items[i].summary->card == card) {
            return &reach->items[i];
        }
    }
    const card_summary *summary = summary_of(reach->summaries, card, true);
    /* The original may have any Attack by then. */
    reach->flags |= summary->summoned[YOU] && summary->summoned[YOU]->once.of[YIELD_CHARGERS] > 0
                        ? MAY_DO_ANYTHING
                        : 0;
    reach->flags |= card->is_titan ? MAY_DO_ANYTHING : 0;
    /* The cards that a recruit's trigger may put in hand are not followed. */
    reach->flags |= card->triggers && (card->tree->traits & TRAIT_READS_HAND) ? MAY_DO_ANYTHING : 0;
    return items_add(reach, (reach_item){.text = summary->summoned[YOU],
                                         .summary = summary,
                                         .own_attack = YIELD_SLEEPING_ATTACK,
                                         .source = ITEM_RECRUITED,
                                         .slot = NO_SLOT});
}

static void reuse_card(turn_reach *reach, const board_card *card)
{
    const int16_t *total = reach->total.of;
    bool is_minion = card->printed->type == LABEL_MINION;
    if (total[YIELD_REPLAYS] > 0 && (is_minion || (reach->flags & MAY_REUSE_ANY_TYPE))) {
        items_created(reach, card)->reuses = total[YIELD_REPLAYS];
    }
    if (total[YIELD_RECRUITS] > 0 && is_minion) {
        recruited_item(reach, card)->reuses = total[YIELD_RECRUITS];
    }
}

static entity_set reusable_entities(const turn_reach *reach)
{
    const board_state *state = reach->state;
    uint32_t flags = reach->flags;
    entity_set shown = state->zones[IN_PLAY];
    for (uint32_t zone = IN_GRAVEYARD; zone <= IN_DISCARDED && (flags & MAY_REUSE_HISTORY);
         zone++) {
        shown = set_either(shown, state->zones[zone]);
    }
    shown = flags & MAY_REUSE_YOURS ? shown : set_both(shown, state->enemies);
    shown = flags & MAY_REUSE_THEIRS ? shown : set_without(shown, state->enemies);
    /* Drawn cards pass through the hand, and any card may be discarded into history. */
    if (flags & (MAY_REUSE_HAND | MAY_REUSE_DECK | MAY_REUSE_HISTORY)) {
        shown = set_either(shown, state->zones[IN_HAND]);
    }
    bool reaches_deck = (flags & MAY_REUSE_DECK) ||
                        ((flags & (MAY_REUSE_HAND | MAY_REUSE_HISTORY)) && (flags & MAY_DRAW_ANY));
    return reaches_deck ? set_either(shown, state->zones[IN_DECK]) : shown;
}

/* Any card that is where the texts look may be the one that they use, each time. */
void items_add_reuses(turn_reach *reach)
{
    FOR_EACH_SLOT(slot, reusable_entities(reach))
    {
        const entity *one = &reach->state->entities[slot];
        reuse_card(reach, one->card);
        /* A copy of a card in the hand or the deck keeps what was done to it. */
        bool is_unplayed = one->zone == IN_HAND || one->zone == IN_DECK;
        reach->flags |=
            is_unplayed && is_improved(one) && (reach->flags & (MAY_REUSE_HAND | MAY_REUSE_DECK))
                ? MAY_DO_ANYTHING
                : 0;
    }
    for (uint32_t i = 0, count = reach->count; i < count; i++) {
        const reach_item *item = &reach->items[i];
        if (item->source != ITEM_IN_FORCE && item->summary->card &&
            (item->copies > 0 || item->source == ITEM_CREATED)) {
            reuse_card(reach, item->summary->card);
        }
        for (uint32_t j = 0; item->copies > 0 && item->text && j < item->text->card_count; j++) {
            reuse_card(reach, item->text->cards[j].card);
        }
    }
}
