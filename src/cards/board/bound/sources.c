/* The selectors that say where to look, or that make cards. */
#include "cards/board/bound/scope.h"

enum { AS_PRINTED = 1 };

static void keep(selection *chosen, selection found)
{
    chosen->among = set_both(chosen->among, found.among);
    chosen->most = (int16_t)smaller_of(chosen->most, found.most);
    chosen->zones = chosen->is_tested ? chosen->zones : found.zones;
}

static void keep_meant(const scope *at, selection *chosen, const selection *pronoun)
{
    selection meant = *pronoun;
    meant.among = prospects_with_heirs(at, meant.among);
    keep(chosen, meant);
}

#define PRONOUN(name)                                                                              \
    static void name(const scope *at, const ability_node *node, selection *chosen)                 \
    {                                                                                              \
        (void)node;                                                                                \
        keep_meant(at, chosen, at->name);                                                          \
    }

PRONOUN(self)
PRONOUN(target)
PRONOUN(it)
PRONOUN(source)
PRONOUN(them)

/* The enemy's hand and deck hold no cards that are known. */
static uint32_t side_meant(const scope *at, const ability_node *node)
{
    uint32_t side = at->side ^ variant_of(at, node);
    at->reach->is_blind |= side == ENEMY;
    return side;
}

static void hand(const scope *at, const ability_node *node, selection *chosen)
{
    int32_t most = at->reach->state->hand_count + most_of(at, &side_of(at, YOU)->cards_gained);
    keep(chosen, (selection){of_side(at, side_meant(at, node), in_zone(at, IN_HAND)),
                             (int16_t)smaller_of(most, BOARD_HAND_LIMIT), FROM_HAND, false});
}

static void deck(const scope *at, const ability_node *node, selection *chosen)
{
    describe_deck(at);
    keep(chosen, (selection){of_side(at, side_meant(at, node), in_zone(at, IN_DECK)), ENDLESS,
                             FROM_DECK, false});
}

static void end_of_deck(const scope *at, const ability_node *node, selection *chosen)
{
    chosen->most = yield_part(may_measure(at, node->parts[0]).most);
    deck(at, node, chosen);
}

static void history(const scope *at, const ability_node *node, selection *chosen)
{
    board_zone zone = (board_zone)variant_of(at, node);
    allow(at, &at->reach->facts, TURN_READS_HISTORY);
    prospects_describe(at->reach, at->reach->state->zones[zone]);
    entity_set found = in_zone(at, zone);
    at->reach->is_blind |= zone != IN_GRAVEYARD && at->side == ENEMY;
    keep(chosen, (selection){zone == IN_GRAVEYARD ? found : of_side(at, at->side, found), ENDLESS,
                             FROM_HISTORY, false});
}

static void neighbours(const scope *at, const ability_node *node, selection *chosen)
{
    selection middle = *at->self;
    if (node->count > 0) {
        middle = may_select(at, node->parts[0]);
    }
    middle.among = prospects_with_heirs(at, middle.among);
    entity_set minions = set_both(in_zone(at, IN_PLAY), at->reach->minions);
    selection found = {.most = yield_part(2 * selection_count(at, &middle)), .zones = FROM_PLAY};
    for (uint32_t side = YOU; side <= ENEMY; side++) {
        if (!set_is_empty(of_side(at, side, middle.among))) {
            found.among = set_either(found.among, of_side(at, side, minions));
        }
    }
    keep(chosen, found);
}

static void neighbours_in_hand(const scope *at, const ability_node *node, selection *chosen)
{
    (void)node;
    keep(chosen, (selection){in_zone(at, IN_HAND), 2, FROM_HAND, false});
}

/* A card that is tested stays, since nothing here can say that it fails. */
static void replace(selection *chosen, selection made)
{
    if (!chosen->is_tested) {
        *chosen = made;
    }
}

static void add_new(const scope *at, selection *made, uint32_t slot, int32_t copies)
{
    set_add(&made->among, slot);
    made->most = (int16_t)capped(made->most + copies);
    made->zones = FROM_NOWHERE;
    raise_to(at, &prospect_at(at, slot)->batch, copies);
}

