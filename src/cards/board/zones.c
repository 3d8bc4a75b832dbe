/* Into play, and into history. */
#include "cards/board/zones.h"

#include "cards/board/auras.h"
#include "cards/board/damage.h"
#include "cards/board/enchant.h"
#include "cards/board/events.h"

static void change_zone(board_state *state, uint32_t slot, board_zone zone, uint32_t side)
{
    board_set_zone(state, slot, zone);
    if (state->entities[slot].side != side) {
        state->entities[slot].side = (uint8_t)side;
        board_index(state, slot);
    }
}

void zones_place(board_state *state, uint32_t slot, uint32_t side, uint32_t place)
{
    board_side *own = &state->sides[side];
    if (slot == SCRATCH_SLOT) {
        return;
    }
    change_zone(state, slot, IN_PLAY, side);
    place = place < own->row_count ? place : own->row_count;
    for (uint32_t i = own->row_count++; i > place; i--) {
        own->row[i] = own->row[i - 1];
        state->entities[own->row[i]].place = (uint8_t)i;
    }
    own->row[place] = (uint8_t)slot;
    state->entities[slot].place = (uint8_t)place;
}

void zones_arrive(board_run *run, uint32_t slot)
{
    entity *one = run_entity(run, slot);
    one->order = run->state->next_order++;
    one->marks = (one->marks & ~MARK_THIS_TURN) | MARK_FROM_PLAY |
                 (entity_type(one) == LABEL_MINION ? MARK_ASLEEP : 0);
    one->keywords &= ~(uint32_t)KEYWORD_TEMPORARY;
    one->attacks = 0;
    if (one->card->dormant_turns > 0 && !(one->marks & MARK_SILENCED)) {
        one->keywords |= KEYWORD_DORMANT;
        one->dormant_turns = one->card->dormant_turns;
        board_index(run->state, slot);
    }
    /* Your own Secret can't go off before the enemy acts. */
    bool harmless = one->side == YOU && printed_has(one->card->printed, LABEL_SECRET);
    if ((one->card->unknown & whereabouts_of(run->state, slot)) && !harmless) {
        run_meet_unknown(run, one->card->printed);
    }
    run->changed = true;
}

/* A copy keeps its original's order of play until it arrives. */
static uint32_t place_beside_original(const board_state *state, const entity *copy, uint32_t side)
{
    const board_side *own = &state->sides[side];
    for (uint32_t place = 0; (copy->marks & MARK_FROM_PLAY) && place < own->row_count; place++) {
        const entity *one = &state->entities[own->row[place]];
        if (one->order == copy->order && one->card == copy->card) {
            return place + 1;
        }
    }
    return BOARD_PLACES;
}

static uint32_t place_of_summon(const board_run *run, uint32_t slot, uint32_t side, bool on_left)
{
    const entity *self = run_entity(run, run->frame.self);
    bool had_place = entity_type(self) == LABEL_MINION || entity_type(self) == LABEL_LOCATION;
    if (self->side != side || !had_place || (self->zone != IN_PLAY && self->zone != JUST_DIED)) {
        return place_beside_original(run->state, run_entity(run, slot), side);
    }
    return self->place + (self->zone == IN_PLAY && !on_left);
}

/* A dead minion's `depth` is the place that it had, which orders those that left one gap. */
static void shift_the_dead(board_run *run, uint32_t side, uint32_t place)
{
    const entity *self = run_entity(run, run->frame.self);
    FOR_EACH_SLOT(slot, board_side_of(run->state, side, run->state->zones[JUST_DIED]))
    {
        entity *dead = run_entity(run, slot);
        bool is_right =
            self->zone == JUST_DIED ? dead->depth >= self->depth : self->zone == IN_PLAY;
        dead->place += dead->place > place || (dead->place == place && is_right);
    }
}

