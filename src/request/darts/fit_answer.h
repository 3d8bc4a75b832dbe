/* What a fit from practice and one from matches answer alike. */
#ifndef OUTS_REQUEST_DARTS_FIT_ANSWER_H
#define OUTS_REQUEST_DARTS_FIT_ANSWER_H

#include "darts/fit/fit.h"
#include "darts/game.h"
#include "request/question.h"

/* Absent leaves `model` alone. */
bool darts_read_model(const field *request, fit_model *model);

/* `model`, `skill`, `standard_error`, the averages, `doubles`, `set_aside` and `exact`. */
bool answer_fitted_skill(asking *ask, const fit_result *fit, const dart_game *game);

/* All of darts.fit, for `match`, `matches` or the text under `file_key`. */
bool answer_fit_of_matches(asking *ask, const char *file_key);

#endif
