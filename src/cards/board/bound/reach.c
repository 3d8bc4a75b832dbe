#include "cards/board/bound/reach.h"

#include <string.h>

#include "cards/board/bound/items.h"

enum { MOST_ROUNDS = 8 };

int32_t reach_doubling(const turn_reach *reach, const reach_item *item)
{
    enum { DOUBLINGS = MAY_DOUBLE_ANY | MAY_DOUBLE_SPELLS | MAY_DOUBLE_MINIONS };
    if (!(reach->flags & DOUBLINGS) || !item->summary->card) {
        return 1;
    }
    /* A Deathrattle that is doubled may bring more of them, each doubled in turn. */
    if ((reach->flags & MAY_DOUBLE_DEATHRATTLES) && item->text &&
        (item->text->card_count > 0 || (item->text->flags & MAY_ENCHANT))) {
        return ENDLESS;
    }
    uint32_t type = item->summary->card->printed->type;
    bool is_yet_to_come = item->source != ITEM_IN_FORCE;
    uint32_t own = type == LABEL_SPELL    ? MAY_DOUBLE_SPELLS
                   : type == LABEL_MINION ? MAY_DOUBLE_MINIONS
                                          : 0;
    uint32_t doublings = is_yet_to_come ? MAY_DOUBLE_ANY | own : MAY_DOUBLE_ANY;
    return 1 << __builtin_popcount(reach->flags & doublings);
}

static void count_copies(turn_reach *reach, reach_item *item, int32_t counted)
{
    const tally *text = item->text;
    int32_t more = counted == ENDLESS ? ENDLESS : counted - item->counted;
    item->counted = (int16_t)counted;
    if (!text) {
        return;
    }
    reach->may_do_anything |= text->flags & MAY_DO_ANYTHING;
    reach->flags |= text->flags & ~(uint32_t)(item->source == ITEM_IN_FORCE ? 0 : MAY_DO_ANYTHING);
    yield_add(&reach->once, &text->once, more);
    for (uint32_t event = 0; text->events >> event; event++) {
        if ((text->events >> event) & 1) {
            if (!((reach->events >> event) & 1)) {
                reach->each[event] = (yield){{0}};
            }
            reach->events |= 1U << event;
            yield_add(&reach->each[event], &text->each[event], more);
        }
    }
    for (uint32_t i = 0; i < text->card_count; i++) {
        if (text->cards[i].copies > 0) {
            reach_item *created = items_created(reach, text->cards[i].card);
            created->available = (int16_t)capped(created->available + text->cards[i].copies * more);
        }
    }
}

/* An event that triggers themselves cause may happen any number of times. */
static void add_up(turn_reach *reach)
{
    reach->total = reach->once;
    for (uint32_t event = 0; reach->events >> event; event++) {
        if (!((reach->events >> event) & 1)) {
            continue;
        }
        int32_t times = reach->given.of[event] + reach->once.of[event];
        times *= event == YIELD_MINION_SWINGS ? 2 : 1;
        for (uint32_t other = 0; reach->events >> other; other++) {
            times =
                (reach->events >> other) & 1 && reach->each[other].of[event] > 0 ? ENDLESS : times;
        }
        yield_add(&reach->total, &reach->each[event], capped(times));
    }
}

static bool may_be_drawn(const turn_reach *reach, uint32_t type)
{
    return reach->flags & (type == LABEL_MINION  ? MAY_DRAW_MINIONS
                           : type == LABEL_SPELL ? MAY_DRAW_SPELLS
                                                 : MAY_DRAW_OTHERS);
}

static bool count_affordable(turn_reach *reach)
{
    const int16_t *total = reach->total.of;
    int32_t mana = capped(reach->state->sides[YOU].mana + total[YIELD_MANA] +
                          total[YIELD_FREE_PLAYS] * reach->dearest);
    bool grew = false;
    for (uint32_t i = 0; i < reach->count; i++) {
        reach_item *item = &reach->items[i];
        int32_t copies = capped(item->available + item->reuses);
        if (item->source != ITEM_IN_FORCE && item->source != ITEM_RECRUITED) {
            uint32_t type = item->summary->card ? item->summary->card->printed->type : LABEL_SPELL;
            int32_t discount = item->source == ITEM_HAND_MOVE
                                   ? 0
                                   : total[type == LABEL_SPELL   ? YIELD_SPELL_DISCOUNT
                                           : type == LABEL_POWER ? YIELD_POWER_DISCOUNT
                                                                 : YIELD_OTHER_DISCOUNT];
            item->price = (int16_t)(discount == ENDLESS ? 0 : larger_of(item->cost - discount, 0));
            copies = type == LABEL_POWER && total[YIELD_POWER_USES] > 0 ? ENDLESS : copies;
            copies = item->source == ITEM_IN_DECK && !may_be_drawn(reach, type) ? 0 : copies;
            if (item->price * copies > mana && mana < ENDLESS) {
                copies = mana / item->price;
            }
        }
        item->copies = (int16_t)copies;
        int32_t counted = capped(copies * reach_doubling(reach, item));
        if (counted > item->counted) {
            count_copies(reach, item, counted);
            grew = true;
        }
    }
    return grew;
}

