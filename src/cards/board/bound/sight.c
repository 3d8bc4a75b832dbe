#include "cards/board/bound/sight.h"

#include "cards/board/events.h"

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

/* These words only count the cards, or move one whatever it is. The half that `recombine` looks for
 * acts in the hand, and so is never taken for a blank. */
static bool tells_cards_apart(const ability_node *node)
{
    static const char *const blind[] = {
        "to_hand", "shuffle",      "to_top",  "to_bottom", "next",      "hand_size", "deck_size",
        "fatigue", "take_fatigue", "outcast", "shatter",   "recombine", NULL};
    if (!(node->word->traits & (TRAIT_READS_HAND | TRAIT_READS_DECK)) || is_one_of(node, blind)) {
        return false;
    }
    return !(node->word->sort == SORT_ACTION && node_is(node, "draw") && node->count < 2);
}

sight sight_of_node(const ability_node *node)
{
    sight seen = sight_of_traits(node->word->traits) | counters_seen(node) |
                 (follows_order(node) ? SEES_PLAY_ORDER | SEES_HAND_ORDER : 0) |
                 (tells_cards_apart(node) ? SEES_UNPLAYED_CARDS : 0);
    if (node_is(node, "keyword")) {
        seen |= sight_of_keywords((uint32_t)node->value);
    }
    /* Minions are reborn, and cards are held in mind, in their order of play. */
    bool gives_reborn = node->word->sort == SORT_MODIFIER && node_is(node, "keyword") &&
                        (node->value & KEYWORD_REBORN);
    seen |=
        gives_reborn || node_is(node, "dark_gift") || node_is(node, "held") ? SEES_PLAY_ORDER : 0;
    /* The abilities that an action grants are seen once they act. */
    for (uint32_t i = 0; i < node->count; i++) {
        seen |= node->parts[i]->word->sort == SORT_ABILITY ? 0 : sight_of_node(node->parts[i]);
    }
    return seen;
}

static bool selects_by_card(const ability_node *selector)
{
    bool is_plain = selector->count == 0 || node_is(selector, "all") || node_is(selector, "either");
    for (uint32_t i = 0; is_plain && i < selector->count; i++) {
        is_plain = selects_by_card(selector->parts[i]);
    }
    return is_plain;
}

bool sight_is_by_card(const ability_node *selector, const ability_node *lent)
{
    return !(lent->traits & (TRAIT_READS_HAND | TRAIT_READS_DECK)) && selects_by_card(selector);
}

/* Several minions can be hurt, healed or killed at once, and their events come in order of play. */
sight sight_of_trigger(const card_trigger *trigger, bool is_passed_on)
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
        /* A trigger that is put on another minion takes that one's turn. */
        return (trigger->where & WHILE_ANYWHERE) && !is_passed_on ? seen : seen | SEES_PLAY_ORDER;
    default:
        return seen | SEES_PLAY_ORDER;
    }
}
