#include "cards/counted/dig/dig_outlook.h"

#include "cards/counted/effect.h"

/* How many of so many copies its counter and `once` let be played. */
static int32_t allowed_plays(const dig_kind *played, pile hand, int32_t copies)
{
    if (!dig_is_allowed(played, hand)) {
        return 0;
    }
    copies = played->unplayed.mask ? least_of(copies, 1) : copies;
    return played->spends_needs ? least_of(copies, field_read(&played->needs, hand)) : copies;
}

static int32_t affordable_plays(const dig_kind *played, pile hand, int32_t copies, int32_t budget)
{
    int32_t plays = played->cost <= budget ? allowed_plays(played, hand, copies) : 0;
    return plays * played->price > budget ? budget / played->price : plays;
}

static int32_t budget_of(const dig_game *dig, const dig_state *now, pile pool)
{
    int32_t budget = now->mana + dig->ops[now->at].ahead.gains;
    pile sources = ((now->hand & dig->cards) + pool) & dig->profitable;
    PILE_FOR_EACH (each, dig, sources) {
        const dig_kind *source = &dig->kinds[each];
        budget +=
            source->profit * allowed_plays(source, now->hand, field_read(&source->copies, sources));
    }
    return budget;
}

/* The cards that plays bring to hand: for nothing, or for mana at no more than the best rate. */
typedef struct harvest {
    int32_t free, paid;
    int32_t best_cards, best_price;
    int32_t least_price; /* of a play that fetches */
} harvest;

static void count_plays(const dig_game *dig, dig_outlook *ahead, harvest *gain,
                        const dig_kind *played, int32_t plays, bool from_deck)
{
    const prospect *does = &dig->ops[played->entry].ahead;
    int32_t cards = most_of(does->takes - from_deck, 0);
    *(from_deck ? &ahead->in_deck : &ahead->in_hand) |= played->copies.mask;
    ahead->traits |= does->traits;
    ahead->placings += plays * does->placings;
    *(played->price > 0 ? &gain->paid : &gain->free) += plays * cards;
    if (played->price > 0 && cards * gain->best_price > gain->best_cards * played->price) {
        gain->best_cards = cards;
        gain->best_price = played->price;
    }
    if (does->traits & EFFECT_FETCHES) {
        gain->least_price = least_of(gain->least_price, played->price);
    }
}

/* With mana for only one more fetch, all that matters is whether it meets the missing card, so the
 * deepest look in hand makes each shallower and no cheaper one needless. */
static void keep_deepest_look(const dig_game *dig, pile hand, dig_outlook *ahead)
{
    const dig_kind *deepest = NULL;
    PILE_FOR_EACH (each, dig, ahead->in_hand) {
        const dig_kind *held = &dig->kinds[each];
        if (held->depth > (deepest ? deepest->depth : 0) && !(held->needs.mask & hand)) {
            deepest = held;
        }
    }
    PILE_FOR_EACH (each, dig, deepest ? ahead->in_hand | ahead->in_deck : 0) {
        const dig_kind *other = &dig->kinds[each];
        if (other != deepest && other->depth > 0 && other->depth <= deepest->depth &&
            other->cost >= deepest->cost) {
            ahead->in_hand &= ~other->copies.mask;
            ahead->in_deck &= ~other->copies.mask;
        }
    }
}

