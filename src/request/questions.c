/* The table of questions. */
#include "request/question.h"

#include <string.h>

extern const question judge_question;
extern const question cards_odds_question;
extern const question cards_deck_question;
extern const question cards_search_question;
extern const question darts_throw_question;
extern const question darts_board_question;
extern const question darts_count_question;
extern const question darts_routes_question;
extern const question darts_hits_question;
extern const question darts_scoring_question;
extern const question darts_aim_question;
extern const question darts_chart_question;
extern const question darts_fit_question;
extern const question darts_duel_question;

static const question *const questions[] = {
    &judge_question,       &cards_odds_question,   &cards_deck_question,  &cards_search_question,
    &darts_count_question, &darts_routes_question, &darts_hits_question,  &darts_scoring_question,
    &darts_aim_question,   &darts_throw_question,  &darts_board_question, &darts_chart_question,
    &darts_fit_question,   &darts_duel_question,
};

const question *question_find(const field *name)
{
    const char *typed = "";
    if (!field_require(name, "the question, such as \"darts.count\"") ||
        !field_string(name, &typed)) {
        return NULL;
    }
    const char *names[COUNT_OF(questions) + 1] = {0};
    for (size_t i = 0; i < COUNT_OF(questions); i++) {
        names[i] = questions[i]->name;
        if (strcmp(typed, names[i]) == 0) {
            return questions[i];
        }
    }
    field_unknown(name, "question", typed, names);
    return NULL;
}
