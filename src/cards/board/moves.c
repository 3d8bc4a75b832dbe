/* Which moves are legal. Each rule is a function that gives the words for what a move breaks, with
 * %s for the card, or NULL; so the list of moves and the refusals can't disagree. */
#include "cards/board/combat.h"
#include "cards/board/play.h"
#include "cards/board/zones.h"

typedef const char *broken_rule;

static broken_rule check_price(const board_state *state, const entity *card)
{
    const board_side *you = &state->sides[YOU];
    const entity *hero = &state->entities[YOU];
    int32_t price = entity_cost(card);
    if (entity_keywords(card) & KEYWORD_COSTS_HEALTH) {
        bool affordable = price < entity_health(hero) || (entity_keywords(hero) & KEYWORD_IMMUNE);
        return affordable ? NULL : "%s costs all the Health that you have";
    }
    if (entity_keywords(card) & KEYWORD_COSTS_CORPSES) {
        return price <= you->counters[COUNTER_CORPSES] ? NULL
                                                       : "%s costs more Corpses than you have";
    }
    return price <= you->mana ? NULL : "%s costs more mana than you have";
}

static bool takes_a_place(const entity *card)
{
    return entity_type(card) == LABEL_MINION || entity_type(card) == LABEL_LOCATION;
}

static broken_rule check_play(const board_state *state, const entity *card)
{
    if (entity_type(card) > LABEL_LOCATION || (entity_keywords(card) & KEYWORD_UNPLAYABLE)) {
        return "%s can't be played";
    }
    if (takes_a_place(card) && !zones_has_room(state, YOU)) {
        return "there is no room for %s: a side has seven places";
    }
    if (entity_type(card) == LABEL_SPELL && zones_stays_in_play(card->card) &&
        !zones_has_secret_room(state, card->card, YOU)) {
        return "there is no room for %s: a player has at most five Secrets and quests, one quest, "
               "and no Secret twice";
    }
    return check_price(state, card);
}

static broken_rule check_power(const board_state *state, const entity *power)
{
    const board_card *card = power->card;
    if (!card->options[0].effect && card->option_count == 0 && !card->unknown) {
        return "%s is passive";
    }
    if (power->attacks > state->sides[YOU].rules[RULE_POWER_USES]) {
        return "%s has been used this turn";
    }
    return check_price(state, power);
}

static bool has_titan_abilities(const entity *one)
{
    return one->card->is_titan && !(one->marks & MARK_SILENCED) &&
           one->used_options != (2U << one->card->option_count) - 2;
}

static broken_rule check_attacks_left(const board_state *state, uint32_t slot)
{
    uint32_t keywords = board_keywords_of(state, slot);
    uint32_t most = keywords & KEYWORD_WINDFURY ? 2 : 1;
    if (keywords & (KEYWORD_FROZEN | KEYWORD_DORMANT)) {
        return keywords & KEYWORD_DORMANT ? "%s is Dormant" : "%s is Frozen";
    }
    return state->entities[slot].attacks < (keywords & KEYWORD_MEGA_WINDFURY ? 4 : most)
               ? NULL
               : "%s has already attacked";
}

static broken_rule check_use(const board_state *state, uint32_t slot)
{
    const entity *one = &state->entities[slot];
    if (has_titan_abilities(one)) {
        return check_attacks_left(state, slot);
    }
    if (entity_type(one) != LABEL_LOCATION) {
        return "%s is no location, and no Titan with an ability left";
    }
    return one->marks & MARK_ASLEEP ? "%s is cooling down" : NULL;
}

static bool is_asleep(const entity *one)
{
    return (one->marks & MARK_ASLEEP) && !(one->marks & MARK_BORROWED) &&
           !(entity_keywords(one) & KEYWORD_CHARGE);
}

