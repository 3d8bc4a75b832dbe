#include "cards/board/pruning/thinning.h"

#include "cards/board/events.h"
#include "cards/board/pruning/state_key.h"

enum { MOST_PASSES = 3 };

/* Whether the card makes others worth more, or cheaper, or brings them into reach. */
static bool helps_others(const tally *text)
{
    if (!text) {
        return false;
    }
    bool helps = text->flags || text->events || text->once.of[YIELD_CHARGERS] > 0;
    for (int part = YIELD_SPELL_DAMAGE; part < YIELD_PARTS; part++) {
        helps |= text->once.of[part] > 0;
    }
    return helps;
}

/* Adds to the dead cards. Returns whether the bound may be lower without them. */
static bool find_dead_cards(appraisal *made, bool by_guess)
{
    bool may_fall = false;
    for (uint32_t i = 0; i < made->reach.count && (by_guess || made->bound.most != NO_BOUND); i++) {
        reach_item *item = &made->reach.items[i];
        bool is_card = (item->source == ITEM_IN_HAND || item->source == ITEM_IN_DECK) &&
                       item->slot != made->reach.state->sides[YOU].power;
        if (is_card &&
            (by_guess ? made->bound.from_hand - damage_bound_waste(&made->bound, i)
                      : damage_bound_with(&made->bound, &made->reach, i)) < made->needed) {
            may_fall |= item->copies > 0 && helps_others(item->text);
            set_add(&made->dead, item->slot);
            item->copies = 0;
        }
    }
    return may_fall;
}

/* The bound counts a card's help without its price, so it falls when that card is found dead. */
bool appraise(appraisal *made, summary_cache *summaries, const board_state *state,
              appraisal_kind kind)
{
    bool by_guess = kind == APPRAISE_HAND;
    made->needed = entity_health(&state->entities[ENEMY]) + state->sides[ENEMY].armor;
    made->dead = by_guess ? state->zones[IN_DECK] : (entity_set){{0}};
    for (int pass = 0; pass < MOST_PASSES; pass++) {
        reach_find(&made->reach, summaries, state, made->dead, kind == APPRAISE_STATE);
        damage_bound_find(&made->bound, &made->reach);
        if ((by_guess ? made->bound.from_hand : made->bound.most) < made->needed) {
            return false;
        }
        if (state->frame_count > 0 || !find_dead_cards(made, by_guess)) {
            break;
        }
    }
    made->seen = by_guess || state->frame_count > 0 ? 0 : reach_sight(&made->reach);
    return true;
}

/* A hand that may win by itself comes first, and then the most damage that there may be. */
int32_t appraisal_priority(const appraisal *known, const board_move *move)
{
    enum { TIE_BREAKS = 64, FAR = 4 * ENDLESS };
    bool is_waiting = move || known->reach.state->frame_count > 0;
    int32_t from_hand = known->bound.from_hand;
    int32_t most =
        move ? damage_bound_after(&known->bound, &known->reach, *move) : known->bound.most;
    for (uint32_t i = 0; move && i < known->reach.count; i++) {
        const reach_item *item = &known->reach.items[i];
        from_hand -= item->slot == move->actor && item->source == ITEM_IN_HAND
                         ? damage_bound_waste(&known->bound, i)
                         : 0;
    }
    int32_t spare = smaller_of(from_hand - known->needed, ENDLESS);
    spare = spare >= 0         ? spare + FAR
            : most == NO_BOUND ? spare
                               : spare + (most - known->needed) / 2;
    /* Among equals, what wins at once is tried first, and otherwise what brings news. */
    int32_t nearness = TIE_BREAKS - 1 - smaller_of(larger_of(known->needed, 0), TIE_BREAKS - 2);
    int32_t urge = from_hand < known->needed ? is_waiting : is_waiting ? 0 : nearness;
    return TIE_BREAKS * larger_of(spare, -FAR) + urge;
}

static void add_later_twins(const board_state *state, sight seen, const uint8_t *slots,
                            uint32_t count, entity_set *twins)
{
    for (uint32_t later = 1; later < count; later++) {
        const entity *one = &state->entities[slots[later]];
        bool has_turn = one->zone == IN_PLAY &&
                        (one->card->triggers || (entity_keywords(one) & KEYWORD_REBORN));
        for (uint32_t i = 0; i < later && !has_turn; i++) {
            set_add(twins, entities_are_alike(state, slots[i], slots[later], seen) ? slots[later]
                                                                                   : NO_SLOT);
        }
    }
}

/* The cards and minions that an earlier one in their row can stand for. */
static entity_set later_twins(const board_state *state, sight seen)
{
    entity_set twins = {{0}};
    if (!(seen & SEES_HAND_ORDER)) {
        add_later_twins(state, seen, state->hand, state->hand_count, &twins);
    }
    for (uint32_t side = YOU; side <= ENEMY && !(seen & (SEES_PLACES | SEES_PLAY_ORDER)); side++) {
        add_later_twins(state, seen, state->sides[side].row, state->sides[side].row_count, &twins);
    }
    return twins;
}

