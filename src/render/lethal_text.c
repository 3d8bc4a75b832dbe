#include "render/hearthstone.h"

#include <string.h>

#include "render/answer_values.h"
#include "render/odds_tables.h"

static bool says(const json_t *answer, const char *key)
{
    return json_is_true(json_object_get(answer, key));
}

/* Only odds that are exact, and rest on no unknown card, can rule a lethal out. */
void lethal_add_verdict(text *out, const json_t *answer, bool in_full)
{
    shown_odds odds = odds_of_answer(answer);
    bool unbounded = says(answer, "no_bound");
    if (strcmp(odds.lower, "0/1") == 0) {
        text_add(out, says(answer, "exact") && !says(answer, "at_least") && !unbounded
                          ? "No lethal"
                          : "No lethal found");
    } else if (strcmp(odds.lower, "1/1") == 0) {
        text_add(out,
                 unbounded ? "Lethal, unless a card that is not known stops it" : "Lethal: 100%");
    } else {
        text_add(out, "Chance of lethal: ");
        odds_add_verdict(out, answer, in_full);
    }
}

static void add_damage(text *out, const json_t *answer)
{
    const json_t *damage = json_object_get(answer, "damage");
    const char *hedge = says(answer, "no_bound")                             ? "perhaps "
                        : says(damage, "exact") && !says(answer, "at_least") ? ""
                                                                             : "at least ";
    if (damage) {
        text_printf(out, "Most damage: %s%.0f is sure, and %s%.0f is possible\n", hedge,
                    number_at(damage, "sure"), hedge, number_at(damage, "possible"));
    }
}

static bool is_folded(const json_t *line)
{
    const json_t *next = json_object_get(line, "next");
    bool folded = strcmp(string_at(line, "end"), "cut") == 0;
    for (size_t i = 0; !folded && i < json_array_size(next); i++) {
        folded = is_folded(json_array_get(next, i));
    }
    return folded;
}

static void add_plan(text *out, const json_t *answer)
{
    const json_t *plan = json_object_get(answer, "plan");
    bool wins = strcmp(odds_of_answer(answer).lower, "0/1") != 0;
    plan = wins ? plan : json_object_get(json_object_get(answer, "damage"), "plan");
    if (plan) {
        text_add(out, wins ? "\n" : "\nThe line for the sure damage\n");
        lethal_add_plan(out, plan, 0);
        text_add(out, is_folded(plan)
                          ? "Unlikely and deep branches are folded; --plan opens more of them.\n"
                          : "");
    }
}

static void add_moves(text *out, const json_t *moves, bool bounds)
{
    text_add(out, json_array_size(moves) > 0 ? "\nFirst moves, best first\n" : "");
    for (size_t i = 0; i < json_array_size(moves); i++) {
        const json_t *move = json_array_get(moves, i);
        shown_odds odds = odds_of_answer(move);
        odds_add_column(out, &odds, bounds);
        text_add_printable(out, string_at(move, "words"));
        text_add(out, "\n");
    }
}

static const char *title_of_unmodelled(const json_t *answer)
{
    bool is_sure = strcmp(odds_of_answer(answer).lower, "1/1") == 0;
    if (says(answer, "no_bound")) {
        return is_sure ? "Not modelled, so the odds may be lower: "
                       : "Not modelled, so the odds may be higher or lower: ";
    }
    return is_sure ? "Not modelled, and not needed to win: "
                   : "Not modelled, so the odds may be higher: ";
}

void lethal_text(const json_t *answer, text *out)
{
    bool bounds = !says(answer, "exact");
    /* Against a health that nobody gave, the odds are news only if they are above 0. */
    bool is_news = !says(answer, "assumed_health") || !json_object_get(answer, "damage") ||
                   strcmp(odds_of_answer(answer).lower, "0/1") != 0;
    if (is_news) {
        lethal_add_verdict(out, answer, true);
        text_printf(out, says(answer, "assumed_health") ? ", against %.0f health\n" : "\n",
                    number_at(answer, "health"));
    }
    add_damage(out, answer);
    if (bounds) {
        odds_add_stop(out, answer);
    }
    add_plan(out, answer);
    add_moves(out, json_object_get(answer, "moves"), bounds);
    odds_add_ranking(out, "Outs: the odds with each card in hand",
                     odds_part(answer, "outs", "out_bounds"), bounds);
    odds_add_curve(out, odds_part(answer, "curve", "curve_bounds"), bounds);
    odds_add_caveats(out, answer, title_of_unmodelled(answer));
}