static dig_outlook survey(const dig_game *dig, const dig_state *now, pile pool, int32_t shortfall)
{
    const prospect *under_way = &dig->ops[now->at].ahead;
    dig_outlook ahead = {.budget = budget_of(dig, now, pool),
                         .traits = under_way->traits,
                         .placings = under_way->placings};
    harvest gain = {
        .free = now->owed + under_way->takes, .best_price = 1, .least_price = INT16_MAX};
    int32_t first_price = gain.free > 0 ? 0 : INT16_MAX;
    PILE_FOR_EACH (each, dig, now->hand & dig->playable) {
        const dig_kind *held = &dig->kinds[each];
        int32_t plays =
            affordable_plays(held, now->hand, field_read(&held->copies, now->hand), ahead.budget);
        if (plays > 0) {
            count_plays(dig, &ahead, &gain, held, plays, false);
        }
    }
    first_price = least_of(first_price, gain.least_price);
    PILE_FOR_EACH (each, dig, pool & dig->playable) {
        const dig_kind *buried = &dig->kinds[each];
        int32_t held = field_read(&buried->copies, now->hand);
        int32_t plays = affordable_plays(buried, now->hand,
                                         held + field_read(&buried->copies, pool), ahead.budget);
        if (plays > held && buried->cost + first_price <= ahead.budget) {
            count_plays(dig, &ahead, &gain, buried, plays - held, true);
        }
    }
    ahead.spare = gain.free - shortfall +
                  least_of(gain.paid, ahead.budget * gain.best_cards / gain.best_price);
    if (2 * gain.least_price > ahead.budget) {
        keep_deepest_look(dig, now->hand, &ahead);
    }
    return ahead;
}

dig_outlook dig_look_ahead(const dig_game *dig, const dig_state *now, int32_t shortfall)
{
    pile pool = dig_pool(dig, now);
    dig_outlook ahead = survey(dig, now, pool, shortfall);
    /* With no card to spare, none can go on a card that fetches nothing in return. */
    pile barren = 0;
    PILE_FOR_EACH (each, dig, ahead.spare == 0 ? ahead.in_deck : 0) {
        barren |=
            dig->ops[dig->kinds[each].entry].ahead.takes == 0 ? dig->kinds[each].copies.mask : 0;
    }
    return barren ? survey(dig, now, pool & ~barren, shortfall) : ahead;
}

bool dig_is_useless(const dig_game *dig, const dig_state *now, const dig_outlook *ahead,
                    int32_t tested)
{
    const dig_kind *nameless = &dig->kinds[dig->kinds[tested].nameless];
    return !(ahead->in_deck & dig->kinds[tested].copies.mask) &&
           field_read(&nameless->copies, now->hand) >= nameless->found;
}

/* A card that won't be played keeps only its tags, and only while `find` has a use for them. */
static void simplify_hand(const dig_game *dig, dig_state *now, const dig_outlook *ahead)
{
    pile hand = now->hand;
    pile kept = 0;
    PILE_FOR_EACH (each, dig, hand & dig->cards) {
        const dig_kind *held = &dig->kinds[each];
        const dig_kind *nameless = &dig->kinds[held->nameless];
        int32_t copies = field_read(&held->copies, hand);
        int32_t plays = ahead->in_hand & held->copies.mask
                            ? affordable_plays(held, hand, copies, ahead->budget)
                            : 0;
        int32_t wanted = nameless->found - field_read(&nameless->copies, kept);
        kept += (pile)plays * held->copies.one +
                (pile)least_of(copies - plays, wanted) * nameless->copies.one;
    }
    PILE_FOR_EACH (each, dig, hand & ~dig->cards ? ahead->in_hand | ahead->in_deck : 0) {
        kept |= hand & (dig->kinds[each].needs.mask | dig->kinds[each].unplayed.mask);
    }
    now->hand = kept;
}

/* A sift shows one card of each name, and takes a shuffled copy before one from the bottom. */
static bool name_matters(const dig_state *now, const dig_outlook *ahead, const dig_kind *tested)
{
    return tested->named && ahead->traits & EFFECT_SEES_NAMES &&
           (now->bottom || now->shown || ahead->placings > 1 ||
            (tested->shown_once && field_read(&tested->copies, now->deck) > 1));
}

static void move_copies(pile *cards, const dig_kind *from, const dig_kind *to)
{
    *cards +=
        (pile)field_read(&from->copies, *cards) * to->copies.one - (*cards & from->copies.mask);
}

