/* The selectors that keep some of the cards before them. One with no row keeps them all. */
#include <string.h>

#include "cards/board/bound/scope.h"

enum { BY_COST, BY_ATTACK, BY_HEALTH, BY_NAME };

static verdict verdict_of(bool holds)
{
    return holds ? SURELY : NEVER;
}

static verdict maybe_if(bool may_hold)
{
    return may_hold ? MAYBE : NEVER;
}

static bool is_pool_card(const scope *at, uint32_t slot)
{
    return set_has(&at->reach->pool_cards, slot);
}

/* As in the rules, the sources come first. */
static void narrow_by_all(const scope *at, const ability_node *node, selection *chosen)
{
    for (int sources = (node->traits & TRAIT_SOURCE) != 0; sources >= 0; sources--) {
        for (uint32_t i = 0; i < node->count && !set_is_empty(chosen->among); i++) {
            if (((node->parts[i]->traits & TRAIT_SOURCE) != 0) == sources) {
                may_narrow(at, node->parts[i], chosen);
            }
        }
    }
}

static void narrow_by_either(const scope *at, const ability_node *node, selection *chosen)
{
    selection found = {.is_tested = chosen->is_tested};
    for (uint32_t i = 0; i < node->count; i++) {
        selection some = *chosen;
        if ((node->traits & ~node->parts[i]->traits & TRAIT_SOURCE) && !chosen->is_tested) {
            some = may_select(at, node->parts[i]);
            some.among = set_both(some.among, chosen->among);
        } else {
            may_narrow(at, node->parts[i], &some);
        }
        found.among = set_either(found.among, some.among);
        found.most =
            (int16_t)capped(found.most + ((node->traits & TRAIT_SOURCE) && !chosen->is_tested
                                              ? selection_count(at, &some)
                                              : some.most));
        found.zones |= some.zones;
    }
    found.most = (int16_t)(found.zones & FROM_NOWHERE & ~chosen->zones
                               ? found.most
                               : smaller_of(found.most, chosen->most));
    *chosen = found;
}

static verdict fits_all(const scope *at, const ability_node *node, uint32_t slot)
{
    verdict worst = SURELY;
    for (uint32_t i = 0; i < node->count && worst != NEVER; i++) {
        worst = (verdict)smaller_of(worst, may_fit(at, node->parts[i], slot));
    }
    return worst;
}

static verdict fits_either(const scope *at, const ability_node *node, uint32_t slot)
{
    verdict best = node->traits & TRAIT_SOURCE ? MAYBE : NEVER;
    for (uint32_t i = 0; i < node->count && !(node->traits & TRAIT_SOURCE); i++) {
        best = (verdict)larger_of(best, may_fit(at, node->parts[i], slot));
    }
    return best;
}

static verdict fails(const scope *at, const ability_node *node, uint32_t slot)
{
    return (verdict)(SURELY - may_fit(at, node->parts[0], slot));
}

static void narrow_by_side(const scope *at, const ability_node *node, selection *chosen)
{
    chosen->among = of_side(at, at->side ^ variant_of(at, node), chosen->among);
}

static verdict is_of_side(const scope *at, const ability_node *node, uint32_t slot)
{
    return verdict_of(prospect_at(at, slot)->side == (at->side ^ variant_of(at, node)));
}

static void narrow_to_others(const scope *at, const ability_node *node, selection *chosen)
{
    (void)node;
    entity_set selves = at->self->among;
    uint32_t self = set_take(&selves);
    if (set_has(&chosen->among, self) && set_is_empty(selves) && !(chosen->zones & FROM_NOWHERE) &&
        most_of(at, &prospect_at(at, self)->copies) <= 1) {
        set_remove(&chosen->among, self);
    }
}

static verdict is_character(const scope *at, const ability_node *node, uint32_t slot)
{
    (void)node;
    bool is_one = set_has(&at->reach->characters, slot);
    return is_pool_card(at, slot) ? maybe_if(is_one) : verdict_of(is_one);
}

static verdict has_label(const scope *at, const ability_node *node, uint32_t slot)
{
    const prospect *one = prospect_at(at, slot);
    uint32_t label = (uint32_t)node->value;
    bool has =
        one->now ? entity_has_label(one->now, label) : printed_has(one->card->printed, label);
    if (label == LABEL_DEATHRATTLE) {
        has |= (one->card->events >> EVENT_DEATH) & 1;
        FOR_EACH_SLOT(enchantment, in_zone(at, ATTACHED))
        {
            has |= set_has(&prospect_at(at, enchantment)->hosts, slot);
        }
        return maybe_if(has);
    }
    if (label == LABEL_SPELL_DAMAGE) {
        return MAYBE;
    }
    return is_pool_card(at, slot) ? maybe_if(has) : verdict_of(has);
}

static verdict has_keyword(const scope *at, const ability_node *node, uint32_t slot)
{
    /* The rules give these themselves. */
    enum { UNTRACKED = KEYWORD_FROZEN | KEYWORD_DORMANT };
    return maybe_if((node->value & UNTRACKED) || is_pool_card(at, slot) ||
                    may_have(at, &prospect_at(at, slot)->keywords, (uint32_t)node->value));
}

