/* Moving cards between the deck, the hand, play and history. The entity must be one card. */
#ifndef OUTS_CARDS_BOARD_ZONES_H
#define OUTS_CARDS_BOARD_ZONES_H

#include "cards/board/run.h"

static inline bool zones_has_room(const board_state *state, uint32_t side)
{
    return state->sides[side].row_count < BOARD_PLACES;
}

/* Puts it in a row that has room, and does nothing else. */
void zones_place(board_state *state, uint32_t slot, uint32_t side, uint32_t place);

/* What holds for whatever has just come into play: its order, its sleep and its dormancy. */
void zones_arrive(board_run *run, uint32_t slot);

/* On the right of the minion that acts, or where it died. Failing that, a copy goes on the right of
 * its original, and any other minion at the right end. False with no room. */
bool zones_summon(board_run *run, uint32_t slot, uint32_t side);
bool zones_summon_beside(board_run *run, uint32_t slot, uint32_t side, bool on_left);

/* Ends a minion's dormancy. It can't attack until the next turn. */
void zones_awaken(board_run *run, uint32_t slot);

void zones_equip(board_run *run, uint32_t slot, uint32_t side);
void zones_set_power(board_run *run, uint32_t slot, uint32_t side);
void zones_set_hero(board_run *run, uint32_t slot, uint32_t side);

/* Whether a Secret, quest or other lasting spell can go into play for the side. */
bool zones_has_secret_room(const board_state *state, const board_card *card, uint32_t side);
bool zones_stays_in_play(const board_card *spell);
void zones_put_secret(board_run *run, uint32_t slot, uint32_t side);

/* With no room on that side, the minion is destroyed, and the result is false. */
bool zones_take_control(board_run *run, uint32_t slot, uint32_t side);

/* False if the hand is full, or hidden. A minion that finds it full dies. */
bool zones_to_hand(board_run *run, uint32_t slot, uint32_t side);

/* Known cards start this far from the shuffled ones, so that more can be revealed between. */
enum { FIRST_KNOWN_DEPTH = 1000 };

typedef enum deck_end { DECK_SHUFFLED, DECK_TOP, DECK_BOTTOM } deck_end;

/* False if the deck is hidden. */
bool zones_to_deck(board_run *run, uint32_t slot, uint32_t side, deck_end end);

/* Forgets the order of your deck. */
void zones_shuffle(board_state *state);

/* Up to `count` cards from one end of your deck, which are known to lie there from now on. It may
 * ask chance. */
entity_set zones_reveal(board_run *run, deck_end end, int32_t count);

/* The enemy's deck loses so many cards. */
void zones_mill_hidden(board_state *state, int32_t count);

/* For an action that takes `selector` out of the game. The top of the enemy's deck is hidden, but
 * how many cards it loses is not. */
void zones_lose_hidden_top(board_run *run, const ability_node *selector);

/* Draws this card of your deck, and runs `then` for it if it stays in hand. */
void zones_draw_card(board_run *run, uint32_t slot, const ability_node *then);

/* Draws the side's next card, or deals its fatigue. It may ask chance. */
void zones_draw(board_run *run, uint32_t side, const ability_node *then);

/* Deals the side's next fatigue, and returns it. */
int32_t zones_fatigue(board_run *run, uint32_t side);

void zones_discard(board_run *run, uint32_t slot);

/* Notes the card, as printed, in a zone of history. */
void zones_record(board_run *run, const board_card *card, uint32_t side, uint32_t marks,
                  board_zone zone);

/* A frame with this node draws a card for its side. */
extern const ability_node draw_step;

#endif