static void after_summon(board_run *run, const operands *given)
{
    (void)given;
    if (run_entity(run, run->frame.it)->zone == IN_PLAY) {
        events_raise(run, EVENT_AFTER_SUMMON, run->frame.it, NO_SLOT, 0);
    }
}

static RULES_STEP(after_summon_step, STEP_AFTER_SUMMON, "summon", after_summon);

bool zones_summon(board_run *run, uint32_t slot, uint32_t side)
{
    return zones_summon_beside(run, slot, side, false);
}

bool zones_summon_beside(board_run *run, uint32_t slot, uint32_t side, bool on_left)
{
    entity *one = run_entity(run, slot);
    bool has_body = entity_type(one) == LABEL_MINION || entity_type(one) == LABEL_LOCATION;
    if (!zones_has_room(run->state, side) || one->zone == IN_PLAY || !has_body) {
        return false;
    }
    uint32_t place = place_of_summon(run, slot, side, on_left);
    zones_place(run->state, slot, side, place);
    shift_the_dead(run, side, one->place);
    one->cost = one->card->printed->cost;
    one->brief_cost = 0;
    zones_arrive(run, slot);
    auras_update(run);
    if (set_has(&run->state->characters, slot)) {
        events_raise(run, EVENT_SUMMON, slot, NO_SLOT, 0);
        if ((run->state->events >> EVENT_AFTER_SUMMON) & 1) {
            run_then_for(run, &after_summon_step, slot);
        }
    }
    return true;
}

void zones_awaken(board_run *run, uint32_t slot)
{
    entity *one = run_entity(run, slot);
    one->keywords &= ~(uint32_t)KEYWORD_DORMANT;
    one->dormant_turns = 0;
    one->marks |= MARK_ASLEEP;
    board_index(run->state, slot);
    if (one->card->unknown & whereabouts_of(run->state, slot)) {
        run_meet_unknown(run, one->card->printed);
    }
    events_raise(run, EVENT_AWAKEN, slot, NO_SLOT, 0);
    run->changed = true;
}

void zones_equip(board_run *run, uint32_t slot, uint32_t side)
{
    board_side *own = &run->state->sides[side];
    if (own->weapon != NO_SLOT && own->weapon != slot) {
        run_entity(run, own->weapon)->marks |= MARK_DESTROYED;
    }
    change_zone(run->state, slot, IN_PLAY, side);
    own->weapon = (uint8_t)slot;
    zones_arrive(run, slot);
    board_add_counter(run->state, side, COUNTER_WEAPONS_EQUIPPED, 1);
    events_raise(run, EVENT_EQUIP, slot, NO_SLOT, 0);
}

void zones_set_power(board_run *run, uint32_t slot, uint32_t side)
{
    board_side *own = &run->state->sides[side];
    if (own->power != NO_SLOT) {
        board_set_zone(run->state, own->power, SET_ASIDE);
    }
    change_zone(run->state, slot, IN_PLAY, side);
    own->power = (uint8_t)slot;
    entity *power = run_entity(run, slot);
    power->order = run->state->next_order++;
    power->attacks = 0;
    /* A power that waits to be used can't hurt until it is. */
    if ((power->card->unknown & WHILE_IN_PLAY) && !power->card->options[0].effect) {
        run_meet_unknown(run, power->card->printed);
    }
    run->changed = true;
}

void zones_set_hero(board_run *run, uint32_t slot, uint32_t side)
{
    const board_card *card = run_entity(run, slot)->card;
    entity *hero = run_entity(run, side);
    board_set_zone(run->state, slot, SET_ASIDE);
    hero->card = card;
    hero->keywords = (hero->keywords & ~(uint32_t)KEYWORD_FROZEN) | card->keywords;
    board_index(run->state, side);
    damage_gain_armor(run, side, card->printed->armor);
    if (card->unknown & WHILE_IN_PLAY) {
        run_meet_unknown(run, card->printed);
    }
    const card_source *source = &run->game->source;
    if (card->printed->power) {
        zones_set_power(
            run, run_make_index(run, source->find(source->context, card->printed->power)), side);
    }
}

