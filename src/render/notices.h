/* An answer's warnings, and the rows of a file that it could not read, as text. */
#ifndef OUTS_RENDER_NOTICES_H
#define OUTS_RENDER_NOTICES_H

#include <jansson.h>

#include "core/text.h"

void notices_add(text *out, const json_t *answer);

#endif
