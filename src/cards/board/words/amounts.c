/* Whole numbers. A result past the largest stat cuts the line off. */
#include "cards/board/run.h"

static int32_t number(board_run *run, const ability_node *node)
{
    (void)run;
    return node->value;
}

const ability_word amount_number = {
    .name = "number",
    .sort = SORT_AMOUNT,
    .measure = number,
};

static int32_t negative(board_run *run, const ability_node *node)
{
    return -run_amount(run, node->parts[0]);
}

const ability_word amount_negative = {
    .name = "negative",
    .sort = SORT_AMOUNT,
    .takes = {SORT_AMOUNT},
    .measure = negative,
};

static int32_t sum(board_run *run, const ability_node *node)
{
    int32_t total = 0;
    for (uint32_t i = 0; i < node->count; i++) {
        total = board_stat(run->state, total + run_amount(run, node->parts[i]));
    }
    return total;
}

const ability_word amount_sum = {
    .name = "sum",
    .sort = SORT_AMOUNT,
    .takes = {SORT_AMOUNT | PART_REPEATED},
    .measure = sum,
};

static int32_t product(board_run *run, const ability_node *node)
{
    int32_t total = 1;
    for (uint32_t i = 0; i < node->count; i++) {
        total = board_stat(run->state, (int64_t)total * run_amount(run, node->parts[i]));
    }
    return total;
}

const ability_word amount_product = {
    .name = "product",
    .sort = SORT_AMOUNT,
    .takes = {SORT_AMOUNT | PART_REPEATED},
    .measure = product,
};

static int32_t quotient(board_run *run, const ability_node *node)
{
    int32_t dividend = run_amount(run, node->parts[0]);
    int32_t divisor = run_amount(run, node->parts[1]);
    return divisor != 0 ? dividend / divisor : 0;
}

const ability_word amount_quotient = {
    .name = "quotient",
    .sort = SORT_AMOUNT,
    .takes = {SORT_AMOUNT, SORT_AMOUNT},
    .meaning = "A divided by B, rounded towards 0.",
    .measure = quotient,
};

static int32_t least(board_run *run, const ability_node *node)
{
    int32_t first = run_amount(run, node->parts[0]);
    int32_t second = run_amount(run, node->parts[1]);
    return first < second ? first : second;
}

const ability_word amount_min = {
    .name = "min",
    .sort = SORT_AMOUNT,
    .takes = {SORT_AMOUNT, SORT_AMOUNT},
    .meaning = "The smaller of A and B.",
    .measure = least,
};

static int32_t most(board_run *run, const ability_node *node)
{
    int32_t first = run_amount(run, node->parts[0]);
    int32_t second = run_amount(run, node->parts[1]);
    return first > second ? first : second;
}

const ability_word amount_max = {
    .name = "max",
    .sort = SORT_AMOUNT,
    .takes = {SORT_AMOUNT, SORT_AMOUNT},
    .meaning = "The larger of A and B.",
    .measure = most,
};

static int32_t between(board_run *run, const ability_node *node)
{
    int32_t low = run_amount(run, node->parts[0]);
    return run_roll(run, low, run_amount(run, node->parts[1]));
}

const ability_word amount_between = {
    .name = "between",
    .sort = SORT_AMOUNT,
    .takes = {SORT_AMOUNT, SORT_AMOUNT},
    .meaning = "A random number from A to B.",
    .traits = TRAIT_CHANCE,
    .measure = between,
};

static int32_t depending(board_run *run, const ability_node *node)
{
    return run_amount(run, node->parts[run_holds(run, node->parts[0]) ? 1 : 2]);
}

const ability_word amount_if = {
    .name = "if",
    .sort = SORT_AMOUNT,
    .takes = {SORT_CONDITION, SORT_AMOUNT, SORT_AMOUNT},
    .meaning = "B if A holds, and otherwise C.",
    .measure = depending,
};

