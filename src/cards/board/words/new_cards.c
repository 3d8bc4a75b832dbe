/* Selectors that make cards. An action then puts them somewhere. */
#include "cards/board/run.h"

static void named_card(board_run *run, const ability_node *node, entity_set *among)
{
    *among = set_of(run_make_index(run, (uint32_t)node->value));
}

const ability_word selector_card = {
    .name = "card",
    .sort = SORT_SELECTOR,
    .traits = TRAIT_SOURCE,
    .narrow = named_card,
};

static void copy(board_run *run, const ability_node *node, entity_set *among)
{
    *among = (entity_set){{0}};
    FOR_EACH_SLOT(slot, run_select(run, node->parts[0]))
    {
        for (uint32_t left = run_entity(run, slot)->copies; left > 0; left--) {
            set_add(among, run_copy(run, slot));
        }
    }
}

const ability_word selector_copy = {
    .name = "copy",
    .sort = SORT_SELECTOR,
    .takes = {SORT_SELECTOR},
    .meaning =
        "A copy of each of A, with its enchantments and damage. A copy of the dead is as printed.",
    .traits = TRAIT_SOURCE,
    .narrow = copy,
};

static void fresh(board_run *run, const ability_node *node, entity_set *among)
{
    *among = (entity_set){{0}};
    FOR_EACH_SLOT(slot, run_select(run, node->parts[0]))
    {
        for (uint32_t left = run_entity(run, slot)->copies; left > 0; left--) {
            set_add(among, run_make(run, run_entity(run, slot)->card));
        }
    }
}

const ability_word selector_fresh = {
    .name = "fresh",
    .sort = SORT_SELECTOR,
    .takes = {SORT_SELECTOR},
    .meaning = "A copy of each of A, as printed.",
    .traits = TRAIT_SOURCE,
    .narrow = fresh,
};

static void token(board_run *run, const ability_node *node, entity_set *among)
{
    int32_t attack = run_amount(run, node->parts[0]);
    int32_t health = run_amount(run, node->parts[1]);
    uint32_t keywords = node->count > 2 ? run_modifier(run, node->parts[2]).keywords : 0;
    uint32_t slot = run_make(run, &plain_minion);
    entity *made = run_entity(run, slot);
    made->attack = made->base_attack = board_stat(run->state, attack);
    made->max_health = made->base_health = board_stat(run->state, health);
    made->keywords = keywords;
    *among = set_of(slot);
}

const ability_word selector_token = {
    .name = "token",
    .sort = SORT_SELECTOR,
    .takes = {SORT_AMOUNT, SORT_AMOUNT, SORT_MODIFIER | PART_OPTIONAL},
    .meaning = "A minion with no card, with A Attack, B Health and the keywords of C.",
    .traits = TRAIT_SOURCE,
    .narrow = token,
};