static void replace_in_pool(const dig_game *dig, dig_state *now, int32_t from, int32_t to)
{
    move_copies(&now->deck, &dig->kinds[from], &dig->kinds[to]);
    move_copies(&now->bottom, &dig->kinds[from], &dig->kinds[to]);
    move_copies(&now->shown, &dig->kinds[from], &dig->kinds[to]);
    for (int32_t place = 0; place < top_count(now->top); place++) {
        now->top ^=
            top_kind(now->top, place) == from ? top_entry(from, place) ^ top_entry(to, place) : 0;
    }
}

/* The copies of a useless name, shuffled and on the bottom, as one number to sort by. */
static int32_t copies_of_name(const dig_state *now, const field *copies)
{
    return field_read(copies, now->deck) * (DIG_MOST_NUMBER + 1) + field_read(copies, now->bottom);
}

static void swap_fields(pile *cards, const field *first, const field *second)
{
    pile differences = (pile)(field_read(first, *cards) ^ field_read(second, *cards));
    *cards ^= differences << first->shift | differences << second->shift;
}

/* Useless names differ only in their copies, so those are sorted among fields of one width. A name
 * stays useless whatever its copies, unless it makes mana. None may be in hand, since a field must
 * have room for all the copies together. */
static void sort_names(const dig_game *dig, dig_state *now, pile useless)
{
    PILE_FOR_EACH (each, dig, useless) {
        const field *first = &dig->kinds[each].copies;
        useless &= ~first->mask;
        for (pile later = useless; later;) {
            const field *second = &dig->kinds[pile_first(dig, later)].copies;
            later &= ~second->mask;
            if (first->mask >> first->shift == second->mask >> second->shift &&
                copies_of_name(now, first) < copies_of_name(now, second)) {
                swap_fields(&now->deck, first, second);
                swap_fields(&now->bottom, first, second);
            }
        }
    }
}

/* Nothing is left to tell where a card was, once the turn's last fetch is a sift. */
static bool is_at_last_sift(const dig_game *dig, const dig_state *now, const dig_outlook *ahead)
{
    const dig_op *step = &dig->ops[now->at];
    return step->action == DIG_SIFT && step->next == AT_CHOICE && now->owed == 0 && !now->shown &&
           !(ahead->in_hand | ahead->in_deck);
}

void dig_simplify(const dig_game *dig, dig_state *now, const dig_outlook *ahead, dig_focus focus)
{
    bool picks = ahead->traits & EFFECT_SEES_TAG;
    now->bottom = picks ? now->bottom : 0;
    if (focus == DIG_TURN && is_at_last_sift(dig, now, ahead)) {
        now->deck += now->bottom;
        now->bottom = 0;
    }
    simplify_hand(dig, now, ahead);
    pile useless_names = 0;
    pile blanks = dig->kinds[dig->blank].copies.mask;
    PILE_FOR_EACH (each, dig, dig_pool(dig, now) & ~ahead->in_deck & ~blanks) {
        const dig_kind *dead = &dig->kinds[each];
        bool is_blank =
            dig_is_useless(dig, now, ahead, (int32_t)each) && !(picks && dead->picked_by_tag);
        int32_t stand_in = is_blank ? dig->blank : dead->nameless;
        if (stand_in != (int32_t)each &&
            ((focus != DIG_TURN && is_blank) || !name_matters(now, ahead, dead))) {
            replace_in_pool(dig, now, (int32_t)each, stand_in);
        } else if (is_blank && !now->shown && !(now->hand & dead->copies.mask)) {
            useless_names |= dead->copies.mask & dig->shown_once & ~dig->profitable;
        }
    }
    sort_names(dig, now, useless_names);
    now->shown &= dig->ops[now->at].action == DIG_LOOK ? ~blanks : UINT64_MAX;
    now->mana = ahead->in_hand | ahead->in_deck ? now->mana : 0;
}
