/* cards.lethal, for other questions to ask. */
#ifndef OUTS_REQUEST_CARDS_LETHAL_H
#define OUTS_REQUEST_CARDS_LETHAL_H

#include "request/question.h"

/* Answers `ask->request`, a position with any of cards.lethal's other keys, into `ask->answer`. It
 * does not look for unknown keys at the top level. */
bool lethal_answer(asking *ask);

#endif
