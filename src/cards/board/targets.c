/* What a card may be aimed at, and casting it with no player to aim. */
#include "cards/board/play.h"

#include "cards/board/wording.h"
#include "cards/board/zones.h"

const ability_node *play_target_rule(board_run *run)
{
    const board_card *card = run_entity(run, run->frame.self)->card;
    for (uint32_t i = 0; i <= card->option_count; i++) {
        const card_option *option = &card->options[i];
        bool in_force =
            i == 0 || i == run->frame.option || (run->frame.option == 0 && !card->is_titan);
        if (in_force && option->target && run_holds(run, option->target_if)) {
            return option->target;
        }
    }
    return NULL;
}

entity_set play_targets(board_run *run, const ability_node *rule)
{
    const entity *self = run_entity(run, run->frame.self);
    bool is_magic = entity_type(self) == LABEL_SPELL || entity_type(self) == LABEL_POWER;
    entity_set targets = set_both(run_select(run, rule), run->state->zones[IN_PLAY]);
    set_remove(&targets, run->frame.self);
    FOR_EACH_SLOT(slot, targets)
    {
        const entity *one = run_entity(run, slot);
        uint32_t shielding = (one->side != run->frame.side ? KEYWORD_STEALTH | KEYWORD_IMMUNE : 0) |
                             (is_magic ? KEYWORD_ELUSIVE : 0);
        bool has_place =
            set_has(&run->state->characters, slot) || entity_type(one) == LABEL_LOCATION;
        set_put(&targets, slot, has_place && !(entity_keywords(one) & shielding));
    }
    return targets;
}

bool play_takes_both_choices(const board_state *state, uint32_t side, const board_card *card)
{
    return state->sides[side].rules[RULE_BOTH_CHOICES] > 0 &&
           printed_has(card->printed, LABEL_CHOOSE_ONE);
}

bool play_needs_are_met(board_run *run)
{
    const card_option *options = run_entity(run, run->frame.self)->card->options;
    return run_holds(run, options[0].needs) && run_holds(run, options[run->frame.option].needs);
}

void play_effects(board_run *run, board_frame context)
{
    const entity *self = run_entity(run, context.self);
    const board_card *card = self->card;
    uint32_t battlecries = 1 + (run->state->sides[context.side].rules[RULE_EXTRA_BATTLECRIES] > 0);
    context.them = (entity_set){{0}};
    context.that = 0;
    for (uint32_t i = 0; i <= card->option_count; i++) {
        if (i == 0 || i == context.option || (context.option == 0 && !card->is_titan)) {
            for (uint32_t times = 0; times < battlecries; times++) {
                run_then_as(run, context, card->options[i].battlecry);
            }
            run_then_as(run, context, card->options[i].effect);
        }
    }
}

static uint32_t random_target(board_run *run, const ability_node *rule)
{
    entity_set targets = play_targets(run, rule);
    FOR_EACH_SLOT(slot, targets)
    {
        set_put(&targets, slot, !entity_is_dying(run_entity(run, slot)));
    }
    entity_set enemies = board_side_of(run->state, !run->frame.side, targets);
    if (run->frame.target == ANY_ENEMY && !set_is_empty(enemies)) {
        return run_draw_lot(run, enemies);
    }
    return set_has(&targets, run->frame.target) ? run->frame.target : run_draw_lot(run, targets);
}

static void tell_option(text *out, const roll_words *roll, uint32_t branch)
{
    const printed_card *cast = roll->source;
    text_printf(out, "takes the %s option of %s", wording_ordinal(branch), cast->name);
}

static void cast(board_run *run, const operands *given)
{
    (void)given;
    uint32_t slot = run->frame.self;
    const board_card *card = run_entity(run, slot)->card;
    bool is_spell = card->printed->type == LABEL_SPELL;
    if (card->option_count > 0 && !card->is_titan &&
        !play_takes_both_choices(run->state, run->frame.side, card)) {
        run->frame.option = (uint8_t)(1 + run_roll_told(run, card->option_count,
                                                        (roll_words){.tell = tell_option,
                                                                     .source = card->printed}));
    }
    const ability_node *rule = play_target_rule(run);
    run->frame.target = (uint8_t)(rule ? random_target(run, rule) : NO_SLOT);
    if (run_waits(run) || (rule && run->frame.target == NO_SLOT)) {
        return;
    }
    run->changed = true;
    if (is_spell && zones_stays_in_play(card)) {
        zones_put_secret(run, slot, run->frame.side);
    } else if (is_spell && (card->unknown & WHILE_IN_PLAY)) {
        run_meet_unknown(run, card->printed);
    }
    if (is_spell) {
        board_overload(run->state, run->frame.side, card->overload);
    }
    play_effects(run, run->frame);
}

static RULES_STEP(cast_step, STEP_CAST, "cast", cast);

void play_cast(board_run *run, uint32_t slot, uint32_t side, uint32_t target)
{
    entity *one = run_entity(run, slot);
    if (entity_type(one) == LABEL_SPELL) {
        board_set_zone(run->state, slot, SET_ASIDE);
        one->side = (uint8_t)side;
        one->marks |= MARK_CAST;
        board_index(run->state, slot);
        run->changed = true;
    }
    board_frame *casting = run_then_as(run, frame_of(run->state, slot), &cast_step);
    casting->side = (uint8_t)side;
    casting->target = (uint8_t)target;
}

uint32_t play_magnetic_host(const board_state *state, uint32_t slot, uint32_t place)
{
    const board_side *side = &state->sides[YOU];
    if (!(entity_keywords(&state->entities[slot]) & KEYWORD_MAGNETIC) || place >= side->row_count) {
        return NO_SLOT;
    }
    uint32_t host = side->row[place];
    return set_has(&state->characters, host) && entity_has_label(&state->entities[host], LABEL_MECH)
               ? host
               : NO_SLOT;
}
