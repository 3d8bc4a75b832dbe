/* The answers to darts.match and darts.review. */
#ifndef OUTS_RENDER_MATCH_TEXT_H
#define OUTS_RENDER_MATCH_TEXT_H

#include <jansson.h>

#include "core/text.h"

void match_text_render(const json_t *answer, text *out);
void review_text_render(const json_t *answer, text *out);
void review_graph_render(const json_t *answer, text *out);

/* What those forms share. A name is made printable and cut to `most` columns; the result is how
 * many it took. */
size_t match_add_name(text *out, const json_t *answer, size_t player, size_t most);

/* "Home 3, Away 1". */
void match_add_result(text *out, const json_t *answer);

/* The result, each player's figures, and whose turn it is. */
void match_add_summary(text *out, const json_t *answer);

#endif