static broken_rule check_attacker(const board_state *state, uint32_t slot)
{
    const entity *one = &state->entities[slot];
    uint32_t keywords = entity_keywords(one);
    if (entity_type(one) == LABEL_LOCATION || (keywords & KEYWORD_CANT_ATTACK) ||
        has_titan_abilities(one)) {
        return "%s can't attack";
    }
    if (board_attack_of(state, slot) <= 0) {
        return "%s has no Attack";
    }
    if (is_asleep(one) && !(keywords & KEYWORD_RUSH)) {
        return "%s is asleep: it arrived this turn";
    }
    return check_attacks_left(state, slot);
}

static broken_rule check_hand_move(const board_state *state, const entity *card, move_kind kind)
{
    if (kind == MOVE_TRADE ? !(entity_keywords(card) & KEYWORD_TRADEABLE) : !card->card->forge) {
        return kind == MOVE_TRADE ? "%s is not Tradeable" : "%s has no Forge";
    }
    if (kind == MOVE_TRADE && set_is_empty(state->zones[IN_DECK])) {
        return "%s can't be traded, as your deck is empty";
    }
    return state->sides[YOU].mana >= (kind == MOVE_TRADE ? TRADE_COST : FORGE_COST)
               ? NULL
               : "you lack the mana to do that with %s";
}

static broken_rule check_actor(const board_state *state, move_kind kind, uint32_t slot)
{
    switch (kind) {
    case MOVE_PLAY:
        return check_play(state, &state->entities[slot]);
    case MOVE_ATTACK:
        return check_attacker(state, slot);
    case MOVE_POWER:
        return check_power(state, &state->entities[slot]);
    case MOVE_USE:
        return check_use(state, slot);
    default:
        return check_hand_move(state, &state->entities[slot], kind);
    }
}

static entity_set enemy_with(const board_state *state, uint32_t wanted, uint32_t unwanted)
{
    entity_set found = {{0}};
    FOR_EACH_SLOT(slot, set_both(state->characters, state->enemies))
    {
        set_put(&found, slot,
                (entity_keywords(&state->entities[slot]) & (wanted | unwanted)) == wanted);
    }
    return found;
}

static entity_set taunts(const board_state *state)
{
    bool ignored = state->sides[YOU].rules[RULE_IGNORE_TAUNT] > 0;
    return ignored ? (entity_set){{0}}
                   : enemy_with(state, KEYWORD_TAUNT, KEYWORD_STEALTH | KEYWORD_IMMUNE);
}

static entity_set defenders(const board_state *state)
{
    entity_set guards = taunts(state);
    return set_is_empty(guards) ? enemy_with(state, 0, KEYWORD_STEALTH | KEYWORD_IMMUNE) : guards;
}

static bool may_attack_heroes(const board_state *state, uint32_t slot)
{
    return !is_asleep(&state->entities[slot]) &&
           !(board_keywords_of(state, slot) & KEYWORD_CANT_ATTACK_HEROES);
}

/* How many options the player chooses among; 0 if there is no choice. */
static uint32_t choices_of(const board_state *state, move_kind kind, const entity *card)
{
    if (card->card->is_titan || entity_type(card) == LABEL_LOCATION) {
        return kind == MOVE_USE ? card->card->option_count : 0;
    }
    return play_takes_both_choices(state, YOU, card->card) ? 0 : card->card->option_count;
}

/* Fills `targets`, which are none if the move takes none. */
static broken_rule check_option(board_run *run, board_move move, entity_set *targets)
{
    const entity *card = run_entity(run, move.actor);
    *targets = (entity_set){{0}};
    if (move.kind == MOVE_PLAY && entity_type(card) == LABEL_LOCATION) {
        return NULL;
    }
    frame_init(&run->frame, run->state, move.actor);
    run->frame.option = move.option;
    if ((card->used_options >> move.option) & 1) {
        return "%s has used that ability";
    }
    if (!play_needs_are_met(run)) {
        return "what %s needs in order to be used is not there";
    }
    const ability_node *rule = play_target_rule(run);
    *targets = rule ? play_targets(run, rule) : *targets;
    /* A Battlecry goes without a target when there is none. */
    bool needs_target = rule && (move.kind != MOVE_PLAY || entity_type(card) == LABEL_SPELL);
    return needs_target && set_is_empty(*targets) ? "%s has no target" : NULL;
}

