/* The actions that put a card into play, cast it, or turn it into another. */
#include "cards/board/bound/scope.h"

/* A blank stands for a card that the position did not name. */
static selection select_to_use(const scope *at, const ability_node *node)
{
    selection cards = may_select(at, node->parts[0]);
    FOR_EACH_SLOT(slot, cards.among)
    {
        at->reach->is_blind |= prospect_at(at, slot)->card == &blank_card;
    }
    return cards;
}

static selection of_types(const scope *at, selection cards, uint32_t first, uint32_t second)
{
    FOR_EACH_SLOT(slot, cards.among)
    {
        const printed_card *printed = prospect_at(at, slot)->card->printed;
        set_put(&cards.among, slot, printed_has(printed, first) || printed_has(printed, second));
    }
    return cards;
}

typedef yield arrival(const scope *at, uint32_t slot);

/* Each may come as often as it has copies, and all of them as often as the selection allows. */
static yield for_each_copy(const scope *at, const selection *cards, arrival *done)
{
    yield best = {0};
    yield all = {0};
    yield sum = {0};
    FOR_EACH_SLOT(slot, cards->most > 0 ? cards->among : (entity_set){{0}})
    {
        int32_t copies = cards->most > 1
                             ? smaller_of(cards->most, most_of(at, &prospect_at(at, slot)->copies))
                             : 1;
        scope each = repeated(at, copies);
        yield one = copies > 0 ? done(&each, slot) : sum;
        yield_cover(&best, one);
        yield_add(&all, one, copies);
    }
    yield_add(&sum, best, cards->most);
    return yield_least(sum, all);
}

static yield be_summoned(const scope *at, uint32_t slot)
{
    return arrive(at, slot, true);
}

/* For `summon`, `summon_left` and `equip`. */
static yield summon_once(const scope *at, const ability_node *node)
{
    bool equips = variant_of(at, node) == LABEL_WEAPON;
    selection cards = of_types(at, select_to_use(at, node), equips ? LABEL_WEAPON : LABEL_MINION,
                               equips ? LABEL_WEAPON : LABEL_LOCATION);
    cards.most = (int16_t)smaller_of(cards.most, equips ? 1 : BOARD_PLACES);
    selection moved = carry(at, node, &cards, at->side, false);
    moved.zones = FROM_PLAY;
    yield sum = for_each_copy(at, &moved, be_summoned);
    yield_add(&sum, may_do_for_each(at, node_part(node, equips ? 1 : 2), moved), 1);
    return sum;
}

/* A Battlecry is repeated where its minion is, and a spell goes to the side that casts it. */
static yield cast(const scope *at, const ability_node *node)
{
    selection cards = select_to_use(at, node);
    selection standing = cards;
    standing.among =
        cards.zones & FROM_PLAY ? set_both(cards.among, at->reach->characters) : (entity_set){{0}};
    cards.among = cards.zones == FROM_PLAY ? set_without(cards.among, standing.among) : cards.among;
    selection moved = carry(at, node, &cards, at->side, false);
    moved.among = set_either(moved.among, standing.among);
    moved.most = (int16_t)larger_of(moved.most, selection_count(at, &standing));
    moved.most = (int16_t)(set_is_empty(standing.among) || set_is_empty(cards.among)
                               ? moved.most
                               : capped(2 * moved.most));
    return for_each_copy(at, &moved, cast_card);
}

static yield be_replayed(const scope *at, uint32_t slot)
{
    return prospect_at(at, slot)->card->printed->type == LABEL_SPELL ? cast_card(at, slot)
                                                                     : arrive(at, slot, true);
}

static yield replay(const scope *at, const ability_node *node)
{
    selection cards = select_to_use(at, node);
    selection moved = carry(at, node, &cards, at->side, false);
    return for_each_copy(at, &moved, be_replayed);
}

/* The new card is wherever the old one may be. */
static yield take_place(const scope *at, uint32_t heir, selection changed, selection *made)
{
    static const uint8_t sources[] = {
        [IN_PLAY] = FROM_PLAY, [IN_HAND] = FROM_HAND, [IN_DECK] = FROM_DECK};
    yield best = {0};
    for (board_zone zone = IN_PLAY; zone <= IN_DECK; zone++) {
        if (!(changed.zones & sources[zone]) ||
            set_is_empty(set_both(changed.among, in_zone(at, zone)))) {
            continue;
        }
        made->zones |= sources[zone];
        if (zone == IN_PLAY) {
            yield_cover(&best, arrive(at, heir, false));
        } else {
            prospect_enter_zone(at, heir, zone);
            yield_cover(&best, (yield){.cards = 1});
        }
    }
    return best;
}

