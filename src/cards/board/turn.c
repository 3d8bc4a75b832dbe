/* The end of your turn and the start of the enemy's, up to their first move. */
#include "cards/board/events.h"
#include "cards/board/phases.h"
#include "cards/board/play.h"
#include "cards/board/zones.h"

static bool both_alive(const board_run *run)
{
    return !run->state->sides[YOU].dead && !run->state->sides[ENEMY].dead;
}

static bool end_your_turn(board_run *run)
{
    events_raise(run, EVENT_TURN_END, YOU, NO_SLOT, 0);
    return true;
}

/* A Frozen character thaws once it has missed an attack. */
static void thaw(entity *one)
{
    uint32_t keywords = entity_keywords(one);
    bool was_awake = !(one->marks & MARK_ASLEEP) || (keywords & (KEYWORD_CHARGE | KEYWORD_RUSH));
    if (one->side == YOU && was_awake && one->attacks < (keywords & KEYWORD_WINDFURY ? 2 : 1)) {
        one->keywords &= ~(uint32_t)KEYWORD_FROZEN;
    }
}

static bool let_the_turn_expire(board_run *run)
{
    board_state *state = run->state;
    if (!both_alive(run)) {
        return false;
    }
    FOR_EACH_SLOT(slot, state->used)
    {
        entity *one = &state->entities[slot];
        one->brief_keywords = 0;
        one->brief_attack = one->brief_cost = 0;
        one->marks &= ~MARK_THIS_TURN;
        if (one->zone == IN_HAND && (one->keywords & KEYWORD_TEMPORARY)) {
            /* An Echo copy fades, and is not discarded. */
            if (one->keywords & KEYWORD_ECHO) {
                board_set_zone(state, slot, SET_ASIDE);
            } else {
                zones_discard(run, slot);
            }
        } else if (one->zone == ATTACHED && one->card->ends_with_turn) {
            board_set_zone(state, slot, SET_ASIDE);
        } else if (one->zone == IN_PLAY && (one->marks & MARK_BORROWED)) {
            zones_take_control(run, slot, !one->side);
        } else if (one->zone == IN_PLAY) {
            thaw(one);
        }
    }
    run->changed = true;
    return true;
}

static bool start_their_turn(board_run *run)
{
    board_state *state = run->state;
    if (!both_alive(run)) {
        return false;
    }
    state->active = ENEMY;
    run->changed = true;
    events_raise(run, EVENT_TURN_START, ENEMY, NO_SLOT, 0);
    FOR_EACH_SLOT(slot, board_side_of(state, ENEMY, state->zones[IN_PLAY]))
    {
        entity *one = &state->entities[slot];
        one->marks &= entity_type(one) == LABEL_MINION ? ~MARK_ASLEEP : ~0;
        if ((one->keywords & KEYWORD_DORMANT) && one->dormant_turns > 0 &&
            --one->dormant_turns == 0) {
            zones_awaken(run, slot);
        }
    }
    return true;
}

static bool let_them_draw(board_run *run)
{
    if (both_alive(run)) {
        zones_draw(run, ENEMY, NULL);
    }
    return true;
}

static bool hand_over(board_run *run)
{
    if (both_alive(run)) {
        run->state->result = RESULT_OVER;
    }
    return true;
}

static void end(board_run *run, const operands *given)
{
    static phase *const phases[] = {end_your_turn, let_the_turn_expire, start_their_turn,
                                    let_them_draw, hand_over,           NULL};
    (void)given;
    phases_run(run, phases);
}

RULES_STEP(end_step, STEP_END, "end", end);
