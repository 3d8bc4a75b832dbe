/* What is left of a move that chance has stopped. */
#include "cards/board/bound/scope.h"

static selection meant_by(const board_state *state, entity_set slots)
{
    static const uint8_t zones[BOARD_ZONE_COUNT] = {
        [IN_PLAY] = FROM_PLAY,         [IN_HAND] = FROM_HAND,      [IN_DECK] = FROM_DECK,
        [IN_GRAVEYARD] = FROM_HISTORY, [IN_PLAYED] = FROM_HISTORY, [IN_DISCARDED] = FROM_HISTORY,
        [SET_ASIDE] = FROM_PLAY,       [JUST_DIED] = FROM_PLAY};
    selection meant = {.among = set_both(slots, state->used)};
    meant.most = yield_part(board_count(state, meant.among));
    FOR_EACH_SLOT(slot, meant.among)
    {
        meant.zones |= zones[state->entities[slot].zone];
    }
    return meant;
}

static yield finish_step(const scope *at, const board_frame *frame)
{
    selection fighters = select_one(characters_in_play(at), FROM_PLAY);
    selection attacker = select_one(prospects_with_heirs(at, at->self->among), FROM_PLAY);
    switch (frame->node->number) {
    case STEP_PLAY:
        return frame->step > 0 && frame->card == prospect_at(at, frame->self)->card
                   ? play_card(at, frame->self, frame->step, at->target)
                   : give_up(at);
    case STEP_USE:
        return frame->step > 0 ? after_use(at, frame->self, frame->step == 1) : give_up(at);
    case STEP_ATTACK:
        attacker.among = set_both(attacker.among, fighters.among);
        fighters.among = set_both(prospects_with_heirs(at, at->target->among), fighters.among);
        return frame->step > 0 ? strike(at, &attacker, &fighters, true)
                               : fight(at, &attacker, &fighters, true);
    case STEP_AFTER_ATTACK:
        fighters.among = prospects_with_heirs(at, at->target->among);
        return announce(at, EVENT_AFTER_ATTACK, &attacker, &fighters, up_to(0));
    case STEP_TRADE:
        return trade_in(at, frame->self);
    case STEP_DRAW:
        return draw_one(at, frame->side, NULL);
    case STEP_CAST:
        return cast_card(at, frame->self);
    case STEP_REBORN:
        return be_reborn(at, frame->self);
    case STEP_AFTER_SUMMON:
        fighters.among = prospects_with_heirs(at, at->it->among);
        return announce(at, EVENT_AFTER_SUMMON, &fighters, &nothing_selected, up_to(0));
    case STEP_DEATHS:
    case STEP_END:
        return (yield){0};
    default:
        return give_up(at);
    }
}

/* These come back to themselves, and keep what is left in the frame. */
static yield finish_action(const scope *at, const board_frame *frame)
{
    const ability_node *node = frame->node;
    if (frame->step > 0 && node_is(node, "missiles")) {
        return fire_missiles(at, node, capped(frame->left));
    }
    if (frame->step > 0 && node_is(node, "for_each")) {
        return may_do_for_each(at, node->parts[1], *at->them);
    }
    if (frame->step > 0 && node_is(node, "transform")) {
        return transform_all(at, node, *at->them);
    }
    if (frame->step > 0 && node_is(node, "discover_of_three")) {
        return choose_among(at, node, *at->them);
    }
    scope inner = *at;
    inner.left = (int16_t)capped(frame->left);
    return may_do(&inner, node);
}

yield finish_frame(const scope *at, const board_frame *frame)
{
    const board_state *state = at->reach->state;
    selection meant[] = {meant_by(state, set_of(frame->self)),
                         meant_by(state, set_of(frame->target)), meant_by(state, set_of(frame->it)),
                         meant_by(state, set_of(frame->source)),
                         meant_by(state, frame->node->owner ? frame->them : (entity_set){{0}})};
    if (!set_has(&state->used, frame->self) || !set_has(&state->used, frame->origin)) {
        return give_up(at);
    }
    prospects_describe(at->reach, set_of(frame->origin));
    for (size_t i = 0; i < COUNT_OF(meant); i++) {
        prospects_describe(at->reach, meant[i].among);
    }
    scope inner = *at;
    inner.self = &meant[0];
    inner.target = &meant[1];
    inner.it = &meant[2];
    inner.source = &meant[3];
    inner.them = &meant[4];
    inner.that = exactly(frame->that);
    inner.side = frame->side;
    inner.origin = frame->origin;
    inner.is_their_turn = state->active == ENEMY;
    return frame->node->owner ? finish_action(&inner, frame) : finish_step(&inner, frame);
}
