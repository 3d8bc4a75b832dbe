#include "cards/board/bound/sight.h"

#include "cards/board/events.h"

enum { MOST_DEPTH = 6 };

/* The cards that are being looked at, each named by the one before. */
typedef struct trail {
    const turn_setting *setting;
    const board_card *card;
    const struct trail *before;
    uint32_t depth;
} trail;

sight sight_of_keywords(uint32_t keywords)
{
    return (keywords & (KEYWORD_CLEAVE | KEYWORD_MAGNETIC) ? SEES_PLACES : 0) |
           (keywords & KEYWORD_TRADEABLE ? SEES_DECK : 0) |
           (keywords & KEYWORD_COSTS_CORPSES ? SEES_COUNTER(COUNTER_CORPSES) : 0);
}

static sight sight_of_traits(uint32_t traits)
{
    return (traits & TRAIT_READS_PLACES ? SEES_PLACES : 0) |
           (traits & TRAIT_READS_HAND_ORDER ? SEES_HAND_ORDER : 0) |
           (traits & TRAIT_READS_DECK ? SEES_DECK : 0) |
           (traits & TRAIT_READS_HISTORY ? SEES_HISTORY : 0) |
           (traits & TRAIT_READS_HISTORY_ORDER
                ? SEES_HISTORY_ORDER | SEES_PLAY_ORDER | SEES_HAND_ORDER
                : 0) |
           (traits & TRAIT_READS_MANA ? SEES_OVERLOAD | SEES_COUNTER(COUNTER_OVERLOAD_OWED) : 0) |
           (traits & TRAIT_READS_MARKS ? SEES_MARKS : 0);
}

static bool is_one_of(const ability_node *node, const char *const *names)
{
    while (*names && !node_is(node, *names)) {
        names++;
    }
    return *names != NULL;
}

static sight counters_seen(const ability_node *node)
{
    if (!(node->word->traits & TRAIT_READS_COUNTERS)) {
        return 0;
    }
    if (node_is(node, "counter")) {
        return SEES_COUNTER(node->value);
    }
    if (node_is(node, "spend_corpses")) {
        return SEES_COUNTER(COUNTER_CORPSES);
    }
    if (node_is(node, "herald_level")) {
        return SEES_COUNTER(COUNTER_HERALDS);
    }
    return node_is(node, "combo") ? SEES_COMBO : SEES_ALL_COUNTERS;
}

static bool selects_one(const ability_node *selector)
{
    static const char *const singles[] = {"self",  "target",  "it",     "source", "card",
                                          "token", "soldier", "latest", NULL};
    if (node_is(selector, "copy") || node_is(selector, "fresh")) {
        return selects_one(selector->parts[0]);
    }
    return is_one_of(selector, singles) || (node_is(selector, "random") && selector->count == 1);
}

/* Whether the word goes through several cards in their order, where that order may matter. Damage
 * and healing do too, but only a trigger could tell. */
static bool follows_order(const ability_node *node)
{
    static const char *const never[] = {"add",
                                        "advance",
                                        "again",
                                        "all",
                                        "armor",
                                        "as_enemy",
                                        "counter",
                                        "crystals",
                                        "damage",
                                        "deaths",
                                        "destroy",
                                        "draw",
                                        "empty_crystals",
                                        "expire",
                                        "give",
                                        "give_this_turn",
                                        "heal",
                                        "if",
                                        "later",
                                        "left_out",
                                        "let",
                                        "mana",
                                        "max_mana",
                                        "missiles",
                                        "imbue",
                                        "rewind",
                                        "discover",
                                        "discover_of_three",
                                        "pick",
                                        "nothing",
                                        "one_of",
                                        "overload",
                                        "plain_damage",
                                        "refresh_mana",
                                        "refresh_power",
                                        "remember",
                                        "reopen",
                                        "repeat",
                                        "silence",
                                        "spend_corpses",
                                        "take_fatigue",
                                        "this_game",
                                        "this_turn",
                                        "unknown",
                                        "untold",
                                        "with",
                                        NULL};
    static const char *const of_several[] = {
        "summon",    "summon_left",  "cast",      "grant",   "grant_this_turn",
        "dark_gift", "upgrade",      "to_hand",   "equip",   "transform",
        "shuffle",   "to_top",       "to_bottom", "discard", "draw_card",
        "set_power", "take_control", "borrow",    NULL};
    if (node->word->sort != SORT_ACTION || is_one_of(node, never)) {
        return false;
    }
    bool has_one_model = !node_is(node, "transform") || selects_one(node->parts[1]);
    return !(is_one_of(node, of_several) && selects_one(node->parts[0]) && has_one_model);
}

/* These words only count the cards, or move one whatever it is. */
static bool tells_cards_apart(const ability_node *node)
{
    static const char *const blind[] = {"to_hand",      "shuffle",   "to_top",    "to_bottom",
                                        "next",         "hand_size", "deck_size", "fatigue",
                                        "take_fatigue", "outcast",   NULL};
    if (!(node->word->traits & (TRAIT_READS_HAND | TRAIT_READS_DECK)) || is_one_of(node, blind)) {
        return false;
    }
    return !(node->word->sort == SORT_ACTION && node_is(node, "draw") && node->count < 2);
}

