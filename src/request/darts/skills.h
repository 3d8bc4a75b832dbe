/* From a skill as it is stated, perhaps by an average, to a scatter. */
#ifndef OUTS_REQUEST_DARTS_SKILLS_H
#define OUTS_REQUEST_DARTS_SKILLS_H

#include "darts/game.h"
#include "formats/skill_json.h"
#include "request/question.h"

typedef struct found_skill {
    stated_skill stated;
    dart_game game;
    dart_skill skill;
    skill_figures figures; /* all of them, if an average of some kind was stated */
    bool eased;            /* the doubles were brought nearer to the scoring */
} found_skill;

/* Whether the skill takes finding, and so belongs in the answer. */
static inline bool skill_is_derived(const stated_skill *stated)
{
    return figures_have_average(&stated->figures) || stated->figures.doubles > 0;
}

/* Reads the skill at `at`, and finds its scatter unless the engine has it. */
bool darts_find_skill(outs_engine *engine, const field *at, const dart_game *game,
                      found_skill *found);

/* Likewise for the request's `skill`, and puts what was found in the answer. */
bool darts_take_skill(asking *ask, const dart_game *game, dart_skill *skill);

/* `average`, `match_average` and `first_nine`, unless they are unknown. */
void answer_put_averages(asking *ask, json_t *object, const skill_figures *figures);

/* Adds to the answer's `warnings` what was not taken as stated. `whose` begins the sentence:
 * "The", "The opponent's". */
void answer_skill_warnings(asking *ask, const found_skill *found, const char *whose);

/* Makes `warnings` if need be, and clears `sentence`. */
void answer_warning(asking *ask, text *sentence);

#endif