typedef struct move_list {
    board_move *moves;
    uint32_t count;
    bool every_place;
} move_list;

static void add_targets(move_list *list, board_move move, entity_set targets)
{
    do {
        move.target = (uint8_t)set_take(&targets);
        list->moves[list->count++] = move;
    } while (!set_is_empty(targets));
}

static void add_uses(board_run *run, move_list *list, move_kind kind, uint32_t slot)
{
    const board_state *state = run->state;
    if (slot == NO_SLOT || check_actor(state, kind, slot)) {
        return;
    }
    const entity *card = &state->entities[slot];
    uint32_t choices = choices_of(state, kind, card);
    uint32_t last = kind == MOVE_PLAY && takes_a_place(card) ? state->sides[YOU].row_count : 0;
    for (uint32_t option = choices > 0; option <= choices; option++) {
        board_move move = {(uint8_t)kind, (uint8_t)slot, NO_SLOT, 0, (uint8_t)option};
        entity_set targets;
        if (check_option(run, move, &targets)) {
            continue;
        }
        for (uint32_t place = list->every_place ? 0 : last; place <= last; place++) {
            move.place = (uint8_t)place;
            add_targets(list, move, targets);
        }
    }
}

static void add_attacks(const board_state *state, move_list *list)
{
    const board_side *you = &state->sides[YOU];
    entity_set all = defenders(state);
    for (uint32_t place = 0; place <= you->row_count; place++) {
        uint32_t slot = place < you->row_count ? you->row[place] : YOU;
        if (check_attacker(state, slot)) {
            continue;
        }
        entity_set targets = may_attack_heroes(state, slot) ? all : set_without(all, set_of(ENEMY));
        if (!set_is_empty(targets)) {
            add_targets(list, (board_move){MOVE_ATTACK, (uint8_t)slot, NO_SLOT, 0, 0}, targets);
        }
    }
}

uint32_t board_legal_moves(const board_game *game, board_state *state, bool every_place,
                           board_move moves[BOARD_MOST_MOVES])
{
    const board_side *you = &state->sides[YOU];
    move_list list = {moves, 0, every_place};
    board_run run;
    run_init(&run, game, state);
    for (uint32_t i = 0; i < state->hand_count; i++) {
        uint8_t slot = state->hand[i];
        add_uses(&run, &list, MOVE_PLAY, slot);
        for (uint32_t kind = MOVE_TRADE; kind <= MOVE_FORGE; kind++) {
            if (!check_hand_move(state, &state->entities[slot], kind)) {
                moves[list.count++] = (board_move){(uint8_t)kind, slot, NO_SLOT, 0, 0};
            }
        }
    }
    add_attacks(state, &list);
    add_uses(&run, &list, MOVE_POWER, you->power);
    for (uint32_t place = 0; place < you->row_count; place++) {
        add_uses(&run, &list, MOVE_USE, you->row[place]);
    }
    moves[list.count++] = (board_move){MOVE_END, NO_SLOT, NO_SLOT, 0, 0};
    run_undo(&run);
    return list.count;
}

static bool refuse(const board_state *state, broken_rule rule, uint32_t slot, failure *why)
{
    const char *hero = slot == YOU ? "your hero" : "the enemy hero";
    return fail_invalid(why, rule,
                        slot <= ENEMY ? hero : state->entities[slot].card->printed->name);
}

