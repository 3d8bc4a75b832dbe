#include "cards/board/auras.h"

#include <string.h>

#include "cards/board/events.h"

/* What the auras lend one entity, beyond Attack and keywords, which go straight on it. */
typedef struct loan {
    int32_t health;
    int32_t cost;
    int32_t floored_cost; /* the discounts that have a floor, which apply first */
    int32_t cost_floor;
    int32_t least_cost;
    int32_t new_cost;
} loan;

typedef struct ledger {
    entity_set borrowers;
    loan loans[MOST_ENTITIES];
} ledger;

static int32_t larger(int32_t one, int32_t other)
{
    return one > other ? one : other;
}

static loan *loan_of(ledger *book, uint32_t slot)
{
    if (!set_has(&book->borrowers, slot)) {
        set_add(&book->borrowers, slot);
        book->loans[slot] = (loan){.new_cost = -1};
    }
    return &book->loans[slot];
}

static void lend(board_run *run, ledger *book, uint32_t slot, const modifier *change)
{
    entity *one = run_entity(run, slot);
    loan *lent = loan_of(book, slot);
    int32_t to_new_attack =
        change->new_attack < 0 ? 0 : change->new_attack - one->attack - one->brief_attack;
    one->aura_attack = board_stat(run->state, one->aura_attack + change->attack + to_new_attack);
    one->aura_keywords |= change->keywords;
    lent->health +=
        change->health + (change->new_health < 0 ? 0 : change->new_health - one->max_health);
    *(change->cost_floor > 0 ? &lent->floored_cost : &lent->cost) += change->cost;
    lent->cost_floor = larger(lent->cost_floor, change->cost_floor);
    lent->least_cost = larger(lent->least_cost, change->least_cost);
    if (change->new_cost >= 0) {
        /* Of two set prices the higher is taken, so that their order of play has no part. */
        lent->new_cost = larger(lent->new_cost, change->new_cost);
    }
    if (one->zone == IN_PLAY && change->spell_damage != 0) {
        int16_t *total = &run->state->sides[one->side].rules[RULE_SPELL_DAMAGE];
        *total = board_stat(run->state, *total + change->spell_damage);
    }
}

static void lend_to_next(board_run *run, ledger *book, const card_aura *aura)
{
    if (run->frame.side != YOU || (run_entity(run, run->frame.origin)->marks & MARK_SPENT)) {
        return;
    }
    entity_set among = run->state->zones[IN_HAND];
    if (aura->selector->traits & TRAIT_NOT_CHARACTER) {
        set_add(&among, run_side(run)->power);
    }
    run_narrow(run, aura->selector, &among);
    modifier change = run_modifier(run, aura->modifier);
    modifier price =
        MODIFIER(.cost = change.cost, .cost_floor = change.cost_floor,
                 .keywords = change.keywords & (KEYWORD_COSTS_HEALTH | KEYWORD_COSTS_CORPSES));
    price.new_cost = change.new_cost;
    FOR_EACH_SLOT(slot, among)
    {
        lend(run, book, slot, &price);
    }
}

static void apply_aura(board_run *run, ledger *book, const card_aura *aura)
{
    if (aura->kind == AURA_RULE) {
        int16_t *rule = &run_side(run)->rules[aura->rule];
        *rule = board_stat(run->state, *rule + (aura->amount ? run_amount(run, aura->amount) : 1));
    } else if (aura->kind == AURA_DISCOUNT) {
        int32_t discount = run_amount(run, aura->amount);
        loan_of(book, run->frame.self)->cost -= discount;
    } else if (aura->kind == AURA_NEXT) {
        lend_to_next(run, book, aura);
    } else {
        FOR_EACH_SLOT(slot, run_select(run, aura->selector))
        {
            run->frame.it = (uint8_t)slot;
            modifier change = run_modifier(run, aura->modifier);
            lend(run, book, slot, &change);
        }
    }
}

static inline void apply_auras_of(board_run *run, ledger *book, entity_set lenders)
{
    FOR_EACH_SLOT(slot, lenders)
    {
        uint32_t where = whereabouts_of(run->state, slot);
        frame_init(&run->frame, run->state, slot);
        for (const card_aura *aura = run_entity(run, slot)->card->auras; aura; aura = aura->next) {
            if ((aura->where & where) && run_holds(run, aura->condition)) {
                apply_aura(run, book, aura);
            }
        }
    }
}

static int32_t price_with(const entity *one, const loan *lent)
{
    int32_t price = lent->new_cost >= 0 ? lent->new_cost : one->cost + one->brief_cost;
    if (price > lent->cost_floor) {
        price = larger(price + lent->floored_cost, lent->cost_floor);
    }
    int32_t least =
        larger(lent->least_cost, (entity_keywords(one) & KEYWORD_ECHO) && one->cost > 0);
    return larger(price + lent->cost, least);
}

static void settle(board_state *state, uint32_t slot, const loan *lent)
{
    entity *one = &state->entities[slot];
    int32_t old_max_health = entity_max_health(one);
    one->aura_health = board_stat(state, lent->health);
    entity_forgive_damage(one, old_max_health);
    if (one->zone == IN_HAND || entity_type(one) == LABEL_POWER) {
        one->aura_cost =
            board_stat(state, price_with(one, lent) - larger(one->cost + one->brief_cost, 0));
        if (one->aura_cost != 0 && one->cost + one->brief_cost < 0) {
            one->aura_cost = board_stat(state, one->aura_cost - one->cost - one->brief_cost);
        }
    }
}

/* Kept apart, as its large stack frame would otherwise be set up on boards with no aura too. */
__attribute__((noinline)) static void lend_afresh(const board_game *game, board_state *state)
{
    entity_set in_force =
        set_both(state->lenders, set_either(state->zones[IN_PLAY], state->zones[ATTACHED]));
    entity_set in_hand = set_both(state->lenders, state->zones[IN_HAND]);
    /* The dead keep what they were lent, since a Deathrattle reads their last numbers. */
    entity_set before = set_without(state->borrowers, state->zones[JUST_DIED]);
    FOR_EACH_SLOT(slot, before)
    {
        entity *one = &state->entities[slot];
        one->aura_keywords = 0;
        one->aura_attack = one->aura_cost = 0;
    }
    board_run quiet;
    run_init(&quiet, game, state);
    ledger book;
    book.borrowers = (entity_set){{0}};
    apply_auras_of(&quiet, &book, in_force);
    apply_auras_of(&quiet, &book, in_hand);
    state->borrowers = book.borrowers;
    FOR_EACH_SLOT(slot, set_either(before, book.borrowers))
    {
        settle(state, slot, loan_of(&book, slot));
    }
    run_undo(&quiet);
}

void auras_update(board_run *run)
{
    board_state *state = run->state;
    const entity_set *zones = state->zones;
    run->changed = false;
    memset(state->sides[YOU].rules, 0, sizeof state->sides[YOU].rules);
    memset(state->sides[ENEMY].rules, 0, sizeof state->sides[ENEMY].rules);
    entity_set in_reach = set_either(set_either(zones[IN_PLAY], zones[ATTACHED]), zones[IN_HAND]);
    if (!set_is_empty(set_either(state->borrowers, set_both(state->lenders, in_reach)))) {
        lend_afresh(run->game, state);
    }
}
