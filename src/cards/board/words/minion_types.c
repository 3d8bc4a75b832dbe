/* "For each minion of a different type": a minion of several types stands for just one of them, so
 * the count is that of the largest matching of minions to types. */
#include "cards/board/run.h"

enum { TYPES = LABEL_LAST_TRIBE - LABEL_FIRST_TRIBE + 1 };

typedef struct type_matching {
    const board_state *state;
    uint8_t holders[TYPES]; /* the slot that stands for each type, or NO_SLOT */
    uint32_t tried;         /* a bit for each type */
} type_matching;

static bool find_a_type(type_matching *matching, uint32_t slot)
{
    for (uint32_t type = 0; type < TYPES; type++) {
        if (!((matching->tried >> type) & 1) &&
            entity_has_label(&matching->state->entities[slot], LABEL_FIRST_TRIBE + type)) {
            matching->tried |= 1U << type;
            if (matching->holders[type] == NO_SLOT ||
                find_a_type(matching, matching->holders[type])) {
                matching->holders[type] = (uint8_t)slot;
                return true;
            }
        }
    }
    return false;
}

static int32_t different_types(board_run *run, const ability_node *node)
{
    type_matching matching = {.state = run->state};
    for (uint32_t type = 0; type < TYPES; type++) {
        matching.holders[type] = NO_SLOT;
    }
    int32_t count = 0;
    FOR_EACH_SLOT(slot, run_select(run, node->parts[0]))
    {
        for (uint32_t left = run_entity(run, slot)->copies; left > 0; left--) {
            matching.tried = 0;
            count += find_a_type(&matching, slot);
        }
    }
    return count;
}

const ability_word amount_different_types = {
    .name = "different_types",
    .sort = SORT_AMOUNT,
    .takes = {SORT_SELECTOR},
    .meaning = "The most minions of A that can each stand for a different minion type.",
    .measure = different_types,
};

static bool has_a_type(board_run *run, const ability_node *node, const entity *one)
{
    (void)run;
    (void)node;
    bool found = false;
    for (uint32_t label = LABEL_FIRST_TRIBE; label <= LABEL_LAST_TRIBE && !found; label++) {
        found = entity_has_label(one, label);
    }
    return found;
}

const ability_word selector_typed = {
    .name = "typed",
    .sort = SORT_SELECTOR,
    .meaning = "Those that have a minion type.",
    .fits = has_a_type,
};
