/* Weak stand-ins, so that the card questions link before the card reader and the search exist. */
#include "cards/solve.h"
#include "formats/card_json.h"

#define WEAK __attribute__((weak))

void effects_describe(text *out, const effect_list *list);

WEAK void effects_describe(text *out, const effect_list *list)
{
    text_printf(out, "%u effects", list->count);
}

WEAK bool card_from_json(const field *at, const char *name, card *made)
{
    return card_init_unplayable(made, name, CARD_UNTYPED, at->why);
}

WEAK bool card_always_defined(const char *name, card *made, bool *known, failure *why)
{
    *known = true;
    return card_init_unplayable(made, name, CARD_UNTYPED, why);
}

WEAK bool cards_solve(const position *turn, const solve_options *options, solution *solved,
                      failure *why)
{
    (void)turn;
    (void)options;
    (void)solved;
    return fail_limit(why, "this build has no search");
}

WEAK void solution_clear(solution *solved)
{
    (void)solved;
}
