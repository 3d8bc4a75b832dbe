/* Which cards of a simple dig may still be of use, and the simplest state with the same odds. */
#ifndef OUTS_CARDS_COUNTED_DIG_OUTLOOK_H
#define OUTS_CARDS_COUNTED_DIG_OUTLOOK_H

#include "cards/counted/dig/dig_game.h"

/* The turn itself, or one of its sketches (dig_sketch.h), which forget the names of useless cards.
 */
typedef enum dig_focus { DIG_TURN, DIG_BARE, DIG_HOPEFUL, DIG_FOCUSES } dig_focus;

typedef struct dig_outlook {
    pile in_hand, in_deck; /* the kinds that may be worth playing from there */
    int32_t budget;        /* all the mana that there can be, after what its sources cost */
    int32_t spare;         /* the most cards that can come to hand, beyond those that it lacks */
    uint32_t traits;       /* of all that may be played */
    int32_t placings;
} dig_outlook;

/* Every card that may yet come to hand. */
static inline pile dig_pool(const dig_game *dig, const dig_state *now)
{
    return now->deck + now->bottom + now->shown + top_pile(dig, now->top);
}

/* Whether its counter and `once` allow the play. */
static inline bool dig_is_allowed(const dig_kind *played, pile hand)
{
    return (!played->needs.mask || hand & played->needs.mask) &&
           (!played->unplayed.mask || hand & played->unplayed.mask);
}

static inline bool dig_can_play(const dig_kind *held, const dig_state *now)
{
    return held->cost <= now->mana && dig_is_allowed(held, now->hand);
}

/* The turn is lost if `spare` is below 0. */
dig_outlook dig_look_ahead(const dig_game *dig, const dig_state *now, int32_t shortfall);

/* Whether a card of this kind that came to hand would be no better than none. */
bool dig_is_useless(const dig_game *dig, const dig_state *now, const dig_outlook *ahead,
                    int32_t tested);

void dig_simplify(const dig_game *dig, dig_state *now, const dig_outlook *ahead, dig_focus focus);

#endif
