/* Which hands to keep, in words: a few rules that cover the verdicts on all deals. */
#ifndef OUTS_CARDS_OPENING_ADVICE_H
#define OUTS_CARDS_OPENING_ADVICE_H

#include "cards/opening/opening.h"

/* Adds sentences, a line for each decision. `names` has a name for each group. */
void opening_advise(const opening *asked, const opening_result *result, const char *const *names,
                    text *out);

#endif