static int32_t count(board_run *run, const ability_node *node)
{
    return board_count(run->state, run_select(run, node->parts[0]));
}

const ability_word amount_count = {
    .name = "count",
    .sort = SORT_AMOUNT,
    .takes = {SORT_SELECTOR},
    .meaning = "How many A there are.",
    .measure = count,
};

typedef int32_t stat_reader(const board_state *state, uint32_t slot);

static int32_t total_of(board_run *run, const ability_node *node, stat_reader *read)
{
    int64_t total = 0;
    FOR_EACH_SLOT(slot, run_select(run, node->parts[0]))
    {
        total += (int64_t)run_entity(run, slot)->copies * read(run->state, slot);
    }
    return board_stat(run->state, total);
}

static int32_t attack(board_run *run, const ability_node *node)
{
    return total_of(run, node, board_attack_of);
}

const ability_word amount_attack = {
    .name = "attack",
    .sort = SORT_AMOUNT,
    .takes = {SORT_SELECTOR},
    .meaning = "The Attack of A, added up.",
    .measure = attack,
};

static int32_t health_of(const board_state *state, uint32_t slot)
{
    int32_t left = entity_health(&state->entities[slot]);
    return left > 0 ? left : 0;
}

static int32_t health(board_run *run, const ability_node *node)
{
    return total_of(run, node, health_of);
}

const ability_word amount_health = {
    .name = "health",
    .sort = SORT_AMOUNT,
    .takes = {SORT_SELECTOR},
    .meaning = "The Health, or Durability, that A have left.",
    .measure = health,
};

static int32_t max_health_of(const board_state *state, uint32_t slot)
{
    return entity_max_health(&state->entities[slot]);
}

static int32_t max_health(board_run *run, const ability_node *node)
{
    return total_of(run, node, max_health_of);
}

const ability_word amount_max_health = {
    .name = "max_health",
    .sort = SORT_AMOUNT,
    .takes = {SORT_SELECTOR},
    .meaning = "The full Health of A.",
    .measure = max_health,
};

static int32_t cost_of(const board_state *state, uint32_t slot)
{
    return entity_cost(&state->entities[slot]);
}

static int32_t cost(board_run *run, const ability_node *node)
{
    return total_of(run, node, cost_of);
}

const ability_word amount_cost = {
    .name = "cost",
    .sort = SORT_AMOUNT,
    .takes = {SORT_SELECTOR},
    .meaning = "The Cost of A.",
    .measure = cost,
};

static int32_t armor_of(const board_state *state, uint32_t slot)
{
    return slot <= ENEMY ? state->sides[slot].armor : 0;
}

static int32_t armor(board_run *run, const ability_node *node)
{
    return total_of(run, node, armor_of);
}

const ability_word amount_armor = {
    .name = "armor",
    .sort = SORT_AMOUNT,
    .takes = {SORT_SELECTOR},
    .meaning = "The Armor of the heroes A.",
    .measure = armor,
};

static int32_t hand_size(board_run *run, const ability_node *node)
{
    return node->count > 0 ? total_of(run, node, board_hand_size)
                           : board_hand_size(run->state, run->frame.side);
}

const ability_word amount_hand_size = {
    .name = "hand_size",
    .sort = SORT_AMOUNT,
    .takes = {SORT_SELECTOR | PART_OPTIONAL},
    .meaning = "The number of cards in the hand of hero A, or of the controller.",
    .traits = TRAIT_READS_HAND,
    .measure = hand_size,
};

static int32_t deck_size(board_run *run, const ability_node *node)
{
    return node->count > 0 ? total_of(run, node, board_deck_size)
                           : board_deck_size(run->state, run->frame.side);
}

const ability_word amount_deck_size = {
    .name = "deck_size",
    .sort = SORT_AMOUNT,
    .takes = {SORT_SELECTOR | PART_OPTIONAL},
    .meaning = "The number of cards in the deck of hero A, or of the controller.",
    .traits = TRAIT_READS_DECK,
    .measure = deck_size,
};

