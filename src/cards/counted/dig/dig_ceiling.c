#include "cards/counted/dig/dig_ceiling.h"

#include <stdlib.h>

/* Past any of these, the bound is 1. */
enum { MOST_PLAIN = 47, MOST_SIFTED = 3, MOST_SHORTFALL = 3, MOST_OUTS = 15 };

typedef struct prospects {
    int32_t outs; /* the pieces and searches in the deck */
    int32_t shortfall;
    int32_t found; /* of the outs */
    int32_t cards; /* the fewest that the deck can have */
} prospects;

/* A row has the odds for each credit. There are none for a hand that has found enough. */
static size_t row_of(const dig_ceiling *ceiling, prospects at)
{
    enum { GOALS = MOST_SHORTFALL * (MOST_SHORTFALL + 1) / 2 };
    int32_t goal = at.outs * GOALS + at.shortfall * (at.shortfall - 1) / 2 + at.found;
    int32_t row = goal * (ceiling->most_cards + 1) + at.cards;
    return (size_t)row * (size_t)(ceiling->most_sifted + 1) * (MOST_PLAIN + 1);
}

static uint32_t odds_in_row(const uint32_t *row, credit left)
{
    return !row || left.plain > MOST_PLAIN || left.sifted > MOST_SIFTED
               ? DIG_SURE
               : row[left.sifted * (MOST_PLAIN + 1) + left.plain];
}

static credit with_credit(credit left, credit more, int32_t copies)
{
    return (credit){left.plain + copies * more.plain, left.sifted + copies * more.sifted};
}

/* The helpers that earn something at one rate, joined by what they earn. The rest are blanks. */
typedef struct earners {
    credit earnings[DIG_MOST_KINDS];
    int32_t copies[DIG_MOST_KINDS];
    int32_t count, all_copies, all_earnings;
    int32_t barred; /* the most cards that a sift can't show */
} earners;

/* The rows that one card fewer leads to. NULL stands for odds of 1. */
typedef struct next_rows {
    const uint32_t *no_out, *out_found, *out_spent;
} next_rows;

/* The odds once one more card is seen, picked from at least `among`. */
static uint32_t see_card(const earners *helpers, const next_rows *next, int32_t outs, credit left,
                         int32_t among)
{
    int32_t good = outs + helpers->all_copies;
    if (among <= good) {
        return DIG_SURE;
    }
    uint64_t sum = (uint64_t)(among - good) * odds_in_row(next->no_out, left) +
                   (uint64_t)outs * odds_in_row(next->out_found, left);
    for (int32_t i = 0; i < helpers->count; i++) {
        sum += (uint64_t)helpers->copies[i] *
               odds_in_row(next->no_out, with_credit(left, helpers->earnings[i], 1));
    }
    return (uint32_t)((sum + (uint64_t)among - 1) / (uint64_t)among);
}

static uint32_t higher(uint32_t first, uint32_t second)
{
    return first > second ? first : second;
}

/* The player sees a card of either sort, or spends a search on a helper or a blank. */
static uint32_t best_move(const earners *helpers, const next_rows *next, prospects at, credit left)
{
    uint32_t best = at.found > 0 ? odds_in_row(next->out_spent, left) : 0;
    for (int32_t i = 0; at.found > 0 && i < helpers->count; i++) {
        best =
            higher(best, odds_in_row(next->out_spent, with_credit(left, helpers->earnings[i], 1)));
    }
    if (left.plain > 0) {
        credit after = {left.plain - 1, left.sifted};
        best = higher(best, see_card(helpers, next, at.outs, after, at.cards));
    }
    if (left.sifted > 0) {
        credit after = {left.plain, left.sifted - 1};
        best = higher(best, see_card(helpers, next, at.outs, after, at.cards - helpers->barred));
    }
    return best;
}

static void fill_row(const dig_ceiling *made, uint32_t *odds, const earners *helpers, prospects at)
{
    next_rows next = {0};
    if (at.cards > 0) {
        prospects after = {at.outs, at.shortfall, at.found, at.cards - 1};
        prospects found = {at.outs - 1, at.shortfall, at.found + 1, after.cards};
        prospects spent = {at.outs, at.shortfall, at.found - 1, after.cards};
        next.no_out = odds + row_of(made, after);
        next.out_found =
            at.outs > 0 && found.found < at.shortfall ? odds + row_of(made, found) : NULL;
        next.out_spent = at.found > 0 ? odds + row_of(made, spent) : NULL;
    }
    uint32_t *cell = odds + row_of(made, at);
    for (credit left = {0}; left.sifted <= made->most_sifted; left.sifted++) {
        for (left.plain = 0; left.plain <= MOST_PLAIN; left.plain++) {
            *cell++ = best_move(helpers, &next, at, left);
        }
    }
}

static void fill_table(const dig_ceiling *made, uint32_t *odds, const earners *helpers)
{
    for (prospects at = {0}; at.outs <= made->most_outs; at.outs++) {
        for (at.shortfall = 1; at.shortfall <= MOST_SHORTFALL; at.shortfall++) {
            for (at.cards = 0; at.cards <= made->most_cards; at.cards++) {
                for (at.found = 0; at.found < at.shortfall; at.found++) {
                    fill_row(made, odds, helpers, at);
                }
            }
        }
    }
}

/* False if a card picks by tag without searching, or is more than a piece or a search or a helper.
 */
