/* What enchantments and auras give. */
#include "cards/board/run.h"

static void all(board_run *run, const ability_node *node, modifier *change)
{
    for (uint32_t i = 0; i < node->count; i++) {
        node->parts[i]->word->modify(run, node->parts[i], change);
    }
}

const ability_word modifier_all = {
    .name = "all",
    .sort = SORT_MODIFIER,
    .takes = {SORT_MODIFIER | PART_REPEATED},
    .modify = all,
};

static void gain_keyword(board_run *run, const ability_node *node, modifier *change)
{
    (void)run;
    change->keywords |= (uint32_t)node->value;
}

const ability_word modifier_keyword = {
    .name = "keyword",
    .sort = SORT_MODIFIER,
    .modify = gain_keyword,
};

static void lose(board_run *run, const ability_node *node, modifier *change)
{
    change->lost_keywords |= run_modifier(run, node->parts[0]).keywords;
}

const ability_word modifier_lose = {
    .name = "lose",
    .sort = SORT_MODIFIER,
    .takes = {SORT_MODIFIER},
    .meaning = "It loses the keywords A. An aura can't do this.",
    .modify = lose,
};

static void stats(board_run *run, const ability_node *node, modifier *change)
{
    change->attack += run_amount(run, node->parts[0]);
    change->health += run_amount(run, node->parts[1]);
}

const ability_word modifier_stats = {
    .name = "stats",
    .sort = SORT_MODIFIER,
    .takes = {SORT_AMOUNT, SORT_AMOUNT},
    .meaning = "+A Attack and +B Health, or Durability.",
    .modify = stats,
};

static void attack(board_run *run, const ability_node *node, modifier *change)
{
    change->attack += run_amount(run, node->parts[0]);
}

const ability_word modifier_attack = {
    .name = "attack",
    .sort = SORT_MODIFIER,
    .takes = {SORT_AMOUNT},
    .meaning = "+A Attack.",
    .modify = attack,
};

static void health(board_run *run, const ability_node *node, modifier *change)
{
    change->health += run_amount(run, node->parts[0]);
}

const ability_word modifier_health = {
    .name = "health",
    .sort = SORT_MODIFIER,
    .takes = {SORT_AMOUNT},
    .meaning = "+A Health, or Durability.",
    .modify = health,
};

static void cost(board_run *run, const ability_node *node, modifier *change)
{
    change->cost += run_amount(run, node->parts[0]);
    change->cost_floor = node->count > 1 ? run_amount(run, node->parts[1]) : change->cost_floor;
}

const ability_word modifier_cost = {
    .name = "cost",
    .sort = SORT_MODIFIER,
    .takes = {SORT_AMOUNT, SORT_AMOUNT | PART_OPTIONAL},
    .meaning = "It costs A more, and a discount stops at B.",
    .modify = cost,
};

static int32_t not_below_zero(board_run *run, const ability_node *node)
{
    int32_t amount = run_amount(run, node->parts[0]);
    return amount > 0 ? amount : 0;
}

static void set_attack(board_run *run, const ability_node *node, modifier *change)
{
    change->new_attack = not_below_zero(run, node);
}

const ability_word modifier_set_attack = {
    .name = "set_attack",
    .sort = SORT_MODIFIER,
    .takes = {SORT_AMOUNT},
    .meaning = "Its Attack is A.",
    .modify = set_attack,
};

static void set_health(board_run *run, const ability_node *node, modifier *change)
{
    change->new_health = not_below_zero(run, node);
}

const ability_word modifier_set_health = {
    .name = "set_health",
    .sort = SORT_MODIFIER,
    .takes = {SORT_AMOUNT},
    .meaning = "Its Health is A.",
    .modify = set_health,
};

static void set_cost(board_run *run, const ability_node *node, modifier *change)
{
    change->new_cost = not_below_zero(run, node);
}

const ability_word modifier_set_cost = {
    .name = "set_cost",
    .sort = SORT_MODIFIER,
    .takes = {SORT_AMOUNT},
    .meaning = "It costs A.",
    .modify = set_cost,
};

static void least_cost(board_run *run, const ability_node *node, modifier *change)
{
    change->least_cost = not_below_zero(run, node);
}

const ability_word modifier_least_cost = {
    .name = "least_cost",
    .sort = SORT_MODIFIER,
    .takes = {SORT_AMOUNT},
    .meaning = "In an aura: it costs at least A, after all discounts.",
    .modify = least_cost,
};

static void spell_damage(board_run *run, const ability_node *node, modifier *change)
{
    change->spell_damage += run_amount(run, node->parts[0]);
}

const ability_word modifier_spell_damage = {
    .name = "spell_damage",
    .sort = SORT_MODIFIER,
    .takes = {SORT_AMOUNT},
    .meaning = "Spell Damage +A.",
    .modify = spell_damage,
};
