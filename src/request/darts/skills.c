#include "request/darts/skills.h"

#include <stdlib.h>

#include "darts/x01/average.h"
#include "request/darts/shelf.h"

static bool same_statement(const void *value, const void *wanted)
{
    const found_skill *kept = value;
    const found_skill *asked = wanted;
    const skill_figures *first = &kept->stated.figures;
    const skill_figures *second = &asked->stated.figures;
    return first->average == second->average && first->match_average == second->match_average &&
           first->first_nine == second->first_nine && first->doubles == second->doubles &&
           game_equal(&kept->game, &asked->game) &&
           skill_equal(&kept->stated.skill, &asked->stated.skill);
}

/* A rate goes with the average beside it, and only `average` keeps to the usual board. */
static board_radii doubles_board(const found_skill *found)
{
    const skill_figures *given = &found->stated.figures;
    return given->average == 0 && figures_have_average(given) ? found->game.radii
                                                              : BOARD_RADII_DEFAULT;
}

static bool derive_skill(const watch *watcher, const field *at, found_skill *found)
{
    const skill_figures *given = &found->stated.figures;
    board_radii radii = doubles_board(found);
    double doubles_sigma = 0;
    if (given->doubles > 0 && !sigma_of_doubles(given->doubles, &radii, &doubles_sigma, at->why)) {
        return field_fail(FIELD_KEY(at, "doubles"));
    }
    if (!figures_have_average(given)) {
        const dart_skill *stated = &found->stated.skill;
        skill_set_doubles(&found->skill, scatter_round(doubles_sigma));
        if (!scatter_equal(&stated->zone[ZONE_BULL], &stated->usual)) {
            found->skill.zone[ZONE_BULL] = stated->zone[ZONE_BULL];
        }
        return true;
    }
    /* It takes several short solves, whose progress would only run back and forth. */
    watch quiet = {.cancel = watcher->cancel, .cancel_context = watcher->cancel_context};
    const char *key = given->average > 0         ? "average"
                      : given->match_average > 0 ? "match_average"
                                                 : "first_nine";
    skill_figures *figures = &found->figures;
    if (!skill_of_figures(given, doubles_sigma, &found->game, &quiet, &found->skill, &found->eased,
                          at->why) ||
        !figures_of_skill(&found->skill, &found->game, &quiet, figures, at->why)) {
        return at->why->status == OUTS_INVALID && field_fail(FIELD_KEY(at, key));
    }
    figures->average = given->average > 0 ? given->average : figures->average;
    figures->match_average =
        given->match_average > 0 ? given->match_average : figures->match_average;
    return true;
}

bool darts_find_skill(outs_engine *engine, const field *at, const dart_game *game,
                      found_skill *found)
{
    *found = (found_skill){.game = *game};
    if (!field_skill(at, &found->stated)) {
        return false;
    }
    found->skill = found->stated.skill;
    if (!skill_is_derived(&found->stated)) {
        return true;
    }
    shelf_loan *loan = shelf_borrow(engine, SHELF_SKILLS, same_statement, found);
    if (loan) {
        *found = *(const found_skill *)loan->value;
    } else if (derive_skill(&engine->watcher, at, found)) {
        found_skill *copy = malloc(sizeof *copy);
        if (copy) { /* one that can't be kept is only found again */
            *copy = *found;
            loan = shelf_add(engine, SHELF_SKILLS, copy, free);
        }
    } else {
        return false;
    }
    shelf_return(engine, loan);
    return true;
}

void answer_put_averages(asking *ask, json_t *object, const skill_figures *figures)
{
    if (figures_have_average(figures)) {
        answer_put(ask, object, "average", json_from_rounded(figures->average, 1));
        answer_put(ask, object, "match_average", json_from_rounded(figures->match_average, 1));
        answer_put(ask, object, "first_nine", json_from_rounded(figures->first_nine, 1));
    }
}

void answer_warning(asking *ask, text *sentence)
{
    if (!json_object_get(ask->answer, "warnings")) {
        answer_set(ask, "warnings", json_array());
    }
    answer_append(ask, json_object_get(ask->answer, "warnings"), json_from_text(sentence));
}

void answer_skill_warnings(asking *ask, const found_skill *found, const char *whose)
{
    const skill_figures *given = &found->stated.figures;
    board_radii radii = doubles_board(found);
    text sentence = {0};
    if (found->eased && given->doubles > 0) {
        text_printf(&sentence,
                    "%s %.3g%% on doubles is so high for that average that the player would score "
                    "best away from the trebles. A doubles rate is a noisy figure, so %.1f%% was "
                    "used.",
                    whose, 100 * given->doubles,
                    100 * doubles_rate(&found->skill.zone[ZONE_FIRST_DOUBLE], &radii));
        answer_warning(ask, &sentence);
    }
    if (given->first_nine > 0 && fabs(found->figures.first_nine - given->first_nine) >= 1) {
        text_printf(&sentence, "%s first nine of %g %s, so %.1f was used.", whose,
                    given->first_nine,
                    given->doubles > 0 ? "doesn't agree with that average and those doubles"
                                       : "is too low for that average",
                    found->figures.first_nine);
        answer_warning(ask, &sentence);
    }
}

bool darts_take_skill(asking *ask, const dart_game *game, dart_skill *skill)
{
    found_skill found;
    if (!darts_find_skill(ask->engine, FIELD_KEY(ask->request, "skill"), game, &found)) {
        return false;
    }
    *skill = found.skill;
    if (skill_is_derived(&found.stated)) {
        answer_set(ask, "skill", json_from_skill(skill));
        answer_put_averages(ask, ask->answer, &found.figures);
        answer_skill_warnings(ask, &found, "The");
    }
    return true;
}
