#include "cards/board/zones.h"

static int32_t all_hold(board_run *run, const ability_node *node)
{
    uint32_t held = 0;
    while (held < node->count && run_holds(run, node->parts[held])) {
        held++;
    }
    return held == node->count;
}

const ability_word condition_and = {
    .name = "and",
    .sort = SORT_CONDITION,
    .takes = {SORT_CONDITION | PART_REPEATED},
    .measure = all_hold,
};

static int32_t one_holds(board_run *run, const ability_node *node)
{
    uint32_t failed = 0;
    while (failed < node->count && !run_holds(run, node->parts[failed])) {
        failed++;
    }
    return failed < node->count;
}

const ability_word condition_or = {
    .name = "or",
    .sort = SORT_CONDITION,
    .takes = {SORT_CONDITION | PART_REPEATED},
    .measure = one_holds,
};

static int32_t fails(board_run *run, const ability_node *node)
{
    return !run_holds(run, node->parts[0]);
}

const ability_word condition_not = {
    .name = "not",
    .sort = SORT_CONDITION,
    .takes = {SORT_CONDITION},
    .meaning = "A does not hold.",
    .measure = fails,
};

static int32_t compare(board_run *run, const ability_node *node)
{
    int32_t left = run_amount(run, node->parts[0]);
    return comparison_holds(node->value, left, run_amount(run, node->parts[1]));
}

const ability_word condition_compare = {
    .name = "compare",
    .sort = SORT_CONDITION,
    .takes = {SORT_AMOUNT, SORT_AMOUNT},
    .measure = compare,
};

static int32_t any(board_run *run, const ability_node *node)
{
    return board_count(run->state, run_select(run, node->parts[0])) > 0;
}

const ability_word condition_any = {
    .name = "any",
    .sort = SORT_CONDITION,
    .takes = {SORT_SELECTOR},
    .meaning = "There is at least one A.",
    .measure = any,
};

static int32_t combo(board_run *run, const ability_node *node)
{
    (void)node;
    return run_side(run)->counters[COUNTER_PLAYED] > 0;
}

const ability_word condition_combo = {
    .name = "combo",
    .sort = SORT_CONDITION,
    .meaning = "Another card was played earlier this turn.",
    .traits = TRAIT_READS_COUNTERS,
    .measure = combo,
};

static int32_t outcast(board_run *run, const ability_node *node)
{
    (void)node;
    const board_state *state = run->state;
    int32_t place = board_place_in_hand(state, run->frame.self);
    return place >= 0 ? place == 0 || place == state->hand_count - 1
                      : (run_entity(run, run->frame.self)->marks & MARK_OUTCAST) != 0;
}

const ability_word condition_outcast = {
    .name = "outcast",
    .sort = SORT_CONDITION,
    .meaning = "The card is, or was played from, an end of the hand.",
    .traits = TRAIT_READS_HAND | TRAIT_READS_HAND_ORDER,
    .measure = outcast,
};

static int32_t finale(board_run *run, const ability_node *node)
{
    (void)node;
    const entity *self = run_entity(run, run->frame.self);
    return run_side(run)->mana == (self->zone == IN_HAND ? entity_cost(self) : 0);
}

const ability_word condition_finale = {
    .name = "finale",
    .sort = SORT_CONDITION,
    .meaning = "The card takes, or took, the last of the mana.",
    .traits = TRAIT_READS_MANA,
    .measure = finale,
};

static int32_t quickdraw(board_run *run, const ability_node *node)
{
    (void)node;
    const entity *self = run_entity(run, run->frame.self);
    return (self->marks & (self->zone == IN_HAND ? MARK_THIS_TURN : MARK_QUICKDRAW)) != 0;
}

const ability_word condition_quickdraw = {
    .name = "quickdraw",
    .sort = SORT_CONDITION,
    .meaning = "The card came to the hand this turn.",
    .traits = TRAIT_READS_MARKS,
    .measure = quickdraw,
};

static int32_t kindred(board_run *run, const ability_node *node)
{
    (void)node;
    const entity *self = run_entity(run, run->frame.self);
    bool active = self->marks & MARK_KINDRED;
    FOR_EACH_SLOT(slot, board_side_of(run->state, run->frame.side, run->state->zones[IN_PLAYED]))
    {
        const entity *earlier = run_entity(run, slot);
        for (uint32_t label = LABEL_FIRST_TRIBE;
             (earlier->marks & MARK_LAST_TURN) && label <= LABEL_LAST_SCHOOL; label++) {
            active = active || (entity_has_label(self, label) && entity_has_label(earlier, label));
        }
    }
    return active;
}

const ability_word condition_kindred = {
    .name = "kindred",
    .sort = SORT_CONDITION,
    .meaning = "A card of its minion type or spell school was played last turn.",
    .traits = TRAIT_READS_HISTORY,
    .measure = kindred,
};

static int32_t room(board_run *run, const ability_node *node)
{
    (void)node;
    return zones_has_room(run->state, run->frame.side);
}

const ability_word condition_room = {
    .name = "room",
    .sort = SORT_CONDITION,
    .meaning = "The controller's side of the board is not full.",
    .measure = room,
};

static int32_t your_turn(board_run *run, const ability_node *node)
{
    (void)node;
    return run->state->active == run->frame.side;
}

const ability_word condition_your_turn = {
    .name = "your_turn",
    .sort = SORT_CONDITION,
    .meaning = "It is the controller's turn.",
    .measure = your_turn,
};

/* Blanks are cards that are not known, so they might be alike. */
static int32_t no_duplicates(board_run *run, const ability_node *node)
{
    (void)node;
    entity_set later = run->state->zones[IN_DECK];
    bool unsure = run->frame.side == ENEMY;
    FOR_EACH_SLOT(slot, run->frame.side == YOU ? later : (entity_set){{0}})
    {
        const entity *pile = run_entity(run, slot);
        int32_t copies = 0;
        FOR_EACH_SLOT(other, later)
        {
            copies += printed_same_name(pile->card->printed, run_entity(run, other)->card->printed)
                          ? run_entity(run, other)->copies
                          : 0;
        }
        if (copies > 1 && pile->card != &blank_card) {
            return false;
        }
        unsure |= copies > 1;
    }
    run->blind |= unsure;
    return !unsure;
}

const ability_word condition_no_duplicates = {
    .name = "no_duplicates",
    .sort = SORT_CONDITION,
    .meaning = "No two cards in the controller's deck have the same name.",
    .traits = TRAIT_READS_DECK,
    .measure = no_duplicates,
};