static void named(const scope *at, const ability_node *node, selection *chosen)
{
    const named_cards *cards = notes_named_cards(at->reach->notes, node, at->side);
    selection made = {0};
    for (uint32_t i = 0; cards && i < cards->count; i++) {
        uint32_t slot = prospect_new(at, cards->cards[i], at->side, node);
        /* A sideboard may hold a card twice. */
        add_new(at, &made, slot, set_has(&made.among, slot) ? (int32_t)cards->count : 1);
    }
    if (!cards) {
        give_up(at);
    }
    at->reach->is_blind |= made.most == 0;
    replace(chosen, made);
}

static void token(const scope *at, const ability_node *node, selection *chosen)
{
    selection made = {0};
    uint32_t slot = prospect_new(at, &plain_minion, at->side, node);
    prospect *minion = prospect_at(at, slot);
    interval health = may_measure(at, node->parts[1]);
    raise_to(at, &minion->attack, may_measure(at, node->parts[0]).most);
    raise_to(at, &minion->health, health.most);
    prospect_suffers(at, slot, MAY_BE_WEAKER | (health.least > 0 ? 0 : MAY_BE_DESTROYED));
    prospect_give_keywords(at, slot, node->count > 2 ? node_keywords(node->parts[2]) : 0);
    add_new(at, &made, slot, 1);
    replace(chosen, made);
}

static selection copies_of(const scope *at, const ability_node *node, selection originals,
                           bool as_printed)
{
    selection made = {0};
    int32_t count = selection_count(at, &originals);
    FOR_EACH_SLOT(original, count > 0 ? originals.among : (entity_set){{0}})
    {
        prospect *from = prospect_at(at, original);
        uint32_t slot = as_printed || originals.zones == FROM_HISTORY
                            ? prospect_new(at, from->card, at->side, node)
                            : prospect_changed(at, original, from->card, at->side, node);
        bool is_exact = !set_has(&made.among, slot) && !(originals.zones & FROM_NOWHERE);
        add_new(at, &made, slot,
                is_exact && count > 1 ? smaller_of(most_of(at, &from->copies), count) : count);
        set_add(&at->reach->pool_cards, set_has(&at->reach->pool_cards, original) ? slot : NO_SLOT);
    }
    made.most = (int16_t)count;
    return made;
}

static void copy(const scope *at, const ability_node *node, selection *chosen)
{
    replace(chosen, copies_of(at, node, may_select(at, node->parts[0]),
                              variant_of(at, node) == AS_PRINTED));
}

static void held(const scope *at, const ability_node *node, selection *chosen)
{
    turn_reach *reach = at->reach;
    int32_t most = most_of(at, &reach->holds);
    entity_set cards = members_read(&reach->clock, &reach->held);
    FOR_EACH_SLOT(slot, cards)
    {
        most += prospect_at(at, slot)->now != NULL;
    }
    replace(chosen,
            copies_of(at, node, (selection){cards, yield_part(most), FROM_NOWHERE, false}, true));
}

selection select_from_pool(const scope *at, const ability_node *pool, bool discovered)
{
    /* It stands for any card at all. */
    static const printed_card any_printed = {.name = "",
                                             .set = "",
                                             .labels = {UINT64_MAX, UINT64_MAX},
                                             .attack = ENDLESS,
                                             .health = ENDLESS,
                                             .type = LABEL_COUNT};
    static const ability_node no_text = {0};
    static const board_card any_card = {
        .printed = &any_printed, .tree = &no_text, .keywords = KEYWORD_CASTS_WHEN_DRAWN};
    at->reach->has_blank_pool = at->reach->extent >= REACH_BLANK_POOLS;
    if (at->reach->extent == REACH_HAND) {
        return nothing_selected;
    }
    selection made = {0};
    if (at->reach->extent == REACH_BLANK_POOLS) {
        add_new(at, &made, prospect_new(at, &blank_card, at->side, pool), ENDLESS);
        made.most = 1;
        return made;
    }
    const pool_card *found = notes_pool(at->reach->notes, pool, at->side, discovered);
    uint32_t slot = prospect_new(at, found ? &found->card : &any_card, at->side, pool);
    set_add(&at->reach->pool_cards, slot);
    prospect_at(at, slot)->pool = pool;
    prospect_at(at, slot)->pool_is_pure = found && found->is_pure;
    prospect_suffers(at, slot, MAY_BE_FRAIL | MAY_BE_WEAKER | MAY_BE_DEARER);
    add_new(at, &made, slot, ENDLESS);
    made.most = 1;
    return made;
}

