/* The actions that move cards to and from the hand and the deck, or out of the game. */
#include "cards/board/bound/scope.h"

static bool is_unplayed(const scope *at, const selection *cards, uint32_t slot)
{
    entity_set hand = cards->zones & FROM_HAND ? in_zone(at, IN_HAND) : (entity_set){{0}};
    entity_set deck = cards->zones & FROM_DECK ? in_zone(at, IN_DECK) : (entity_set){{0}};
    const entity *now = prospect_at(at, slot)->now;
    /* In the middle of a move, a card may be set aside on its way. */
    return set_has(&hand, slot) || set_has(&deck, slot) || (now && now->zone == SET_ASIDE);
}

selection carry(const scope *at, const ability_node *mover, const selection *cards, uint32_t side,
                bool resets)
{
    int32_t count = selection_count(at, cards);
    selection moved = {.most = (int16_t)count};
    entity_set heirs = {{0}};
    count_up(at, &side_of(at, YOU)->cards_drawn, cards->zones & FROM_DECK ? count : 0);
    FOR_EACH_SLOT(slot, count > 0 ? set_without(cards->among, BOTH_HEROES) : (entity_set){{0}})
    {
        prospect *one = prospect_at(at, slot);
        bool is_new = (cards->zones & FROM_NOWHERE) && !one->now;
        bool goes_itself = is_new || is_unplayed(at, cards, slot);
        if (goes_itself && one->side == side) {
            set_add(&moved.among, slot);
            count_up(at, &one->copies, is_new ? smaller_of(count, most_of(at, &one->batch)) : 0);
        }
        if ((goes_itself && one->side != side) || (cards->zones & (FROM_PLAY | FROM_HISTORY))) {
            bool is_printed = cards->zones == FROM_HISTORY || (resets && !goes_itself);
            uint32_t heir = is_printed ? prospect_new(at, one->card, side, mover)
                                       : prospect_changed(at, slot, one->card, side, mover);
            int32_t copies = count > 1 && !is_new ? most_of(at, &one->copies) : count;
            set_add(&at->reach->pool_cards, set_has(&at->reach->pool_cards, slot) ? heir : NO_SLOT);
            /* Several of the cards may have one heir. */
            copies = count == 1 && set_has(&heirs, heir) ? 0 : smaller_of(count, copies);
            set_add(&heirs, heir);
            count_up(at, &prospect_at(at, heir)->copies, copies);
            if (cards->zones != FROM_HISTORY) {
                prospect_add_heir(at, slot, heir);
                prospect_suffers(at, slot, MAY_STAND_ASIDE);
            }
        }
    }
    moved.among = set_either(moved.among, heirs);
    return moved;
}

yield gain_all(const scope *at, const selection *cards)
{
    int32_t count = selection_count(at, cards);
    FOR_EACH_SLOT(slot, cards->among)
    {
        prospect_enter_zone(at, slot, IN_HAND);
    }
    count_up(at, &side_of(at, YOU)->cards_gained, count);
    yield sum = announce(at, EVENT_GAIN, cards, &nothing_selected, up_to(0));
    sum.cards = yield_part(sum.cards + count);
    return sum;
}

static yield draw_all(const scope *at, selection cards, const ability_node *then)
{
    cards.most = (int16_t)selection_count(at, &cards);
    cards.zones = FROM_HAND;
    if (cards.most == 0) {
        return (yield){0};
    }
    add_counter(at, YOU, COUNTER_DRAWN_THIS_TURN, cards.most);
    count_up(at, &side_of(at, YOU)->cards_drawn, cards.most);
    yield sum = gain_all(at, &cards);
    yield_add(&sum, announce(at, EVENT_DRAW, &cards, &nothing_selected, up_to(0)), 1);
    yield_add(&sum, may_do_for_each(at, then, cards), 1);
    return sum;
}

/* The damage of the last fatigue of the turn. */
static int32_t worst_fatigue(const scope *at, uint32_t side)
{
    const board_state *state = at->reach->state;
    int32_t draws = most_of(at, &side_of(at, side)->cards_drawn);
    int32_t size = board_deck_size(state, side);
    if (size >= BOARD_ENDLESS_DECK || (draws < ENDLESS && draws <= size)) {
        return 0;
    }
    return draws == ENDLESS ? ENDLESS : capped(state->sides[side].fatigue + draws - size - 1);
}

