/* The interpreter: takes frames off the stack, and runs each as one step. */
#include "cards/board/run.h"

#include "cards/board/auras.h"
#include "cards/board/events.h"

void run_init(board_run *run, const board_game *game, board_state *state)
{
    run->game = game;
    run->state = state;
    run->wait = NULL;
    frame_init(&run->frame, state, YOU);
    run->base = state->frame_count;
    run->answers_used = 0;
    run->waiting = run->testing = run->blind = run->changed = false;
    run->made = (entity_set){{0}};
    run->split_count = 0;
}

void run_undo(board_run *run)
{
    FOR_EACH_SLOT(slot, run->made)
    {
        board_forget(run->state, slot);
    }
    while (run->split_count > 0) {
        run_entity(run, run->splits[--run->split_count])->copies++;
    }
    run->made = (entity_set){{0}};
}

board_frame *run_then(board_run *run, const ability_node *action)
{
    return run_then_as(run, run->frame, action);
}

void run_then_for(board_run *run, const ability_node *action, uint32_t it)
{
    run_then(run, action)->it = (uint8_t)it;
}

board_frame *run_again(board_run *run)
{
    board_frame *scheduled = run_then(run, run->frame.node);
    scheduled->step = run->frame.step + 1;
    scheduled->left = run->frame.left;
    scheduled->flags = run->frame.flags & FRAME_FORCED;
    return scheduled;
}

void run_meet_unknown(board_run *run, const printed_card *card)
{
    board_state *state = run->state;
    if (run->waiting || !run->wait) {
        return;
    }
    state->unknown_card = state->unknown_card ? state->unknown_card : card;
    if (run->game->stops_at_unknown && state->result == RESULT_OPEN) {
        state->result = RESULT_UNKNOWN;
    }
}

/* False if the action happens no times at all. */
static bool read_operands(board_run *run, operands *given)
{
    const ability_node *node = run->frame.node;
    if (node->count == 0) {
        return true;
    }
    const uint8_t *takes = node->word->takes;
    takes += (takes[0] & SORT_BITS) == SORT_NAME;
    uint32_t count = node->count < WORD_MOST_PARTS ? node->count : WORD_MOST_PARTS;
    for (uint32_t i = 0; i < count && !(takes[i] & PART_REPEATED); i++) {
        if ((takes[i] & PART_TIMES) && run->frame.left == 0) {
            int32_t times = run_amount(run, node->parts[i]);
            if (times <= 0) {
                return false;
            }
            run->frame.left = (uint16_t)board_stat(run->state, times);
        }
    }
    for (uint32_t i = 0; i < count && !(takes[i] & PART_REPEATED); i++) {
        uint32_t kind = takes[i] & ~(uint32_t)PART_OPTIONAL;
        if (kind == SORT_SELECTOR) {
            given->sets[i] = run_select(run, node->parts[i]);
        } else if (kind == SORT_AMOUNT || kind == SORT_CONDITION) {
            given->amounts[i] = run_amount(run, node->parts[i]);
        } else if (kind == SORT_MODIFIER) {
            given->change = run_modifier(run, node->parts[i]);
        }
    }
    return true;
}

/* A trigger needs its card still in force, and a Secret a target that is still there. */
static bool trigger_stands(board_run *run)
{
    const board_frame *frame = &run->frame;
    if (!(whereabouts_of(run->state, frame->origin) & ~(uint32_t)WHILE_ANYWHERE)) {
        return false;
    }
    return !(frame->flags & FRAME_SECRET) || !(run_entity(run, frame->it)->marks & MARK_COUNTERED);
}

static void reverse_scheduled(board_run *run)
{
    board_frame *frames = run->state->frames;
    for (uint32_t low = run->base, high = run->state->frame_count; low + 1 < high; low++, high--) {
        board_frame swapped = frames[low];
        frames[low] = frames[high - 1];
        frames[high - 1] = swapped;
    }
}

static void take_step(board_run *run)
{
    board_state *state = run->state;
    const board_frame waiting = state->frames[--state->frame_count];
    const ability_word *word = waiting.node->word;
    run->frame = waiting;
    run->base = state->frame_count;
    run->answers_used = run->split_count = 0;
    run->made = (entity_set){{0}};
    run->blind = false;
    operands given;
    bool happens =
        (!(waiting.flags & FRAME_TRIGGERED) || trigger_stands(run)) && read_operands(run, &given);
    if (happens && !run->waiting) {
        word->act(run, &given);
    }
    if (run->waiting) {
        run_undo(run);
        state->frame_count = (uint16_t)run->base;
        state->frames[state->frame_count++] = waiting;
        return;
    }
    /* A Secret whose whole action is an `if` that failed has not gone off. */
    if (happens && (waiting.flags & FRAME_SECRET) &&
        (run_has_scheduled(run) || !node_is(waiting.node, "if"))) {
        board_set_zone(state, waiting.origin, SET_ASIDE);
    }
    if (run->blind && !(word->traits & TRAIT_BLIND_SAFE)) {
        /* A step of the rules reads the text of the card that it is for. */
        const printed_card *owner = waiting.node->owner;
        run_meet_unknown(run, owner ? owner : run_entity(run, waiting.self)->card->printed);
    }
    if (run->frame.left > 1) {
        run_again(run)->left--;
    }
    while (state->answer_count > 0) {
        state->answers[--state->answer_count] = 0;
    }
    reverse_scheduled(run);
    run->changed |= waiting.node->owner && !(word->traits & TRAIT_ONLY_SCHEDULES);
    auras_update_if_changed(run);
}

bool board_advance(const board_game *game, board_state *state, board_wait *wait)
{
    board_run run;
    run_init(&run, game, state);
    run.wait = wait;
    while (state->frame_count > 0 && state->result == RESULT_OPEN) {
        take_step(&run);
        if (run.waiting) {
            return state->result == RESULT_OPEN;
        }
        if (++state->steps > BOARD_MOST_STEPS) {
            state->result = RESULT_CUT_OFF;
        }
    }
    state->frame_count = 0;
    if (state->result == RESULT_OPEN && (state->sides[YOU].dead || state->sides[ENEMY].dead)) {
        state->result = state->sides[YOU].dead ? RESULT_LOSS : RESULT_WIN;
    }
    board_tidy(state);
    return false;
}

void board_refresh(const board_game *game, board_state *state)
{
    board_run run;
    run_init(&run, game, state);
    run.changed = true;
    auras_update_if_changed(&run);
}
