/* What cards.log and cards.review share. */
#ifndef OUTS_REQUEST_CARDS_LOG_H
#define OUTS_REQUEST_CARDS_LOG_H

#include "request/question.h"

/* Sets the answer's `games` and `warnings` from the request's `log`. After a fault in the log they
 * hold what came before it. */
bool log_answer_games(asking *ask, bool with_moves);

#endif
