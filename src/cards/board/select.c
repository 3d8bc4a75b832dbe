/* Reading selectors and modifiers, and making the entities that selectors yield. */
#include "cards/board/run.h"

void run_keep_fitting(board_run *run, const ability_node *selector, entity_set *among)
{
    entity_set kept = {{0}};
    FOR_EACH_SLOT(slot, *among)
    {
        set_put(&kept, slot, selector->word->fits(run, selector, run_entity(run, slot)));
    }
    *among = kept;
}

/* A weapon that another has replaced is in play only to die. */
static entity_set things_in_play(const board_state *state)
{
    entity_set things = state->zones[IN_PLAY];
    FOR_EACH_SLOT(slot, set_without(things, state->characters))
    {
        const entity *one = &state->entities[slot];
        set_put(&things, slot,
                entity_type(one) != LABEL_WEAPON || state->sides[one->side].weapon == slot);
    }
    return things;
}

entity_set run_select(board_run *run, const ability_node *selector)
{
    bool was_testing = run->testing;
    run->testing = false;
    entity_set among = run->state->characters;
    if (selector->traits & TRAIT_SOURCE) {
        among = run->state->used;
    } else if (selector->traits & TRAIT_NOT_CHARACTER) {
        among = things_in_play(run->state);
    }
    run_narrow(run, selector, &among);
    run->testing = was_testing;
    return among;
}

bool run_fits(board_run *run, const ability_node *selector, uint32_t slot)
{
    entity_set among = set_of(slot);
    bool was_testing = run->testing;
    run->testing = true;
    run_narrow(run, selector, &among);
    run->testing = was_testing;
    return set_has(&among, slot);
}

modifier run_modifier(board_run *run, const ability_node *node)
{
    modifier change = MODIFIER();
    node->word->modify(run, node, &change);
    return change;
}

static uint32_t add_made(board_run *run, entity made)
{
    uint32_t slot = board_add(run->state, made);
    set_put(&run->made, slot, slot != SCRATCH_SLOT);
    return slot;
}

uint32_t run_make(board_run *run, const board_card *card)
{
    uint32_t slot = board_add_card(run->state, card, run->frame.side, SET_ASIDE);
    run_entity(run, slot)->marks = MARK_CREATED;
    set_put(&run->made, slot, slot != SCRATCH_SLOT);
    return slot;
}

uint32_t run_make_index(board_run *run, uint32_t index)
{
    const card_source *source = &run->game->source;
    const board_card *card =
        index == CARD_NOT_FOUND ? &blank_card : source->card(source->context, index);
    if (!card) {
        run->state->result = RESULT_CUT_OFF;
    }
    return run_make(run, card ? card : &blank_card);
}

static uint32_t add_with_enchantments(board_run *run, uint32_t original, entity made)
{
    entity_set enchantments = board_enchantments_on(run->state, original);
    uint32_t slot = add_made(run, made);
    FOR_EACH_SLOT(enchantment, enchantments)
    {
        entity copy = *run_entity(run, enchantment);
        copy.host = (uint8_t)slot;
        add_made(run, copy);
    }
    return slot;
}

uint32_t run_copy(board_run *run, uint32_t slot)
{
    const entity *original = run_entity(run, slot);
    if (original->zone == JUST_DIED || entity_in_history(original)) {
        return run_make(run, original->card);
    }
    entity copy = *original;
    copy.aura_keywords = 0;
    copy.aura_attack = copy.aura_health = copy.aura_cost = copy.depth = 0;
    entity_forgive_damage(&copy, entity_max_health(original));
    copy.marks = MARK_CREATED | (copy.marks & (MARK_SILENCED | MARK_SPENT | MARK_FROM_PLAY));
    copy.zone = SET_ASIDE;
    copy.side = run->frame.side;
    copy.attacks = 0;
    copy.copies = 1;
    return add_with_enchantments(run, slot, copy);
}

uint32_t run_split(board_run *run, uint32_t slot)
{
    entity *pile = run_entity(run, slot);
    if (run->split_count == MOST_ENTITIES) {
        run->state->result = RESULT_CUT_OFF;
        return SCRATCH_SLOT;
    }
    entity one = *pile;
    one.copies = 1;
    pile->copies--;
    run->splits[run->split_count++] = (uint8_t)slot;
    uint32_t split = add_with_enchantments(run, slot, one);
    set_put(&run->state->loose, split, split != SCRATCH_SLOT);
    set_add(&run->state->loose, slot);
    return split;
}

uint32_t run_gather(board_run *run, entity_set cards, uint32_t most, uint8_t slots[MOST_ENTITIES])
{
    uint8_t piles[MOST_ENTITIES];
    uint32_t pile_count = board_in_order(run->state, cards, piles);
    uint32_t count = 0;
    for (uint32_t i = 0; i < pile_count; i++) {
        const entity *pile = run_entity(run, piles[i]);
        bool gone = pile->zone == JUST_DIED || entity_in_history(pile);
        for (uint32_t left = pile->copies; left > 0 && count < most && count < MOST_ENTITIES;
             left--) {
            uint32_t slot = piles[i];
            if (gone) {
                slot = run_make(run, pile->card);
            } else if (left > 1) {
                slot = run_split(run, slot);
            }
            slots[count++] = (uint8_t)slot;
        }
    }
    return count;
}
