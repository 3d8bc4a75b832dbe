#ifndef OUTS_RENDER_FIT_TEXT_H
#define OUTS_RENDER_FIT_TEXT_H

#include <jansson.h>

#include "core/text.h"

/* The answer to darts.fit. */
void fit_text_render(const json_t *answer, text *out);

#endif
