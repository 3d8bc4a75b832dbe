/* Moving cards between the hand and the three zones of the deck. */
#ifndef OUTS_CARDS_COUNTED_ZONES_H
#define OUTS_CARDS_COUNTED_ZONES_H

#include "cards/counted/effect.h"

/* The card is lost if the hand is full. */
static inline void hand_receive(const game *rules, turn_state *now, int32_t arriving)
{
    if (now->hand_size < rules->hand_limit) {
        now->cells[rules->hand + arriving]++;
        now->hand_size++;
        now->newest = rules->kinds[arriving].ahead.traits & EFFECT_READS_OUTCAST ? arriving + 1 : 0;
    }
}

static inline void hand_remove(const game *rules, turn_state *now, int32_t leaving)
{
    now->cells[rules->hand + leaving]--;
    now->hand_size--;
    if (now->newest == leaving + 1) {
        now->newest = 0;
    }
}

/* Whether the card is known to be at one end of the hand. */
static inline bool hand_is_at_end(const game *rules, const turn_state *now, int32_t held)
{
    return (rules->kinds[held].ahead.traits & EFFECT_READS_OUTCAST) && !rules->kinds[held].power &&
           (now->newest == held + 1 || now->hand_size <= 2);
}

int32_t hand_count(const game *rules, const turn_state *now, int32_t tag);

static inline int32_t deck_left(const turn_state *now)
{
    return now->top_count + now->deck_size + now->bottom_count;
}

/* The copies of one kind in all three zones. */
static inline int32_t deck_count_kind(const game *rules, const turn_state *now, int32_t counted)
{
    int32_t count = now->cells[rules->deck + counted];
    for (int32_t place = 0; place < now->top_count; place++) {
        count += now->cells[rules->top + place] == counted;
    }
    for (int32_t place = 0; place < now->bottom_count; place++) {
        count += now->cells[rules->bottom + place] == counted;
    }
    return count;
}

/* Likewise the cards that match a tag. */

int32_t deck_count_matching(const game *rules, const turn_state *now, int32_t tag);

/* A branch for each kind in the shuffled part that matches, weighted by its copies. */
uint32_t deck_offer_shuffled(const game *rules, const turn_state *now, int32_t tag, plan_kind what,
                             branch *ways);

/* What the next card may be; there must be one. */
uint32_t deck_offer_next(const game *rules, const turn_state *now, plan_kind what, branch *ways);

/* Takes out the card that a branch names by its kind, zone and place. */
void deck_remove(const game *rules, turn_state *now, const branch *way);

static inline void move_count(int32_t *counts, int32_t from, int32_t to)
{
    counts[to] += counts[from];
    counts[from] = 0;
}

/* Turns every copy of one kind into another, in the three zones and among the shown cards. */
static inline void deck_replace(const game *rules, turn_state *now, int32_t from, int32_t to)
{
    move_count(now->cells + rules->deck, from, to);
    for (int32_t i = 0; i < now->top_count + now->bottom_count; i++) {
        int32_t *known =
            &now->cells[i < now->top_count ? rules->top + i : rules->bottom + i - now->top_count];
        *known = *known == from ? to : *known;
    }
    if (rules->traits & EFFECT_SHOWS) {
        move_count(now->cells + rules->shown, from, to);
    }
}

/* Shuffles `top` and `bottom` in. */
void deck_shuffle_whole(const game *rules, turn_state *now);

/* Puts a card first in `top` or in `bottom`. False if there is no room. */
bool deck_stack(const game *rules, turn_state *now, zone onto, int32_t stacked);

/* A PLAN_TAKE for each kind among the shown cards. */
uint32_t shown_offer(const game *rules, const turn_state *now, branch *ways);
void shown_clear(const game *rules, turn_state *now);

#endif
