/* What a player should know before trusting a fit, in sentences. */
#ifndef OUTS_REQUEST_DARTS_FIT_WARNINGS_H
#define OUTS_REQUEST_DARTS_FIT_WARNINGS_H

#include "darts/fit/fit.h"
#include "formats/csv/practice_csv.h"
#include "request/question.h"

/* Sets the answer's `warnings`. */
void darts_fit_warn(asking *ask, const fit_result *fit, const practice_file *file);

/* Begins the `warnings` with those that suit a fit from matches too. */
void darts_fit_warn_of_size(asking *ask, const fit_result *fit);

#endif
