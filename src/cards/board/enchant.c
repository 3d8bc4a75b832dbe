#include "cards/board/enchant.h"

#include "cards/board/events.h"
#include "cards/board/zones.h"

static void change_health(board_state *state, entity *one, const modifier *change)
{
    if (change->new_health >= 0 && entity_type(one) == LABEL_HERO &&
        change->new_health < one->max_health) {
        one->damage = board_stat(state, entity_max_health(one) - change->new_health);
    } else if (change->new_health >= 0) {
        one->max_health = board_stat(state, change->new_health);
        one->damage = 0;
    }
    /* Unlike an aura that ends, an enchantment that takes Health takes it from what is left. */
    one->max_health = board_stat(state, one->max_health + change->health);
}

static int32_t cost_change(int32_t cost, const modifier *change)
{
    int32_t changed = change->new_cost >= 0 ? change->new_cost : cost;
    if (change->cost_floor > 0 && changed + change->cost < change->cost_floor) {
        return (changed < change->cost_floor ? changed : change->cost_floor) - cost;
    }
    return changed + change->cost - cost;
}

static void lose_keywords(board_run *run, uint32_t slot, uint32_t lost)
{
    entity *one = run_entity(run, slot);
    bool loses_shield = lost & (one->keywords | one->brief_keywords) & KEYWORD_DIVINE_SHIELD;
    one->keywords &= ~lost;
    one->brief_keywords &= ~lost;
    if (loses_shield && one->zone == IN_PLAY) {
        events_raise(run, EVENT_SHIELD_LOST, slot, NO_SLOT, 0);
    }
}

static void change_rest(board_run *run, uint32_t slot, const modifier *change)
{
    entity *one = run_entity(run, slot);
    int32_t spell_damage = one->spell_damage + change->spell_damage;
    if (spell_damage > UINT8_MAX) {
        run->state->result = RESULT_CUT_OFF;
    }
    one->spell_damage = (uint8_t)(spell_damage > 0 ? spell_damage : 0);
    change_health(run->state, one, change);
    lose_keywords(run, slot, change->lost_keywords);
    if (one->zone == IN_DECK) {
        set_add(&run->state->loose, slot);
    }
    if ((change->keywords | change->lost_keywords) & KEYWORD_DORMANT) {
        board_index(run->state, slot);
    }
    run->changed = true;
}

void enchant(board_run *run, uint32_t slot, const modifier *change)
{
    entity *one = run_entity(run, slot);
    if (change->new_attack >= 0) {
        one->attack = board_stat(run->state, change->new_attack);
        one->brief_attack = 0;
    }
    if (change->new_cost >= 0) {
        one->brief_cost = 0;
    }
    one->attack = board_stat(run->state, one->attack + change->attack);
    one->cost = board_stat(run->state, one->cost + cost_change(one->cost, change));
    one->keywords |= change->keywords;
    change_rest(run, slot, change);
}

void enchant_briefly(board_run *run, uint32_t slot, const modifier *change)
{
    entity *one = run_entity(run, slot);
    int32_t attack = change->new_attack >= 0 ? change->new_attack - one->attack : one->brief_attack;
    one->brief_attack = board_stat(run->state, attack + change->attack);
    one->brief_cost =
        board_stat(run->state, one->brief_cost + cost_change(one->cost + one->brief_cost, change));
    one->brief_keywords |= change->keywords;
    change_rest(run, slot, change);
}

uint32_t enchant_with(board_run *run, uint32_t host, const board_card *enchantment)
{
    entity *bearer = run_entity(run, host);
    entity made = entity_of_card(enchantment, bearer->side);
    modifier gift = MODIFIER(.keywords = made.keywords, .spell_damage = made.spell_damage);
    (enchantment->ends_with_turn ? enchant_briefly : enchant)(run, host, &gift);
    made.zone = ATTACHED;
    made.host = (uint8_t)host;
    made.order = run->state->next_order++;
    made.memory = enchantment->tree->traits & TRAIT_READS_MEMORY ? run->frame.that : 0;
    if (enchantment->unknown & WHILE_IN_PLAY) {
        run_meet_unknown(run, enchantment->whole->printed);
    }
    return board_add(run->state, made);
}

static void drop_enchantments(board_state *state, uint32_t slot)
{
    FOR_EACH_SLOT(enchantment, board_enchantments_on(state, slot))
    {
        board_set_zone(state, enchantment, SET_ASIDE);
    }
}

void enchant_silence(board_run *run, uint32_t slot)
{
    entity *one = run_entity(run, slot);
    int32_t old_max_health = entity_max_health(one);
    lose_keywords(run, slot, ~(uint32_t)KEYWORD_DORMANT);
    one->attack = one->base_attack;
    one->max_health = one->base_health;
    one->brief_attack = one->memory = 0;
    one->spell_damage = 0;
    one->marks |= MARK_SILENCED;
    entity_forgive_damage(one, old_max_health);
    drop_enchantments(run->state, slot);
    if (one->marks & MARK_BORROWED) {
        zones_take_control(run, slot, !one->side);
    }
    run->changed = true;
}

/* Puts `model` in the place, the zone and the order of play of `slot`. */
static void replace(board_run *run, uint32_t slot, entity model)
{
    entity *one = run_entity(run, slot);
    drop_enchantments(run->state, slot);
    model.zone = one->zone;
    model.side = one->side;
    model.place = one->place;
    model.depth = one->depth;
    model.copies = one->copies;
    model.order = one->order;
    *one = model;
    board_index(run->state, slot);
    run->changed = true;
}

void enchant_reset(board_run *run, uint32_t slot)
{
    const entity *one = run_entity(run, slot);
    /* What a minion with no card would cost is not known. */
    entity printed =
        entity_of_card(one->card == &plain_minion ? &blank_card : one->card, one->side);
    printed.marks = one->marks & MARK_CREATED;
    replace(run, slot, printed);
}

void enchant_transform(board_run *run, uint32_t slot, uint32_t model)
{
    entity *one = run_entity(run, slot);
    uint32_t kept_marks = one->marks & MARK_THIS_TURN;
    if (one->zone != IN_PLAY && (run_entity(run, model)->marks & MARK_FROM_PLAY)) {
        enchant_reset(run, model);
    }
    replace(run, slot, *run_entity(run, model));
    one->marks |= kept_marks;
    FOR_EACH_SLOT(enchantment, board_enchantments_on(run->state, model))
    {
        run_entity(run, enchantment)->host = (uint8_t)slot;
    }
    if (one->zone == IN_PLAY) {
        zones_arrive(run, slot);
    }
}