yield draw_one(const scope *at, uint32_t side, const ability_node *then)
{
    selection hero = select_one(set_of(side), FROM_PLAY);
    yield best = {0};
    if (side == YOU) {
        at->reach->seen |= SEES_DECK;
        describe_deck(at);
        selection top = select_one(in_zone(at, IN_DECK), FROM_DECK);
        count_up(at, &side_of(at, YOU)->cards_drawn, set_is_empty(top.among));
        best = draw_all(at, top, then);
    } else {
        count_up(at, &side_of(at, ENEMY)->cards_drawn, 1);
        count_up(at, &side_of(at, ENEMY)->cards_gained, 1);
        if (may_have(at, &at->reach->events, 1U << EVENT_DRAW)) {
            selection hidden =
                select_one(set_of(prospect_new(at, &blank_card, ENEMY, NULL)), FROM_HAND);
            best = announce(at, EVENT_DRAW, &hidden, &nothing_selected, up_to(0));
        }
    }
    yield_cover(&best, deal(at, &nothing_selected, &hero, worst_fatigue(at, side)));
    return best;
}

static yield take_fatigue(const scope *at, const ability_node *node)
{
    selection hero = select_one(set_of(at->side), FROM_PLAY);
    scope inner = *at;
    count_up(at, &side_of(at, at->side)->cards_drawn, ENDLESS);
    inner.that = up_to(ENDLESS);
    yield sum = deal(at, &nothing_selected, &hero, ENDLESS);
    yield_add(&sum, may_do(&inner, node_part(node, 0)), 1);
    return sum;
}

static yield draw_once(const scope *at, const ability_node *node)
{
    return draw_one(at, at->side, node_part(node, 1));
}

static yield draw_card_once(const scope *at, const ability_node *node)
{
    selection cards = may_select(at, node->parts[0]);
    cards.among = set_both(cards.among, in_zone(at, IN_DECK));
    return draw_all(at, cards, node_part(node, 2));
}

yield discard_all(const scope *at, const selection *cards)
{
    int32_t count = selection_count(at, cards);
    FOR_EACH_SLOT(slot, cards->among)
    {
        scope each = repeated(at, smaller_of(count, most_of(at, &prospect_at(at, slot)->copies)));
        prospect_record(&each, slot, IN_DISCARDED);
    }
    return announce(at, EVENT_DISCARD, cards, &nothing_selected, up_to(0));
}

static yield discard_once(const scope *at, const ability_node *node)
{
    selection cards = may_select(at, node->parts[0]);
    cards.among = set_both(cards.among, in_zone(at, IN_HAND));
    cards.zones = FROM_HAND;
    /* Which hidden card goes makes no difference. */
    at->reach->is_blind &= node->count > 2;
    yield sum = discard_all(at, &cards);
    yield_add(&sum, may_do_for_each(at, node_part(node, 2), cards), 1);
    return sum;
}

/* What is in play goes to its own side's hand, or dies if that is full. */
static yield to_hand_once(const scope *at, const ability_node *node)
{
    selection cards = may_select(at, node->parts[0]);
    entity_set standing =
        cards.zones & FROM_PLAY ? set_both(cards.among, in_zone(at, IN_PLAY)) : (entity_set){{0}};
    bool may_be_dead = !node_is(node->parts[0], "target");
    count_up(at, &side_of(at, ENEMY)->cards_gained,
             at->side == ENEMY || !set_is_empty(of_side(at, ENEMY, standing))
                 ? larger_of(selection_count(at, &cards), 1)
                 : 0);
    FOR_EACH_SLOT(slot, standing)
    {
        prospect *one = prospect_at(at, slot);
        bool may_be_full = hand_size_of(at, one->side).most >= BOARD_HAND_LIMIT;
        prospect_suffers(at, slot,
                         MAY_STAND_ASIDE | (may_be_full && slot > ENEMY ? MAY_BE_DESTROYED : 0));
        bool stays_away = one->side == ENEMY && cards.zones == FROM_PLAY &&
                          !(may_be_dead && (node->parts[0]->traits & TRAIT_SOURCE));
        set_put(&cards.among, slot, !stays_away);
    }
    at->reach->is_blind &= at->side == YOU;
    count_up(at, &side_of(at, YOU)->cards_drawn,
             at->side == ENEMY && (cards.zones & FROM_DECK) ? selection_count(at, &cards) : 0);
    cards.among = at->side == ENEMY ? of_side(at, YOU, standing) : cards.among;
    selection moved = carry(at, node, &cards, YOU, true);
    moved.zones = FROM_HAND;
    yield sum = gain_all(at, &moved);
    yield_add(&sum, may_do_for_each(at, node_part(node, 2), moved), 1);
    return sum;
}

