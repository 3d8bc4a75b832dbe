/* What a word of the notation can call while the rules run it.
 *
 * An action is one step. It asks for all its chance first, and changes nothing until it has it.
 * Where an answer is missing, the step is abandoned, and runs again from its start once chance has
 * spoken; only the entities that it made need undoing. The interpreter reads an action's selectors
 * and amounts before it calls `act`, so most actions never see this. One that reads a PART_LAZY
 * part, or rolls for itself, must return if run_waits(). */
#ifndef OUTS_CARDS_BOARD_RUN_H
#define OUTS_CARDS_BOARD_RUN_H

#include "cards/board/rules.h"

typedef struct board_run {
    const board_game *game;
    board_state *state;
    board_wait *wait;  /* NULL where chance has no say, as in an aura */
    board_frame frame; /* the one that runs, already off the stack */
    uint32_t base;     /* the frames from here up are those that this step has scheduled */
    uint32_t answers_used;
    bool waiting;
    bool testing; /* it asks whether one entity fits a selector, wherever that entity is */
    bool blind;   /* it looked at the enemy's hidden cards */
    bool changed; /* since the auras were last updated */
    entity_set made;
    uint32_t split_count;
    uint8_t splits[MOST_ENTITIES]; /* the piles that gave a card to `made` */
    board_frame spare;
} board_run;

/* What an enchantment or an aura does to a card. */
typedef struct modifier {
    int32_t attack;
    int32_t health;
    int32_t cost;
    int32_t cost_floor; /* `cost` lowers no price past this */
    int32_t least_cost;
    int32_t spell_damage;
    int32_t new_attack; /* these three are -1 where they are not set */
    int32_t new_health;
    int32_t new_cost;
    uint32_t keywords;
    uint32_t lost_keywords;
} modifier;

/* A modifier that changes only the given fields, as in MODIFIER(.attack = 2). */
#define MODIFIER(...) ((modifier){.new_attack = -1, .new_health = -1, .new_cost = -1, __VA_ARGS__})

/* An action's selectors and amounts, by their places among its parts, and its modifier. */
typedef struct operands {
    entity_set sets[WORD_MOST_PARTS];
    int32_t amounts[WORD_MOST_PARTS];
    modifier change;
} operands;

/* A run that can ask no chance, for reading conditions and selectors as `slot`'s controller. */
void run_init(board_run *run, const board_game *game, board_state *state);

/* Takes back the entities that the run has made. */
void run_undo(board_run *run);

/* The context of an ability of `origin`, with no node. It is written in place, as in entity_init.
 */
static inline void frame_init(board_frame *frame, const board_state *state, uint32_t origin)
{
    const entity *one = &state->entities[origin];
    uint32_t self = one->zone == ATTACHED ? one->host : origin;
    *frame = (board_frame){0};
    frame->self = (uint8_t)self;
    frame->origin = (uint8_t)origin;
    frame->target = frame->it = frame->source = NO_SLOT;
    frame->side = state->entities[self].side;
}

static inline board_frame frame_of(const board_state *state, uint32_t origin)
{
    board_frame frame;
    frame_init(&frame, state, origin);
    return frame;
}

static inline bool run_waits(const board_run *run)
{
    return run->waiting;
}

static inline entity *run_entity(const board_run *run, uint32_t slot)
{
    return &run->state->entities[slot];
}

static inline board_side *run_side(const board_run *run)
{
    return &run->state->sides[run->frame.side];
}

static inline const ability_node *run_part(const board_run *run, uint32_t place)
{
    return node_part(run->frame.node, place);
}

/* Reading parts. */

entity_set run_select(board_run *run, const ability_node *selector);
bool run_fits(board_run *run, const ability_node *selector, uint32_t slot);
modifier run_modifier(board_run *run, const ability_node *node);

/* Narrows by a word that has only `fits`. */
void run_keep_fitting(board_run *run, const ability_node *selector, entity_set *among);