/* Each of the cards turns into one of the models. With `keeps`, it keeps what was done to it. */
static yield turn_into(const scope *at, const ability_node *mover, const selection *cards,
                       const selection *models, bool keeps, selection *made)
{
    yield best = {0};
    for (uint32_t side = YOU; side <= ENEMY; side++) {
        selection changed = *cards;
        changed.among = set_without(of_side(at, side, cards->among), BOTH_HEROES);
        FOR_EACH_SLOT(model, set_is_empty(changed.among) ? changed.among : models->among)
        {
            const board_card *card = prospect_at(at, model)->card;
            bool is_own = models->zones == FROM_NOWHERE && side == at->side && !keeps;
            uint32_t heir = is_own ? model : prospect_changed(at, model, card, side, mover);
            at->reach->steps_left--;
            set_add(&made->among, heir);
            count_up(at, &prospect_at(at, heir)->copies, 1);
            FOR_EACH_SLOT(slot, changed.among)
            {
                prospect_add_heir(at, slot, heir);
                prospect_suffers(at, slot, MAY_STAND_ASIDE);
                if (keeps) {
                    prospect_changed(at, slot, card, side, mover);
                }
            }
            yield_cover(&best, take_place(at, heir, changed, made));
        }
    }
    return best;
}

yield transform_all(const scope *at, const ability_node *node, selection cards)
{
    yield sum = {0};
    int32_t count = selection_count(at, &cards);
    scope each = repeated(at, count);
    selection it = select_one(cards.among, cards.zones);
    selection made = select_one((entity_set){{0}}, 0);
    if (count > 0) {
        each.it = &it;
        selection models = may_select(&each, node->parts[1]);
        yield one = turn_into(&each, node, &cards, &models, false, &made);
        each.it = &made;
        yield_add(&one, set_is_empty(made.among) ? sum : may_do(&each, node_part(node, 2)), 1);
        yield_add(&sum, one, count);
    }
    return sum;
}

static yield transform(const scope *at, const ability_node *node)
{
    return transform_all(at, node, may_select(at, node->parts[0]));
}

/* For the words that turn a card in hand into others. A card that shatters is two. */
static yield become(const scope *at, const ability_node *node)
{
    selection self = select_one(prospects_with_heirs(at, at->self->among), FROM_HAND);
    yield sum = {0};
    for (uint32_t i = node_is(node, "recombine"); i < node->count; i++) {
        selection made = select_one((entity_set){{0}}, 0);
        selection models = may_select(at, node->parts[i]);
        yield_add(&sum, turn_into(at, node, &self, &models, true, &made), 1);
        yield_add(&sum, i == 1 && node_is(node, "shatter") ? gain_all(at, &made) : (yield){0}, 1);
    }
    return sum;
}

static yield take_control(const scope *at, const ability_node *node)
{
    selection taken = may_select(at, node->parts[0]);
    taken.among = of_side(
        at, !at->side, set_both(set_both(taken.among, at->reach->minions), in_zone(at, IN_PLAY)));
    selection moved = {.most = (int16_t)selection_count(at, &taken), .zones = FROM_PLAY};
    scope each = repeated(at, moved.most);
    yield best = {0};
    yield sum = {0};
    FOR_EACH_SLOT(slot, moved.most > 0 ? taken.among : moved.among)
    {
        uint32_t heir;
        yield_cover(&best, change_sides(&each, slot, variant_of(at, node), &heir));
        set_add(&moved.among, heir);
    }
    yield_add(&sum, best, moved.most);
    yield_add(&sum, may_do_for_each(at, node_part(node, 1), moved), 1);
    return sum;
}

/* For `set_power`, `imbue` and `upgrade_power`. */
static yield change_power(const scope *at, const ability_node *node)
{
    selection made = select_one((entity_set){{0}}, FROM_PLAY);
    yield best = {0};
    if (node_is(node, "imbue")) {
        const named_cards *named = notes_named_cards(at->reach->notes, node, at->side);
        add_counter(at, at->side, COUNTER_IMBUES, 1);
        return !named             ? give_up(at)
               : named->count > 0 ? set_power(at, named->cards[0], node, &made)
                                  : best;
    }
    bool upgrades = node_is(node, "upgrade_power");
    FOR_EACH_SLOT(slot, upgrades ? of_side(at, at->side, in_zone(at, IN_PLAY))
                                 : may_select(at, node->parts[0]).among)
    {
        const board_card *card = prospect_at(at, slot)->card;
        if (set_has(&at->reach->pool_cards, slot)) {
            yield_cover(&best, meet_pool_card(at));
        } else if (card->printed->type == LABEL_POWER) {
            yield_cover(
                &best,
                set_power(at, upgrades ? notes_card(at->reach->notes, card->printed->power) : card,
                          node, &made));
        }
    }
    yield_add(&best, may_do_for_each(at, upgrades ? node_part(node, 0) : NULL, made), 1);
    return best;
}

static yield summon(const scope *at, const ability_node *node)
{
    return may_do_times(at, node, 1, summon_once);
}

const word_row arrival_rows[] = {
    {"borrow", .act = take_control, .variant = MAY_BE_BORROWED},
    {"cast", .act = cast},
    {"equip", .act = summon_once, .variant = LABEL_WEAPON},
    {"imbue", .act = change_power},
    {"recombine", .act = become},
    {"replay", .act = replay},
    {"set_power", .act = change_power},
    {"shatter", .act = become},
    {"summon", .act = summon},
    {"summon_left", .act = summon_once},
    {"take_control", .act = take_control},
    {"transform", .act = transform},
    {"upgrade", .act = become},
    {"upgrade_power", .act = change_power},
    {0},
};
