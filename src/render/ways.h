/* The answers to darts.count and darts.routes, as text that a script can read too. */
#ifndef OUTS_RENDER_WAYS_H
#define OUTS_RENDER_WAYS_H

#include <jansson.h>

#include "core/text.h"

void ways_count_text(const json_t *answer, text *out);
void ways_routes_text(const json_t *answer, text *out);

#endif