static int32_t that(board_run *run, const ability_node *node)
{
    (void)node;
    return run->frame.that;
}

const ability_word amount_that = {
    .name = "that",
    .sort = SORT_AMOUNT,
    .meaning = "The event's amount, or what `let` worked out.",
    .measure = that,
};

static int32_t memory_of(const board_state *state, uint32_t slot)
{
    return state->entities[slot].memory;
}

static int32_t memory(board_run *run, const ability_node *node)
{
    return node->count > 0 ? total_of(run, node, memory_of)
                           : memory_of(run->state, run->frame.origin);
}

const ability_word amount_memory = {
    .name = "memory",
    .sort = SORT_AMOUNT,
    .takes = {SORT_SELECTOR | PART_OPTIONAL},
    .meaning = "The number that A, or this card, remembers. An enchantment starts with `that`, and "
               "a card with 0.",
    .traits = TRAIT_READS_MEMORY,
    .measure = memory,
};

static int32_t progress(board_run *run, const ability_node *node)
{
    (void)node;
    return run_entity(run, run->frame.origin)->progress;
}

const ability_word amount_progress = {
    .name = "progress",
    .sort = SORT_AMOUNT,
    .meaning = "How far `advance` has brought this card.",
    .measure = progress,
};

static int32_t counter(board_run *run, const ability_node *node)
{
    return run_side(run)->counters[node->value];
}

const ability_word amount_counter = {
    .name = "counter",
    .sort = SORT_AMOUNT,
    .takes = {SORT_NAME},
    .meaning = "The controller's counter of that name.",
    .traits = TRAIT_READS_COUNTERS,
    .measure = counter,
    .names = board_counter_names,
};

static int32_t mana(board_run *run, const ability_node *node)
{
    (void)node;
    return run_side(run)->mana;
}

const ability_word amount_mana = {
    .name = "mana",
    .sort = SORT_AMOUNT,
    .meaning = "The mana that the controller has left.",
    .traits = TRAIT_READS_MANA,
    .measure = mana,
};

static int32_t crystals(board_run *run, const ability_node *node)
{
    (void)node;
    run->blind |= run->frame.side == ENEMY;
    return run_side(run)->crystals;
}

const ability_word amount_crystals = {
    .name = "crystals",
    .sort = SORT_AMOUNT,
    .meaning = "The controller's Mana Crystals.",
    .traits = TRAIT_READS_MANA,
    .measure = crystals,
};

static int32_t max_mana(board_run *run, const ability_node *node)
{
    (void)node;
    return run_side(run)->max_mana;
}

const ability_word amount_max_mana = {
    .name = "max_mana",
    .sort = SORT_AMOUNT,
    .meaning = "The most mana that the controller can have.",
    .measure = max_mana,
};

static int32_t overload(board_run *run, const ability_node *node)
{
    (void)node;
    return run_side(run)->overload;
}

const ability_word amount_overload = {
    .name = "overload",
    .sort = SORT_AMOUNT,
    .meaning = "The controller's crystals that are locked or owed.",
    .traits = TRAIT_READS_MANA,
    .measure = overload,
};

static int32_t spell_damage(board_run *run, const ability_node *node)
{
    (void)node;
    return board_spell_damage(run->state, run->frame.side);
}

const ability_word amount_spell_damage = {
    .name = "spell_damage",
    .sort = SORT_AMOUNT,
    .meaning = "The controller's Spell Damage.",
    .measure = spell_damage,
};

static int32_t fatigue(board_run *run, const ability_node *node)
{
    (void)node;
    return run_side(run)->fatigue;
}

const ability_word amount_fatigue = {
    .name = "fatigue",
    .sort = SORT_AMOUNT,
    .meaning = "The damage of the controller's next fatigue.",
    .traits = TRAIT_READS_DECK,
    .measure = fatigue,
};