/* Whether an attack on the enemy hero changes nothing but its Health and the attacker's own turn.
 */
static bool attacks_commute(const board_state *state, const appraisal *known)
{
    uint64_t harmless =
        UINT64_C(1) << EVENT_PLAY | UINT64_C(1) << EVENT_AFTER_PLAY | UINT64_C(1) << EVENT_POWER;
    uint64_t events = 0;
    FOR_EACH_SLOT(slot, state->listeners)
    {
        events |= state->entities[slot].zone == IN_DECK && !(known->seen & SEES_DECK)
                      ? 0
                      : state->entities[slot].card->events;
    }
    return !(events & ~harmless) && entity_attack(&state->entities[ENEMY]) == 0 &&
           !(entity_keywords(&state->entities[ENEMY]) & KEYWORD_DIVINE_SHIELD) &&
           set_is_empty(set_without(state->lenders, state->zones[IN_DECK]));
}

/* With only attacks left and nothing to react to them, one on the enemy hero is as good as any. */
static uint32_t keep_one_attack(const board_state *state, const appraisal *known, board_move *moves,
                                uint32_t count)
{
    uint32_t first = count;
    for (uint32_t i = count; i-- > 0;) {
        first = moves[i].kind == MOVE_ATTACK && moves[i].target == ENEMY ? i : first;
    }
    for (uint32_t i = 0; i < known->reach.count; i++) {
        first = known->reach.items[i].copies > 0 ? count : first;
    }
    if (first == count || !attacks_commute(state, known)) {
        return count;
    }
    moves[0] = moves[first];
    return 1;
}

uint32_t distinct_moves(const board_game *game, board_state *state, sight seen,
                        board_move moves[BOARD_MOST_MOVES])
{
    uint32_t count = board_legal_moves(game, state, seen & SEES_PLACES, moves);
    entity_set twins = later_twins(state, seen);
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        moves[kept] = moves[i];
        /* What is used in play may be aimed at its own twin. */
        kept += moves[i].kind == MOVE_USE ||
                !(set_has(&twins, moves[i].actor) || set_has(&twins, moves[i].target));
    }
    return kept;
}

uint32_t thinned_moves(const board_game *game, board_state *state, const appraisal *known,
                       board_move moves[BOARD_MOST_MOVES])
{
    uint32_t count =
        keep_one_attack(state, known, moves, distinct_moves(game, state, known->seen, moves));
    uint32_t kept = 0;
    for (uint32_t i = 0; i < count; i++) {
        moves[kept] = moves[i];
        bool is_dead = moves[i].kind == MOVE_PLAY && set_has(&known->dead, moves[i].actor);
        kept +=
            !is_dead && damage_bound_after(&known->bound, &known->reach, moves[i]) >= known->needed;
    }
    return kept;
}

static bool may_be_blanked(const board_state *state, const appraisal *known, uint32_t slot)
{
    enum { ACTS_UNPLAYED = KEYWORD_TRADEABLE | KEYWORD_CASTS_WHEN_DRAWN | KEYWORD_TEMPORARY };
    const entity *one = &state->entities[slot];
    return !(entity_keywords(one) & ACTS_UNPLAYED) &&
           !summary_of(known->reach.summaries, one->card, false)->acts_unplayed &&
           set_is_empty(board_enchantments_on(state, slot));
}

static void make_blanks(board_state *state, entity_set cards)
{
    FOR_EACH_SLOT(slot, cards)
    {
        entity *one = &state->entities[slot];
        entity blank = entity_of_card(&blank_card, YOU);
        blank.zone = one->zone;
        blank.copies = one->copies;
        blank.depth = one->depth;
        *one = blank;
        board_index(state, slot);
        set_remove(&state->borrowers, slot);
        set_put(&state->loose, slot, one->zone == IN_DECK);
    }
    board_tidy(state);
}

void blank_dead_cards(board_state *state, const appraisal *known)
{
    entity_set dead = known->seen & SEES_UNPLAYED_CARDS ? (entity_set){{0}} : known->dead;
    FOR_EACH_SLOT(slot, dead)
    {
        set_put(&dead, slot, may_be_blanked(state, known, slot));
    }
    if (!set_is_empty(dead)) {
        make_blanks(state, dead);
    }
}

bool blank_the_deck(board_state *state, const appraisal *known)
{
    if ((known->seen & (SEES_DECK | SEES_UNPLAYED_CARDS)) != SEES_DECK) {
        return false;
    }
    entity_set cards = {{0}};
    FOR_EACH_SLOT(slot, state->zones[IN_DECK])
    {
        if (!may_be_blanked(state, known, slot)) {
            return false;
        }
        set_put(&cards, slot, state->entities[slot].card != &blank_card);
    }
    make_blanks(state, cards);
    return !set_is_empty(cards);
}