static sight sight_along(const trail *before, const board_card *card);

/* A card that is held in mind was seen where it was before. A Dark Gift may be Reborn. */
static sight sight_of_new_cards(const trail *path, const ability_node *node)
{
    if (node_is(node, "held") || node_is(node, "dark_gift")) {
        return SEES_PLAY_ORDER;
    }
    sight seen = 0;
    for (uint32_t side = YOU; side <= ENEMY; side++) {
        named_cards named;
        if (!named_cards_of(path->setting, node, side, &named)) {
            return SEES_EVERYTHING;
        }
        for (uint32_t i = 0; i < named.count && (side == YOU || (node->word->traits & TRAIT_POOL));
             i++) {
            seen |= sight_along(path, named.cards[i]);
        }
    }
    return seen;
}

static sight sight_of_node(const trail *path, const ability_node *node)
{
    sight seen = counters_seen(node) |
                 (follows_order(node) ? SEES_PLAY_ORDER | SEES_HAND_ORDER : 0) |
                 (tells_cards_apart(node) ? SEES_UNPLAYED_CARDS : 0);
    if ((node->word->traits & TRAIT_POOL) || node_is(node, "card")) {
        seen |= sight_of_new_cards(path, node);
    } else if (node_is(node, "keyword")) {
        seen |= sight_of_keywords((uint32_t)node->value);
        /* Minions are reborn in their order of play. */
        seen |= node->word->sort == SORT_MODIFIER && (node->value & KEYWORD_REBORN)
                    ? SEES_PLAY_ORDER
                    : 0;
    }
    for (uint32_t i = 0; i < node->count; i++) {
        seen |= sight_of_node(path, node->parts[i]);
    }
    /* An aura on the hand treats each card by itself. */
    bool is_plain_aura = node->word->sort == SORT_ABILITY && node_is(node, "aura") &&
                         !(node->parts[1]->traits & (TRAIT_READS_HAND | TRAIT_READS_DECK));
    for (uint32_t i = 0; is_plain_aura && i < node->parts[0]->count; i++) {
        is_plain_aura = node_is(node->parts[0], "all") && node->parts[0]->parts[i]->count == 0;
    }
    return is_plain_aura ? seen & ~(sight)SEES_UNPLAYED_CARDS : seen;
}

/* Several minions can be hurt, healed or killed at once, and their events come in order of play. */
static sight sight_of_trigger(const card_trigger *trigger)
{
    sight seen = trigger->where & WHILE_IN_HAND ? SEES_HAND_ORDER : 0;
    switch (trigger->event) {
    case EVENT_PLAY:
    case EVENT_AFTER_PLAY:
    case EVENT_SUMMON:
    case EVENT_AFTER_SUMMON:
    case EVENT_ATTACK:
    case EVENT_AFTER_ATTACK:
    case EVENT_DRAW:
    case EVENT_ARMOR:
    case EVENT_EQUIP:
    case EVENT_POWER:
    case EVENT_USE:
    case EVENT_TURN_END:
    case EVENT_TURN_START:
        return seen;
    case EVENT_DAMAGE:
    case EVENT_SURVIVE:
    case EVENT_DEATH:
        return trigger->where & WHILE_ANYWHERE ? seen : seen | SEES_PLAY_ORDER;
    default:
        return seen | SEES_PLAY_ORDER;
    }
}

static sight sight_along(const trail *before, const board_card *card)
{
    for (const trail *earlier = before; earlier; earlier = earlier->before) {
        if (earlier->card == card) {
            return 0;
        }
    }
    if (before->depth == MOST_DEPTH) {
        return SEES_EVERYTHING;
    }
    trail path = {before->setting, card, before, before->depth + 1};
    sight seen = sight_of_traits(card->tree->traits) | sight_of_keywords(card->keywords);
    seen |= card->keywords & KEYWORD_CASTS_WHEN_DRAWN ? SEES_DECK : 0;
    seen |= card->tree->word ? sight_of_node(&path, card->tree) : 0;
    for (uint32_t part = 0; part <= card->part_count; part++) {
        for (const card_trigger *trigger = (part > 0 ? card->parts[part - 1] : card)->triggers;
             trigger; trigger = trigger->next) {
            seen |= sight_of_trigger(trigger);
            /* A trigger that is put on another minion takes that one's turn among the dying. */
            bool is_passed_on = part > 0 || (card->keywords & KEYWORD_MAGNETIC);
            seen |=
                is_passed_on && (trigger->event == EVENT_DEATH || trigger->event == EVENT_DAMAGE ||
                                 trigger->event == EVENT_SURVIVE)
                    ? SEES_PLAY_ORDER
                    : 0;
        }
    }
    const board_card *power = named_power_of(path.setting, card);
    return !power                 ? SEES_EVERYTHING
           : power == &blank_card ? seen
                                  : seen | sight_along(&path, power);
}

sight sight_of_card(const turn_setting *setting, const board_card *card)
{
    return sight_along(&(trail){.setting = setting}, card);
}
