/* The board, coloured by what each aim is worth. */
#ifndef OUTS_RENDER_HEAT_MAP_H
#define OUTS_RENDER_HEAT_MAP_H

#include <jansson.h>

#include "core/text.h"

/* Draws an answer that holds a `map`, an `aim` and a `bed`. */
void heat_map_render(const json_t *answer, text *out);

#endif