static inline void run_narrow(board_run *run, const ability_node *selector, entity_set *among)
{
    (selector->word->narrow ? selector->word->narrow : run_keep_fitting)(run, selector, among);
}

static inline int32_t run_amount(board_run *run, const ability_node *amount)
{
    return amount->word->measure(run, amount);
}

/* An absent condition holds. */
static inline bool run_holds(board_run *run, const ability_node *condition)
{
    return !condition || condition->word->measure(run, condition) != 0;
}

/* Chance. While the run waits, each gives the first branch. */

/* A number from `least` to `most`, each as likely. */
int32_t run_roll(board_run *run, int32_t least, int32_t most);

/* Likewise from 0 and below `count`, with words for each. */
uint32_t run_roll_told(board_run *run, uint32_t count, roll_words words);

/* One of the set, a pile weighing its copies; NO_SLOT if it is empty. */
uint32_t run_draw_lot(board_run *run, entity_set among);

/* The player's choice among `shown` different cards of the set; NO_SLOT if it is empty. */
uint32_t run_offer(board_run *run, entity_set among, uint32_t shown);

/* The same two for a pool, where a `shown` of 0 leaves it to chance. The card is made. */
uint32_t run_from_pool(board_run *run, card_row pool, uint32_t shown);

/* New entities, set aside, for the controller. They are undone if the step has to wait. */

uint32_t run_make(board_run *run, const board_card *card);
uint32_t run_make_index(board_run *run, uint32_t index);
uint32_t run_copy(board_run *run, uint32_t slot);

/* One card of a pile, as an entity of its own in the same zone. */
uint32_t run_split(board_run *run, uint32_t slot);

/* Lists up to `most` cards of the set, in order, each as an entity that can be moved: piles are
 * split, and the dead and history give new cards. Returns how many. */
uint32_t run_gather(board_run *run, entity_set cards, uint32_t most, uint8_t slots[MOST_ENTITIES]);

/* Scheduling. What a step schedules, triggers included, runs after it, in the order of the calls.
 * Each returns the new frame, a copy of the running one, to be adjusted. A NULL action is none. */

board_frame *run_then(board_run *run, const ability_node *action);
static inline board_frame *run_then_as(board_run *run, board_frame context,
                                       const ability_node *action)
{
    board_state *state = run->state;
    if (action && state->frame_count == BOARD_MOST_FRAMES) {
        state->result = RESULT_CUT_OFF;
    }
    if (!action || state->frame_count == BOARD_MOST_FRAMES) {
        return &run->spare;
    }
    board_frame *scheduled = &state->frames[state->frame_count++];
    *scheduled = context;
    scheduled->node = action;
    scheduled->step = scheduled->left = 0;
    scheduled->flags = 0;
    return scheduled;
}

/* With `it` as the given entity. */
void run_then_for(board_run *run, const ability_node *action, uint32_t it);

/* The running action once more, with the next `step`. */
board_frame *run_again(board_run *run);

static inline bool run_has_scheduled(const board_run *run)
{
    return run->state->frame_count > run->base;
}

/* Text of `card` that is not modelled has come into force. */
void run_meet_unknown(board_run *run, const printed_card *card);

/* A step of the rules themselves, as a node that frames can hold. */
#define RULES_STEP(node_name, node_number, words, function)                                        \
    const ability_node node_name = {                                                               \
        .word = &(const ability_word){.name = (words), .sort = SORT_ACTION, .act = (function)},    \
        .number = (node_number)}

/* Their numbers, which are below those of any card's nodes. */
enum {
    STEP_PLAY = 1,
    STEP_ATTACK,
    STEP_USE,
    STEP_TRADE,
    STEP_FORGE,
    STEP_END,
    STEP_DEATHS,
    STEP_REBORN,
    STEP_DRAW,
    STEP_CAST,
    STEP_AFTER_SUMMON,
    STEP_AFTER_ATTACK
};

#endif
