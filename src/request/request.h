/* A parsed request to its answer. outs_ask wraps this in text; the command calls it directly. */
#ifndef OUTS_REQUEST_REQUEST_H
#define OUTS_REQUEST_REQUEST_H

#include "request/question.h"

enum { REQUEST_MOST_BYTES = 64 << 20, FORMAT_VERSION = 1 };

/* NULL on failure. An answer too comes with `why->status`, which is not OUTS_OK if it holds
 * bounds, or an `error` beside the part that stands. */
json_t *request_answer(outs_engine *engine, json_t *request, failure *why);

/* For a request that is one part of a larger work, which reports its own progress. */
json_t *request_answer_watched(outs_engine *engine, const watch *watcher, json_t *request,
                               failure *why);

/* {"error": {"kind": ..., "message": ..., "path": [...]}} */
json_t *request_error(const failure *why);

/* Adds an answer as one line of JSON, with no newline. */
void request_write_answer(const json_t *answer, text *out);

/* Refuses a stored file's `version` if it is from a later release. */
bool request_check_version(const field *document);

#endif
