/* Your deck: shuffled piles, with perhaps some cards known to lie above and below them. */
#include "cards/board/zones.h"

#include "cards/board/damage.h"
#include "cards/board/enchant.h"
#include "cards/board/events.h"
#include "cards/board/play.h"

void zones_shuffle(board_state *state)
{
    FOR_EACH_SLOT(slot, state->zones[IN_DECK])
    {
        if (state->entities[slot].depth != 0) {
            state->entities[slot].depth = 0;
            set_add(&state->loose, slot);
        }
    }
}

/* Of the known cards at the end with this `sign`, the distance of the outermost, or the innermost.
 */
static int32_t known_distance(const board_state *state, int32_t sign, bool outermost)
{
    int32_t found = 0;
    FOR_EACH_SLOT(slot, state->zones[IN_DECK])
    {
        int32_t distance = sign * state->entities[slot].depth;
        if (distance > 0 && (found == 0 || (distance > found) == outermost)) {
            found = distance;
        }
    }
    return found > 0 ? found : FIRST_KNOWN_DEPTH;
}

bool zones_to_deck(board_run *run, uint32_t slot, uint32_t side, deck_end end)
{
    board_state *state = run->state;
    entity *one = run_entity(run, slot);
    run->changed = true;
    if (side == ENEMY) {
        /* A card that acts when drawn would do so unseen. */
        if (one->keywords & KEYWORD_CASTS_WHEN_DRAWN) {
            run_meet_unknown(run, one->card->printed);
        }
        state->sides[ENEMY].deck_size = board_stat(state, state->sides[ENEMY].deck_size + 1);
        board_set_zone(state, slot, SET_ASIDE);
        return false;
    }
    bool resets = (one->marks & MARK_FROM_PLAY) || (one->zone == IN_HAND && end == DECK_SHUFFLED);
    board_set_zone(state, slot, IN_DECK);
    one->side = YOU;
    one->marks &= ~MARK_THIS_TURN;
    if (resets) {
        enchant_reset(run, slot);
    }
    board_index(state, slot);
    if (end == DECK_SHUFFLED) {
        zones_shuffle(state);
        set_put(&state->loose, slot, slot != SCRATCH_SLOT);
    } else {
        int32_t sign = end == DECK_TOP ? 1 : -1;
        one->depth = board_stat(state, sign * (known_distance(state, sign, true) + 1));
    }
    return true;
}

/* The next card from the end with this `sign`, leaving out `seen`; NO_SLOT if there is none. */
static uint32_t next_card(board_run *run, int32_t sign, entity_set seen)
{
    entity_set nearest = {{0}};
    int32_t best = INT32_MIN;
    FOR_EACH_SLOT(slot, set_without(run->state->zones[IN_DECK], seen))
    {
        const entity *pile = run_entity(run, slot);
        int32_t distance = sign * pile->depth;
        if (pile->copies > 0 && distance >= best) {
            nearest = distance > best ? (entity_set){{0}} : nearest;
            set_add(&nearest, slot);
            best = distance;
        }
    }
    return run_draw_lot(run, nearest);
}

entity_set zones_reveal(board_run *run, deck_end end, int32_t count)
{
    int32_t sign = end == DECK_TOP ? 1 : -1;
    entity_set seen = {{0}};
    for (; count > 0 && !run_waits(run) && run->state->result == RESULT_OPEN; count--) {
        uint32_t slot = next_card(run, sign, seen);
        if (slot == NO_SLOT) {
            break;
        }
        if (run_entity(run, slot)->depth == 0) {
            int32_t distance = known_distance(run->state, sign, false) - 1;
            run->state->result = distance > 0 ? run->state->result : RESULT_CUT_OFF;
            slot = run_split(run, slot);
            run_entity(run, slot)->depth = (int16_t)(sign * distance);
        }
        set_add(&seen, slot);
    }
    return seen;
}

int32_t zones_fatigue(board_run *run, uint32_t side)
{
    board_side *own = &run->state->sides[side];
    int32_t amount = own->fatigue;
    own->fatigue = board_stat(run->state, amount + 1);
    damage_deal(run, NO_SLOT, side, amount);
    return amount;
}

static void draw(board_run *run, const operands *given)
{
    (void)given;
    zones_draw(run, run->frame.side, NULL);
}

RULES_STEP(draw_step, STEP_DRAW, "draw", draw);

void zones_draw_card(board_run *run, uint32_t slot, const ability_node *then)
{
    if (!zones_to_hand(run, slot, YOU)) {
        return;
    }
    board_add_counter(run->state, YOU, COUNTER_DRAWN_THIS_TURN, 1);
    events_raise(run, EVENT_DRAW, slot, NO_SLOT, 0);
    if (entity_keywords(run_entity(run, slot)) & KEYWORD_CASTS_WHEN_DRAWN) {
        play_cast(run, slot, YOU, NO_SLOT);
        run_then(run, &draw_step)->side = YOU;
    } else {
        run_then_for(run, then, slot);
    }
}

void zones_mill_hidden(board_state *state, int32_t count)
{
    int16_t *size = &state->sides[ENEMY].deck_size;
    if (*size < BOARD_ENDLESS_DECK) {
        *size = (int16_t)(*size > count ? *size - count : 0);
    }
}

void zones_lose_hidden_top(board_run *run, const ability_node *selector)
{
    if (run->frame.side == ENEMY && node_is(selector, "top")) {
        zones_mill_hidden(run->state, run_amount(run, selector->parts[0]));
        run->blind = false;
    }
}

/* The hidden card is a blank for as long as triggers need it. */
static void draw_hidden(board_run *run, const ability_node *then)
{
    board_side *enemy = &run->state->sides[ENEMY];
    enemy->deck_size -= enemy->deck_size < BOARD_ENDLESS_DECK;
    run->changed = true;
    if (enemy->hand_size < BOARD_HAND_LIMIT) {
        enemy->hand_size++;
        if ((run->state->events >> EVENT_DRAW) & 1) {
            events_raise(run, EVENT_DRAW, board_add_card(run->state, &blank_card, ENEMY, SET_ASIDE),
                         NO_SLOT, 0);
        }
        run->blind |= then && !(then->word->traits & TRAIT_BLIND_SAFE);
    }
}

void zones_draw(board_run *run, uint32_t side, const ability_node *then)
{
    if (side == ENEMY && run->state->sides[ENEMY].deck_size > 0) {
        draw_hidden(run, then);
        return;
    }
    uint32_t slot = side == YOU ? next_card(run, 1, (entity_set){{0}}) : NO_SLOT;
    if (run_waits(run)) {
        return;
    }
    if (slot == NO_SLOT) {
        zones_fatigue(run, side);
    } else {
        zones_draw_card(run, run_entity(run, slot)->copies > 1 ? run_split(run, slot) : slot, then);
    }
}
