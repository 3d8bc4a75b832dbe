#include "cards/counted/dig/dig_ceiling.h"

#include <stdlib.h>

/* Past any of these, the bound is 1. */
enum { MOST_PLAIN = 39, MOST_SIFTED = 3, MOST_SHORTFALL = 3, MOST_OUTS = 15 };

typedef struct prospects {
    int32_t outs; /* the pieces and searches in the deck, which never run short */
    int32_t shortfall;
    int32_t found; /* of the outs */
    int32_t cards; /* the fewest that the deck can have */
    credit left;
} prospects;

static size_t place_of(const dig_ceiling *ceiling, prospects at)
{
    int32_t row = (at.outs * MOST_SHORTFALL + at.shortfall - 1) * MOST_SHORTFALL + at.found;
    int32_t column = at.left.sifted * (MOST_PLAIN + 1) + at.left.plain;
    int32_t place =
        (row * (ceiling->most_cards + 1) + at.cards) * (MOST_SIFTED + 1) * (MOST_PLAIN + 1) +
        column;
    return (size_t)place;
}

static uint32_t odds_of(const dig_ceiling *ceiling, prospects at)
{
    return at.found >= at.shortfall || at.left.plain > MOST_PLAIN || at.left.sifted > MOST_SIFTED
               ? DIG_SURE
               : ceiling->odds[place_of(ceiling, at)];
}

static prospects with_credit(prospects at, credit more, int32_t copies)
{
    at.left.plain += copies * more.plain;
    at.left.sifted += copies * more.sifted;
    return at;
}

/* The odds once one more card is seen, picked from at least `among`. */
static uint32_t see_card(const dig_ceiling *ceiling, const dig_game *dig, prospects after,
                         int32_t among)
{
    int32_t good = after.outs + pile_size(dig, dig->all_helpers);
    if (among <= most_of(good, 0)) {
        return DIG_SURE;
    }
    after.cards--;
    uint64_t sum = (uint64_t)(among - good) * odds_of(ceiling, after);
    PILE_FOR_EACH (each, dig, dig->all_helpers) {
        sum += (uint64_t)field_read(&dig->kinds[each].copies, dig->all_helpers) *
               odds_of(ceiling, with_credit(after, ceiling->ahead[dig->kinds[each].entry], 1));
    }
    after.found++;
    sum += (uint64_t)after.outs * odds_of(ceiling, after);
    return (uint32_t)((sum + (uint64_t)among - 1) / (uint64_t)among);
}

static uint32_t higher(uint32_t first, uint32_t second)
{
    return first > second ? first : second;
}

/* The player sees a card of either sort, or spends a search on the best of the helpers. */
static uint32_t best_move(const dig_ceiling *ceiling, const dig_game *dig, prospects at,
                          credit richest)
{
    uint32_t best = 0;
    if (at.left.plain > 0) {
        best = see_card(ceiling, dig, with_credit(at, (credit){1, 0}, -1), at.cards);
    }
    if (at.left.sifted > 0) {
        int32_t barred = dig->commonest + (most_of(richest.sifted, 1) - 1) * dig->next_commonest;
        best = higher(
            best, see_card(ceiling, dig, with_credit(at, (credit){0, 1}, -1), at.cards - barred));
    }
    if (at.found > 0) {
        at.found--;
        at.cards = most_of(at.cards - 1, 0);
        best =
            at.cards > 0 ? higher(best, odds_of(ceiling, with_credit(at, richest, 1))) : DIG_SURE;
    }
    return best;
}

static void fill_goal(dig_ceiling *made, const dig_game *dig, prospects at, credit richest)
{
    for (at.cards = 0; at.cards <= made->most_cards; at.cards++) {
        for (at.found = 0; at.found < at.shortfall; at.found++) {
            for (at.left.sifted = 0; at.left.sifted <= (dig->sees_names ? MOST_SIFTED : 0);
                 at.left.sifted++) {
                for (at.left.plain = 0; at.left.plain <= MOST_PLAIN; at.left.plain++) {
                    made->odds[place_of(made, at)] = best_move(made, dig, at, richest);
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

bool dig_ceiling_fill(dig_ceiling *made, const dig_game *dig, uint64_t most_bytes)
{
    dig_state start = dig_state_of(dig, dig->rules->start);
    made->most_cards = pile_size(dig, start.deck + start.bottom);
    made->most_outs =
        least_of(pile_size(dig, (start.deck + start.bottom) & dig->counted), MOST_OUTS);
    size_t places = place_of(made, (prospects){.outs = made->most_outs + 1, .shortfall = 1});
    bool holds = count_credits(made, dig);
    credit richest = {0};
    int32_t earned = 0;
    PILE_FOR_EACH (each, dig, dig->all_helpers) {
        credit its = made->ahead[dig->kinds[each].entry];
        richest = (credit){most_of(richest.plain, its.plain), most_of(richest.sifted, its.sifted)};
        earned += field_read(&dig->kinds[each].copies, dig->all_helpers) * (its.plain + its.sifted);
    }
    if (!holds || 2 * earned > made->most_cards || places * sizeof *made->odds > most_bytes) {
        return true;
    }
    made->bytes = places * sizeof *made->odds;
    made->odds = calloc(places, sizeof *made->odds);
    for (int32_t outs = 0; made->odds && outs <= made->most_outs; outs++) {
        for (int32_t shortfall = 1; shortfall <= MOST_SHORTFALL; shortfall++) {
            fill_goal(made, dig, (prospects){.outs = outs, .shortfall = shortfall}, richest);
        }
    }
    return made->odds != NULL;
}

void dig_ceiling_clear(dig_ceiling *gone)
{
    free(gone->odds);
}

uint32_t dig_ceiling_of(const dig_ceiling *ceiling, const dig_game *dig, const dig_state *now,
                        int32_t shortfall)
{
    if (!ceiling->odds) {
        return DIG_SURE;
    }
    const dig_op *step = &dig->ops[now->at];
    pile held = (now->hand & dig->playable) + now->shown;
    prospects at = {.outs = pile_size(dig, now->deck),
                    .shortfall = least_of(shortfall, MOST_SHORTFALL),
                    .found = pile_size(dig, held & dig->counted) + (step->action == DIG_SEARCH),
                    .cards = (int32_t)now->top,
                    .left = ceiling->ahead[now->at]};
    at.left.plain += now->owed;
    if (step->action == DIG_LOOK && now->repeats > 0) {
        at.left.plain -= step->amount + 1 - now->repeats;
    }
    PILE_FOR_EACH (each, dig, held & dig->helpers) {
        at = with_credit(at, ceiling->ahead[dig->kinds[each].entry],
                         field_read(&dig->kinds[each].copies, held));
    }
    return at.outs <= ceiling->most_outs ? odds_of(ceiling, at) : DIG_SURE;
}