static void pool(const scope *at, const ability_node *node, selection *chosen)
{
    replace(chosen, select_from_pool(at, node, false));
}

static void at_random(const scope *at, const ability_node *node, selection *chosen)
{
    selection from = may_select(at, node->parts[0]);
    int32_t count = larger_of(may_measure(at, node_part(node, 1)).most, 0);
    bool is_pool = (node->parts[0]->word->traits & TRAIT_CHANCE) && node_is(node->parts[0], "pool");
    from.most = (int16_t)(is_pool ? count : smaller_of(from.most, count));
    replace(chosen, from);
}

static void extreme(const scope *at, const ability_node *node, selection *chosen)
{
    keep(chosen, may_select(at, node->parts[0]));
}

/* The end of a row is taken in the hand, and on each side. */
static void outermost(const scope *at, const ability_node *node, selection *chosen)
{
    selection from = may_select(at, node->parts[0]);
    int32_t rows = ((from.zones & FROM_HAND) != 0) + (from.zones & ~FROM_HAND ? 2 : 0);
    from.most = yield_part(smaller_of(from.most, rows * may_measure(at, node_part(node, 1)).most));
    keep(chosen, from);
}

/* Of history so far, nothing can be the latest if a later record surely fits. */
static void latest(const scope *at, const ability_node *node, selection *chosen)
{
    const ability_node *filter = node->parts[0];
    selection from = may_select(at, filter);
    uint32_t last = 0;
    for (int strikes = 0; strikes <= 1 && from.zones == FROM_HISTORY; strikes++) {
        FOR_EACH_SLOT(slot, from.among)
        {
            const entity *record = prospect_at(at, slot)->now;
            if (record && strikes && record->order < last) {
                set_remove(&from.among, slot);
            } else if (record && record->order > last && may_fit(at, filter, slot) == SURELY) {
                last = record->order;
            }
        }
    }
    from.most = (int16_t)smaller_of(from.most, 1);
    replace(chosen, from);
}

static verdict is_in_history(const scope *at, const ability_node *node, uint32_t slot)
{
    const entity *record = prospect_at(at, slot)->now;
    uint32_t zone = variant_of(at, node);
    return record && record->zone == zone && (zone == IN_GRAVEYARD || record->side == at->side)
               ? SURELY
               : MAYBE;
}

static void unknown(const scope *at, const ability_node *node, selection *chosen)
{
    (void)at;
    (void)node;
    *chosen = nothing_selected;
}

const word_row source_rows[] = {
    {"adjacent", .narrow = neighbours},
    {"bottom", .narrow = end_of_deck},
    {"card", .narrow = named},
    {"copy", .narrow = copy},
    {"deck", .narrow = deck},
    {"discarded", .narrow = history, .fits = is_in_history, .variant = IN_DISCARDED},
    {"enemy_deck", .narrow = deck, .variant = ENEMY},
    {"enemy_hand", .narrow = hand, .variant = ENEMY},
    {"fresh", .narrow = copy, .variant = AS_PRINTED},
    {"graveyard", .narrow = history, .fits = is_in_history, .variant = IN_GRAVEYARD},
    {"hand", .narrow = hand},
    {"held", .narrow = held},
    {"highest", .narrow = extreme},
    {"it", .narrow = it},
    {"latest", .narrow = latest},
    {"leftmost", .narrow = outermost},
    {"lowest", .narrow = extreme},
    {"neighbours_in_hand", .narrow = neighbours_in_hand},
    {"played", .narrow = history, .fits = is_in_history, .variant = IN_PLAYED},
    {"pool", .narrow = pool},
    {"random", .narrow = at_random},
    {"rightmost", .narrow = outermost},
    {"self", .narrow = self},
    {"sideboard", .narrow = named},
    {"soldier", .narrow = named},
    {"source", .narrow = source},
    {"target", .narrow = target},
    {"them", .narrow = them},
    {"to_the_right", .narrow = neighbours},
    {"token", .narrow = token},
    {"top", .narrow = end_of_deck},
    {"unknown", .narrow = unknown},
    {0},
};
