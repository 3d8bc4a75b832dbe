/* The answers about a darts player's aim, in words. The first three need the answer's details. */
#ifndef OUTS_RENDER_ADVICE_H
#define OUTS_RENDER_ADVICE_H

#include <jansson.h>

#include "core/text.h"

void aim_render(const json_t *answer, text *out);
void duel_render(const json_t *answer, text *out);
void scoring_render(const json_t *answer, text *out);
void hits_render(const json_t *answer, text *out);
void throw_render(const json_t *answer, text *out);

#endif