bool zones_stays_in_play(const board_card *spell)
{
    for (uint32_t label = LABEL_SECRET; label <= LABEL_OBJECTIVE; label++) {
        if (printed_has(spell->printed, label)) {
            return true;
        }
    }
    return false;
}

bool zones_has_secret_room(const board_state *state, const board_card *card, uint32_t side)
{
    entity_set secrets = board_secrets(state, side);
    bool single =
        printed_has(card->printed, LABEL_SECRET) || printed_has(card->printed, LABEL_SIDEQUEST);
    FOR_EACH_SLOT(slot, secrets)
    {
        const printed_card *held = state->entities[slot].card->printed;
        if ((single && printed_same_name(held, card->printed)) ||
            printed_share(held, card->printed, LABEL_QUEST, LABEL_QUEST)) {
            return false;
        }
    }
    return board_count(state, secrets) + state->sides[side].hidden_secrets < BOARD_SECRET_LIMIT;
}

void zones_put_secret(board_run *run, uint32_t slot, uint32_t side)
{
    if (zones_has_secret_room(run->state, run_entity(run, slot)->card, side)) {
        change_zone(run->state, slot, IN_PLAY, side);
        zones_arrive(run, slot);
    }
}

bool zones_take_control(board_run *run, uint32_t slot, uint32_t side)
{
    entity *one = run_entity(run, slot);
    one->marks &= ~MARK_BORROWED;
    run->changed = true;
    if (one->side == side) {
        return true;
    }
    if (!zones_has_room(run->state, side)) {
        one->marks |= MARK_DESTROYED;
        return false;
    }
    zones_place(run->state, slot, side, BOARD_PLACES);
    one->marks |= MARK_ASLEEP;
    one->attacks = 0;
    return true;
}

bool zones_to_hand(board_run *run, uint32_t slot, uint32_t side)
{
    board_state *state = run->state;
    entity *one = run_entity(run, slot);
    run->changed = true;
    if (one->zone == IN_HAND && side == YOU) {
        return true;
    }
    bool full = board_hand_size(state, side) >= BOARD_HAND_LIMIT;
    if (full && one->zone == IN_PLAY) {
        one->marks |= MARK_DESTROYED;
        return false;
    }
    if (full || side == ENEMY || slot == SCRATCH_SLOT) {
        state->sides[ENEMY].hand_size += !full && side == ENEMY;
        board_set_zone(state, slot, SET_ASIDE);
        return false;
    }
    change_zone(state, slot, IN_HAND, side);
    if (one->marks & MARK_FROM_PLAY) {
        enchant_reset(run, slot);
    }
    one->marks |= MARK_THIS_TURN;
    state->hand[state->hand_count++] = (uint8_t)slot;
    events_raise(run, EVENT_GAIN, slot, NO_SLOT, 0);
    return true;
}

void zones_discard(board_run *run, uint32_t slot)
{
    const entity *one = run_entity(run, slot);
    board_set_zone(run->state, slot, SET_ASIDE);
    zones_record(run, one->card, one->side, 0, IN_DISCARDED);
    events_raise(run, EVENT_DISCARD, slot, NO_SLOT, 0);
    run->changed = true;
}

void zones_record(board_run *run, const board_card *card, uint32_t side, uint32_t marks,
                  board_zone zone)
{
    if (run->game->forgets_history) {
        return;
    }
    uint32_t slot =
        board_add_card(run->state, card == &plain_minion ? &blank_card : card, side, zone);
    entity *record = run_entity(run, slot);
    record->label = card == &plain_minion ? 1 + LABEL_MINION : 0;
    record->marks = marks | MARK_THIS_TURN;
    record->order = run->state->next_order++;
    set_put(&run->state->loose, slot, slot != SCRATCH_SLOT);
}
