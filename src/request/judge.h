/* The two contest problems, from a judge's input to a judge's output. */
#ifndef OUTS_REQUEST_JUDGE_H
#define OUTS_REQUEST_JUDGE_H

#include "core/text.h"
#include "core/watch.h"
#include "formats/contest_input.h"
#include "formats/field.h"

/* Adds a line to `out` for each case. After a failure, the lines before it are there. The input's
 * source may empty `out` whenever it is called. */
typedef bool judge_problem(contest_input *input, const watch *watcher, text *out, failure *why);

/* The problem that a field names; NULL on failure. */
judge_problem *judge_find(const field *name);

#endif