static verdict has_a_type(const scope *at, const ability_node *node, uint32_t slot)
{
    (void)node;
    const prospect *one = prospect_at(at, slot);
    return maybe_if(
        (one->now && one->now->label) ||
        printed_share(one->card->printed, one->card->printed, LABEL_FIRST_TRIBE, LABEL_LAST_TRIBE));
}

static verdict is_called(const scope *at, const ability_node *node, uint32_t slot)
{
    return is_pool_card(at, slot)
               ? MAYBE
               : verdict_of(strstr(prospect_at(at, slot)->card->printed->name, node->text) != NULL);
}

static void narrow_by_number(const scope *at, const ability_node *node, selection *chosen)
{
    static interval (*const readers[])(const scope *, uint32_t) = {
        [BY_COST] = prospect_cost, [BY_ATTACK] = prospect_attack, [BY_HEALTH] = prospect_health};
    interval wanted = may_measure(at, node->parts[0]);
    uint32_t stat = variant_of(at, node);
    FOR_EACH_SLOT(slot, chosen->among)
    {
        set_put(&chosen->among, slot,
                may_compare(node->value, readers[stat](at, slot), wanted).most);
    }
}

static verdict is_damaged(const scope *at, const ability_node *node, uint32_t slot)
{
    (void)node;
    prospect *one = prospect_at(at, slot);
    return maybe_if((one->now && one->now->damage > 0) ||
                    may_have(at, &one->facts, MAY_BE_HARMED | MAY_BE_FRAIL));
}

static verdict is_dead(const scope *at, const ability_node *node, uint32_t slot)
{
    (void)node;
    const entity *now = prospect_at(at, slot)->now;
    return maybe_if((now && now->zone == JUST_DIED) || may_die(at, slot));
}

static verdict has_mark(const scope *at, const ability_node *node, uint32_t slot)
{
    const entity *now = prospect_at(at, slot)->now;
    uint32_t mark = variant_of(at, node);
    if (now && entity_in_history(now)) {
        return verdict_of(now->marks & mark);
    }
    return maybe_if(mark == MARK_THIS_TURN || (now && (now->marks & mark)));
}

static void narrow_by_likeness(const scope *at, const ability_node *node, selection *chosen)
{
    bool by_name = variant_of(at, node) == BY_NAME;
    entity_set models = may_select(at, node->parts[0]).among;
    bool has_pool_card = !set_is_empty(set_both(models, at->reach->pool_cards));
    FOR_EACH_SLOT(slot, has_pool_card ? (entity_set){{0}}
                                      : set_without(chosen->among, at->reach->pool_cards))
    {
        const printed_card *own = prospect_at(at, slot)->card->printed;
        bool found = false;
        FOR_EACH_SLOT(model, models)
        {
            const printed_card *other = prospect_at(at, model)->card->printed;
            found = found ||
                    (by_name ? printed_same_name(own, other)
                             : printed_share(own, other, LABEL_FIRST_TRIBE, LABEL_LAST_SCHOOL));
        }
        set_put(&chosen->among, slot, found);
    }
}

static void narrow_by_condition(const scope *at, const ability_node *node, selection *chosen)
{
    if (!may_measure(at, node->parts[0]).most) {
        chosen->among = (entity_set){{0}};
    }
}

static verdict is_of_other_class(const scope *at, const ability_node *node, uint32_t slot)
{
    (void)node;
    const printed_card *printed = prospect_at(at, slot)->card->printed;
    return maybe_if(is_pool_card(at, slot) ||
                    !(printed_has(printed, at->reach->state->sides[at->side].hero_class) ||
                      printed_has(printed, LABEL_NEUTRAL)));
}

const word_row filter_rows[] = {
    {"akin_to", .narrow = narrow_by_likeness},
    {"all", .narrow = narrow_by_all, .fits = fits_all},
    {"attack", .narrow = narrow_by_number, .variant = BY_ATTACK},
    {"called", .fits = is_called},
    {"character", .fits = is_character},
    {"cost", .narrow = narrow_by_number, .variant = BY_COST},
    {"damaged", .fits = is_damaged},
    {"dead", .fits = is_dead},
    {"either", .narrow = narrow_by_either, .fits = fits_either},
    {"enemy", .narrow = narrow_by_side, .fits = is_of_side, .variant = ENEMY},
    {"friendly", .narrow = narrow_by_side, .fits = is_of_side},
    {"health", .narrow = narrow_by_number, .variant = BY_HEALTH},
    {"keyword", .fits = has_keyword},
    {"label", .fits = has_label},
    {"last_turn", .fits = has_mark, .variant = MARK_LAST_TURN},
    {"named", .narrow = narrow_by_likeness, .variant = BY_NAME},
    {"not", .fits = fails},
    {"other", .narrow = narrow_to_others},
    {"other_class", .fits = is_of_other_class},
    {"provided", .narrow = narrow_by_condition},
    {"this_turn", .fits = has_mark, .variant = MARK_THIS_TURN},
    {"typed", .fits = has_a_type},
    {0},
};