/* A card of the hand may lose what was done to it, for better or worse. */
static void forget_enchantments(const scope *at, uint32_t slot)
{
    prospect *one = prospect_at(at, slot);
    const printed_card *printed = one->card->printed;
    raise_to(at, &one->markdown, one->price - printed->cost);
    raise_to(at, &one->attack, printed->attack);
    raise_to(at, &one->health, printed->health);
    prospect_give_keywords(at, slot, one->card->keywords);
    if (one->now &&
        (one->now->attack != printed->attack || one->now->max_health > printed->health)) {
        prospect_suffers(at, slot, MAY_BE_FRAIL | MAY_BE_WEAKER);
    }
}

yield put_in_deck(const scope *at, const ability_node *mover, selection cards,
                  const ability_node *then)
{
    if (at->side == ENEMY) {
        return remove_all(at, &cards);
    }
    /* What was in the deck has not left it. */
    bool was_in_deck = cards.zones == FROM_DECK;
    selection moved = was_in_deck ? cards : carry(at, mover, &cards, YOU, true);
    moved.zones = FROM_DECK;
    FOR_EACH_SLOT(slot, was_in_deck ? (entity_set){{0}} : moved.among)
    {
        prospect_enter_zone(at, slot, IN_DECK);
        forget_enchantments(at, slot);
    }
    return may_do_for_each(at, then, moved);
}

static yield to_deck_once(const scope *at, const ability_node *node)
{
    return put_in_deck(at, node, may_select(at, node->parts[0]), node_part(node, 2));
}

yield trade_in(const scope *at, uint32_t slot)
{
    selection traded = select_one(set_of(slot), FROM_DECK);
    prospect_enter_zone(at, slot, IN_DECK);
    return announce(at, EVENT_TRADE, &traded, &nothing_selected, up_to(0));
}

yield remove_all(const scope *at, const selection *cards)
{
    count_up(at, &side_of(at, YOU)->cards_drawn,
             cards->zones & FROM_DECK ? selection_count(at, cards) : 0);
    FOR_EACH_SLOT(slot, cards->among)
    {
        prospect_suffers(at, slot, MAY_STAND_ASIDE);
    }
    return (yield){0};
}

static void lose_hidden_top(const scope *at, const ability_node *selector)
{
    if (at->side == ENEMY && node_is(selector, "top")) {
        count_up(at, &side_of(at, ENEMY)->cards_drawn, amount_at(at, selector, 0).most);
        at->reach->is_blind = false;
    }
}

static yield remove_from_game(const scope *at, const ability_node *node)
{
    selection cards = may_select(at, node->parts[0]);
    lose_hidden_top(at, node->parts[0]);
    return remove_all(at, &cards);
}

static yield destroy(const scope *at, const ability_node *node)
{
    selection cards = may_select(at, node->parts[0]);
    lose_hidden_top(at, node->parts[0]);
    FOR_EACH_SLOT(slot, cards.among)
    {
        prospect_suffers(at, slot,
                         cards.zones == FROM_DECK && cards.most == ENDLESS ? 0 : MAY_BE_DESTROYED);
    }
    yield sum = remove_all(at, &cards);
    sum.unknown = set_has(&cards.among, ENEMY);
    return sum;
}

static yield mill(const scope *at, const ability_node *node)
{
    count_up(at, &side_of(at, ENEMY)->cards_drawn, amount_at(at, node, 0).most);
    return (yield){0};
}

static yield hold(const scope *at, const ability_node *node)
{
    selection hosts = may_select(at, node->parts[0]);
    selection cards = may_select(at, node->parts[1]);
    count_up(at, &at->reach->holds, selection_count(at, &hosts) * selection_count(at, &cards));
    FOR_EACH_SLOT(slot, cards.among)
    {
        members_add(&at->reach->clock, &at->reach->held, slot);
    }
    return (yield){0};
}

static yield draw(const scope *at, const ability_node *node)
{
    return may_do_times(at, node, 0, draw_once);
}

static yield draw_card(const scope *at, const ability_node *node)
{
    return may_do_times(at, node, 1, draw_card_once);
}

static yield discard(const scope *at, const ability_node *node)
{
    return may_do_times(at, node, 1, discard_once);
}

static yield to_hand(const scope *at, const ability_node *node)
{
    return may_do_times(at, node, 1, to_hand_once);
}

static yield to_deck(const scope *at, const ability_node *node)
{
    return may_do_times(at, node, 1, to_deck_once);
}

const word_row hand_rows[] = {
    {"counter", .act = remove_from_game},
    {"destroy", .act = destroy},
    {"discard", .act = discard},
    {"draw", .act = draw},
    {"draw_card", .act = draw_card},
    {"hold", .act = hold},
    {"mill", .act = mill},
    {"remove", .act = remove_from_game},
    {"shuffle", .act = to_deck},
    {"take_fatigue", .act = take_fatigue},
    {"to_bottom", .act = to_deck},
    {"to_hand", .act = to_hand},
    {"to_top", .act = to_deck},
    {0},
};
