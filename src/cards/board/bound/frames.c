/* What is left of a move that chance has stopped. A frame that is not known here leaves no bound.
 */
#include "cards/board/bound/items.h"
#include "cards/board/play.h"

static const tally one_draw = {.once.of[YIELD_DRAWS] = 1, .flags = MAY_FETCH | MAY_DRAW_ANY};
static const tally one_enemy_draw = {.once.of[YIELD_ENEMY_DRAWS] = 1};
static const tally one_missile = {.once.of[YIELD_DAMAGE] = 1, .flags = MAY_CLEAR_TAUNTS};

static void add_text(turn_reach *reach, const tally *text, int32_t copies)
{
    items_add_in_force(reach, text, summary_of(reach->summaries, &blank_card, false), copies,
                       YIELD_ONE_ATTACK);
}

static bool add_play(turn_reach *reach, const board_frame *frame)
{
    enum { MAY_BE_GIVEN = KEYWORD_ECHO | KEYWORD_CASTS_TWICE | KEYWORD_MAGNETIC };
    const entity *played = &reach->state->entities[frame->self];
    uint32_t type = frame->card->printed->type;
    if (frame->step <= PLAY_PHASE_EFFECT) {
        const card_summary *summary = summary_of(reach->summaries, frame->card, false);
        items_add_in_force(reach, summary->played, summary, 1, YIELD_ONE_ATTACK);
        /* Only a spell is still as its card was: a minion has been in play for a while. */
        return type == LABEL_SPELL && !(entity_keywords(played) & MAY_BE_GIVEN) &&
               played->spell_damage == 0;
    }
    if (type == LABEL_SPELL) {
        /* Its own triggers, such as Overkill, can fire for as long as it is being played. */
        const card_summary *summary = summary_of(reach->summaries, frame->card, true);
        items_add_in_force(reach, summary->in_play[YOU], summary, 1, YIELD_ONE_ATTACK);
    }
    if (frame->step <= PLAY_PHASE_FINISH) {
        yield_gain(&reach->given,
                   type == LABEL_SPELL    ? YIELD_SPELLS_PLAYED
                   : type == LABEL_MINION ? YIELD_MINIONS_PLAYED
                                          : YIELD_OTHERS_PLAYED,
                   1);
        yield_gain(&reach->given, YIELD_SUMMONS, type == LABEL_MINION);
    }
    return !(entity_keywords(played) & KEYWORD_CASTS_TWICE);
}

static bool add_frame(turn_reach *reach, const board_frame *frame)
{
    const entity *self = &reach->state->entities[frame->self];
    switch (frame->node->number) {
    case STEP_PLAY:
        return frame->step > 0 && add_play(reach, frame);
    case STEP_USE:
        yield_gain(&reach->given, YIELD_POWERS_USED, 1);
        return frame->step > 0;
    case STEP_DRAW:
        add_text(reach, frame->side == YOU ? &one_draw : &one_enemy_draw, 1);
        return true;
    case STEP_AFTER_SUMMON:
        yield_gain(&reach->given, YIELD_SUMMONS, 1);
        return true;
    case STEP_DEATHS:
    case STEP_END:
        return true;
    default:
        break;
    }
    if (!frame->node->owner) {
        return false;
    }
    if (frame->step > 0 && node_is(frame->node, "missiles")) {
        add_text(reach, &one_missile, capped(frame->left));
        return true;
    }
    add_text(reach, summary_of_action(reach->summaries, frame->node, frame->side, self), 1);
    /* A spell that is being played may have Spell Damage of its own. */
    return self->zone == IN_PLAY || self->spell_damage == 0;
}

void items_add_frames(turn_reach *reach)
{
    for (uint32_t i = 0; i < reach->state->frame_count; i++) {
        reach->flags |= add_frame(reach, &reach->state->frames[i]) ? 0 : MAY_DO_ANYTHING;
    }
}
