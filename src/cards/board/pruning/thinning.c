#include "cards/board/pruning/thinning.h"

#include "cards/board/pruning/state_key.h"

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

/* Of equally good places, a stopped search can tell only of the first that it tried, and the right
 * end needs no words. A card's plays are listed together, from the left. */
static void put_right_ends_first(board_move *moves, uint32_t count)
{
    for (uint32_t start = 0, end = 0; start < count; start = end) {
        while (end < count && moves[end].actor == moves[start].actor &&
               moves[end].kind == moves[start].kind) {
            end++;
        }
        bool has_places = moves[start].place != moves[end - 1].place;
        for (uint32_t left = start, right = end - 1; has_places && left < right; left++, right--) {
            board_move moved = moves[left];
            moves[left] = moves[right];
            moves[right] = moved;
        }
    }
}

uint32_t thinned_moves(const board_game *game, board_state *state, const appraisal *known,
                       board_move moves[BOARD_MOST_MOVES])
{
    uint32_t count = distinct_moves(game, state, known->seen, moves);
    uint32_t kept = 0;
    if (known->seen & SEES_PLACES) {
        put_right_ends_first(moves, count);
    }
    for (uint32_t i = 0; i < count; i++) {
        moves[kept] = moves[i];
        bool is_dead = moves[i].kind == MOVE_PLAY && set_has(&known->dead, moves[i].actor);
        kept +=
            !is_dead && damage_bound_after(&known->bound, &known->reach, moves[i]) >= known->needed;
    }
    return kept;
}

static bool may_be_blanked(const board_state *state, uint32_t slot)
{
    enum { ACTS_UNPLAYED = KEYWORD_TRADEABLE | KEYWORD_CASTS_WHEN_DRAWN | KEYWORD_TEMPORARY };
    const entity *one = &state->entities[slot];
    return !(entity_keywords(one) & ACTS_UNPLAYED) && !card_acts_unplayed(one->card) &&
           set_is_empty(board_enchantments_on(state, slot));
}

void make_blanks(board_state *state, entity_set cards)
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
        set_put(&dead, slot, may_be_blanked(state, slot));
    }
    if (!set_is_empty(dead)) {
        make_blanks(state, dead);
    }
}