static broken_rule why_hidden(const board_state *state, uint32_t slot, broken_rule otherwise)
{
    const entity *one = &state->entities[slot];
    uint32_t keywords = entity_keywords(one);
    if (keywords & KEYWORD_DORMANT) {
        return "%s is Dormant";
    }
    if (one->side == ENEMY && (keywords & (KEYWORD_STEALTH | KEYWORD_IMMUNE))) {
        return keywords & KEYWORD_STEALTH ? "%s has Stealth" : "%s is Immune";
    }
    return otherwise;
}

static bool check_defender(const board_state *state, board_move move, failure *why)
{
    entity_set allowed = defenders(state);
    if (move.target == NO_SLOT) {
        return refuse(state, "an attack by %s needs a target", move.actor, why);
    }
    if (move.target == ENEMY && !may_attack_heroes(state, move.actor)) {
        return refuse(state, "%s can attack only minions this turn", move.actor, why);
    }
    if (set_has(&allowed, move.target)) {
        return true;
    }
    bool is_foe = set_has(&state->characters, move.target) && set_has(&state->enemies, move.target);
    broken_rule rule = why_hidden(state, move.target, is_foe ? NULL : "%s is no enemy character");
    return refuse(state, rule ? rule : "%s has Taunt", rule ? move.target : set_first(allowed),
                  why);
}

/* Where a card's effect is not modelled, neither is what it may be aimed at. */
static bool has_unknown_effect(const board_card *card)
{
    const ability_node *effect = card->options[0].effect;
    const ability_node *battlecry = card->options[0].battlecry;
    return (effect && (effect->traits & TRAIT_UNKNOWN)) ||
           (battlecry && (battlecry->traits & TRAIT_UNKNOWN)) || (card->unknown & WHILE_IN_PLAY);
}

static bool check_target(const board_state *state, board_move move, entity_set targets,
                         failure *why)
{
    if (has_unknown_effect(state->entities[move.actor].card) &&
        (move.target == NO_SLOT || set_has(&state->characters, move.target))) {
        return true;
    }
    if (set_is_empty(targets) || move.target == NO_SLOT) {
        broken_rule rule = move.target == NO_SLOT ? "%s needs a target" : "%s takes no target here";
        return (set_is_empty(targets) && move.target == NO_SLOT) ||
               refuse(state, rule, move.actor, why);
    }
    bool elusive = entity_keywords(&state->entities[move.target]) & KEYWORD_ELUSIVE;
    broken_rule rule =
        why_hidden(state, move.target,
                   elusive ? "%s is Elusive" : "%s is not the kind of target that it takes");
    return set_has(&targets, move.target) || refuse(state, rule, move.target, why);
}

bool board_check_move(const board_game *game, board_state *state, board_move move, failure *why)
{
    if (move.kind == MOVE_END) {
        return true;
    }
    broken_rule rule = check_actor(state, move.kind, move.actor);
    if (rule || move.kind == MOVE_TRADE || move.kind == MOVE_FORGE) {
        return !rule || refuse(state, rule, move.actor, why);
    }
    if (move.kind == MOVE_ATTACK) {
        return check_defender(state, move, why);
    }
    uint32_t choices = choices_of(state, move.kind, &state->entities[move.actor]);
    if (move.option > choices || (move.option == 0 && choices > 0)) {
        return refuse(state, move.option == 0 ? "%s needs an option" : "%s has no such option",
                      move.actor, why);
    }
    board_run run;
    run_init(&run, game, state);
    entity_set targets;
    rule = check_option(&run, move, &targets);
    run_undo(&run);
    return rule ? refuse(state, rule, move.actor, why) : check_target(state, move, targets, why);
}

void board_start_move(board_state *state, board_move move)
{
    static const ability_node *const steps[] = {&play_step,  &attack_step, &use_step, &use_step,
                                                &trade_step, &forge_step,  &end_step};
    board_frame *frame = &state->frames[state->frame_count++];
    frame_init(frame, state, move.kind == MOVE_END ? YOU : move.actor);
    frame->node = steps[move.kind];
    frame->target = move.target;
    frame->option = move.option;
    frame->that = move.place;
}