static bool count_credits(dig_ceiling *made, const dig_game *dig)
{
    bool holds = !(dig->playable & dig->tagged);
    for (int32_t at = AT_FIRST_OP; at < dig->rules->op_count; at++) {
        const dig_op *step = &dig->ops[at];
        credit *ahead = &made->ahead[at];
        bool sifts = (step->action == DIG_SIFT || step->action == DIG_DISCOVER) && step->amount > 0;
        *ahead = made->ahead[step->next];
        ahead->plain += sifts                                                  ? 1
                        : step->action == DIG_DRAW || step->action == DIG_LOOK ? step->amount
                                                                               : 0;
        ahead->sifted += sifts ? step->amount - 1 : 0;
        holds = holds && !(sifts && step->matching != dig->cards);
    }
    PILE_FOR_EACH (each, dig, dig->playable & dig->counted) {
        const dig_op *first = &dig->ops[dig->kinds[each].entry];
        holds = holds && first->action == DIG_SEARCH && first->next == AT_CHOICE;
    }
    return holds;
}

/* A helper earns the cards that it sees and the mana that it makes, less its cost. It needn't be
 * played, so it never loses. A rationed source's mana is all counted at the start instead. */
static earners count_earnings(dig_ceiling *made, const dig_game *dig, int32_t rate)
{
    earners helpers = {0};
    int32_t most_sifted = 1;
    PILE_FOR_EACH (each, dig, dig->all_helpers) {
        const dig_kind *helper = &dig->kinds[each];
        int32_t copies = field_read(&helper->copies, dig->all_helpers);
        int32_t profit = helper->copies.mask & made->rationed ? 0 : helper->profit;
        credit its = made->ahead[helper->entry];
        its.plain = most_of(its.plain + rate * (profit - helper->price), 0);
        made->earnings[each][rate] = its;
        most_sifted = most_of(most_sifted, its.sifted);
        if (its.plain + its.sifted == 0) {
            continue;
        }
        int32_t place = 0;
        while (place < helpers.count && memcmp(&helpers.earnings[place], &its, sizeof its) != 0) {
            place++;
        }
        helpers.count += place == helpers.count;
        helpers.earnings[place] = its;
        helpers.copies[place] += copies;
        helpers.all_copies += copies;
        helpers.all_earnings += copies * (its.plain + its.sifted);
    }
    helpers.barred = dig->commonest + (most_sifted - 1) * dig->next_commonest;
    return helpers;
}

bool dig_ceiling_fill(dig_ceiling *made, const dig_game *dig, uint64_t most_bytes)
{
    dig_state start = dig_state_of(dig, dig->rules->start);
    made->most_cards = pile_size(dig, start.deck + start.bottom);
    made->most_outs =
        least_of(pile_size(dig, (start.deck + start.bottom) & dig->counted), MOST_OUTS);
    made->most_sifted = dig->sees_names ? MOST_SIFTED : 0;
    PILE_FOR_EACH (each, dig, dig->profitable) {
        made->rationed |= dig->kinds[each].spends_needs ? dig->kinds[each].copies.mask : 0;
    }
    size_t bytes =
        row_of(made, (prospects){.outs = made->most_outs + 1, .shortfall = 1}) * sizeof(uint32_t);
    bool holds = count_credits(made, dig);
    for (int32_t rate = 0; holds && rate < DIG_RATES && made->bytes + bytes <= most_bytes; rate++) {
        earners helpers = count_earnings(made, dig, rate);
        if (2 * helpers.all_earnings > made->most_cards) {
            continue;
        }
        made->odds[rate] = malloc(bytes);
        if (!made->odds[rate]) {
            return false;
        }
        made->bytes += bytes;
        fill_table(made, made->odds[rate], &helpers);
    }
    return true;
}

void dig_ceiling_clear(dig_ceiling *gone)
{
    for (int32_t rate = 0; rate < DIG_RATES; rate++) {
        free(gone->odds[rate]);
    }
}

uint32_t dig_ceiling_of(const dig_ceiling *ceiling, const dig_game *dig, const dig_state *now,
                        int32_t shortfall)
{
    if (ceiling->bytes == 0) {
        return DIG_SURE;
    }
    const dig_op *step = &dig->ops[now->at];
    pile held = (now->hand & dig->playable) + now->shown;
    prospects at = {.outs = pile_size(dig, now->deck),
                    .shortfall = least_of(shortfall, MOST_SHORTFALL),
                    .found = pile_size(dig, held & dig->counted) + (step->action == DIG_SEARCH),
                    .cards = (int32_t)now->top};
    if (at.outs > ceiling->most_outs || at.found >= at.shortfall) {
        return DIG_SURE;
    }
    credit under_way = with_credit(ceiling->ahead[now->at], (credit){1, 0}, now->owed);
    if (step->action == DIG_LOOK && now->repeats > 0) {
        under_way.plain -= step->amount + 1 - now->repeats;
    }
    int32_t mana = now->mana + step->ahead.gains;
    PILE_FOR_EACH (each, dig, ceiling->rationed) {
        mana += dig->kinds[each].profit * field_read(&dig->kinds[each].needs, now->hand);
    }
    credit left[DIG_RATES];
    for (int32_t rate = 0; rate < DIG_RATES; rate++) {
        left[rate] = with_credit(under_way, (credit){rate, 0}, mana);
    }
    PILE_FOR_EACH (each, dig, held & dig->helpers) {
        int32_t copies = field_read(&dig->kinds[each].copies, held);
        for (int32_t rate = 0; rate < DIG_RATES; rate++) {
            left[rate] = with_credit(left[rate], ceiling->earnings[each][rate], copies);
        }
    }
    size_t row = row_of(ceiling, at);
    uint32_t least = DIG_SURE;
    for (int32_t rate = 0; rate < DIG_RATES; rate++) {
        uint32_t odds =
            odds_in_row(ceiling->odds[rate] ? ceiling->odds[rate] + row : NULL, left[rate]);
        least = odds < least ? odds : least;
    }
    return least;
}