static bool numbers_hold(const turn_reach *reach)
{
    uint32_t flags = reach->flags;
    return !(flags & NEEDS_NO_MORE_SWINGS && flags & (MAY_GIVE_WINDFURY | MAY_FORCE_ATTACKS)) &&
           !(flags & NEEDS_NO_FORCED_SWINGS && flags & MAY_FORCE_ATTACKS) &&
           !(flags & NEEDS_NO_ENCHANTMENTS && flags & (MAY_ENCHANT | MAY_GIVE_WINDFURY)) &&
           !(flags & (MAY_REUSE_HAND | MAY_REUSE_DECK) && flags & (MAY_CHEAPEN_ONE | MAY_ENCHANT));
}

/* Whether the last round changed anything that decides what is in reach. */
static bool widens(const yield *before, const yield *after)
{
    return before->of[YIELD_DRAWS] != after->of[YIELD_DRAWS] ||
           memcmp(before->of + YIELD_MANA, after->of + YIELD_MANA,
                  (YIELD_PARTS - YIELD_MANA) * sizeof *before->of) != 0;
}

void reach_find(turn_reach *reach, summary_cache *summaries, const board_state *state,
                entity_set left_out, bool gives_up)
{
    reach->state = state;
    reach->left_out = left_out;
    reach->dearest = 0;
    reach->summaries = summaries;
    reach->flags = reach->events = reach->count = 0;
    reach->may_do_anything = false;
    reach->given = reach->once = reach->total = (yield){{0}};
    items_add_position(reach);
    items_add_frames(reach);
    bool has_deck = false;
    bool settled = false;
    for (int round = 0;
         round < MOST_ROUNDS && !settled && !(reach->flags & MAY_DO_ANYTHING && round > 1);
         round++) {
        yield before = reach->total;
        bool grew = count_affordable(reach);
        uint32_t count = reach->count;
        add_up(reach);
        if (gives_up && reach->may_do_anything && !has_deck) {
            break;
        }
        if (!has_deck && reach->total.of[YIELD_DRAWS] > 0) {
            has_deck = true;
            items_add_cards(reach, state->zones[IN_DECK], ITEM_IN_DECK);
        }
        bool reuses = reach->total.of[YIELD_REPLAYS] + reach->total.of[YIELD_RECRUITS] > 0;
        if (reuses && !(reach->flags & MAY_DO_ANYTHING)) {
            items_add_reuses(reach);
        }
        bool may_grow = reuses ||
                        (reach->flags &
                         (MAY_FETCH | MAY_DOUBLE_ANY | MAY_DOUBLE_SPELLS | MAY_DOUBLE_MINIONS)) ||
                        widens(&before, &reach->total);
        settled = count == reach->count && !(grew && may_grow);
    }
    reach->flags |= settled && numbers_hold(reach) ? 0 : MAY_DO_ANYTHING;
    reach->may_do_anything |= reach->flags & MAY_DO_ANYTHING;
}

static sight sight_of_entities(const turn_reach *reach, entity_set entities)
{
    sight seen = 0;
    FOR_EACH_SLOT(slot, entities)
    {
        const entity *one = &reach->state->entities[slot];
        seen |= summary_of(reach->summaries, one->card, false)->sees |
                sight_of_keywords(entity_keywords(one));
    }
    return seen;
}

sight reach_sight(const turn_reach *reach)
{
    const board_state *state = reach->state;
    const entity_set *zones = state->zones;
    entity_set in_force = set_either(zones[IN_PLAY], zones[ATTACHED]);
    FOR_EACH_SLOT(slot, set_both(set_either(zones[IN_HAND], zones[IN_DECK]),
                                 set_either(state->listeners, state->lenders)))
    {
        set_put(&in_force, slot,
                summary_of(reach->summaries, state->entities[slot].card, false)->acts_unplayed);
    }
    sight seen = 0;
    for (uint32_t i = 0; i < reach->count; i++) {
        const reach_item *item = &reach->items[i];
        set_add(&in_force, item->copies > 0 ? item->slot : NO_SLOT);
        seen |= item->reuses > 0 ? item->summary->sees : 0;
    }
    seen |= sight_of_entities(reach, reach->may_do_anything ? set_either(in_force, zones[IN_HAND])
                                                            : in_force);
    FOR_EACH_SLOT(slot, zones[ATTACHED])
    {
        seen |= state->entities[state->entities[slot].host].zone == IN_DECK ? SEES_DECK : 0;
    }
    seen |= set_is_empty(set_both(in_force, zones[IN_DECK])) ? 0 : SEES_DECK;
    /* Without a bound, any card that can be seen may be brought into force. */
    if (reach->may_do_anything) {
        entity_set history =
            set_either(zones[IN_GRAVEYARD], set_either(zones[IN_PLAYED], zones[IN_DISCARDED]));
        for (int pass = 0; pass < 2 && seen != SEES_EVERYTHING; pass++) {
            seen |= seen & SEES_DECK ? sight_of_entities(reach, zones[IN_DECK]) : 0;
            seen |= seen & SEES_HISTORY ? sight_of_entities(reach, history) : 0;
        }
    }
    return seen;
}
