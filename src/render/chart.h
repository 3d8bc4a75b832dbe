/* The answer to darts.chart: a player's own chart, or the check of another. */
#ifndef OUTS_RENDER_CHART_H
#define OUTS_RENDER_CHART_H

#include <jansson.h>

#include "core/text.h"

/* The keys of a row's three cells, by the darts in hand less one. */
extern const char *const chart_hand_keys[3];

void chart_text_render(const json_t *answer, text *out);
void chart_csv_render(const json_t *answer, text *out);

/* One sheet, within the margins of both A4 and US Letter. */
void chart_sheet_render(const json_t *answer, text *out);

/* What those forms share. A route is cut to fit. */
enum { CHART_WORDS_SIZE = 48 };
void chart_route_words(const json_t *entry, const char *key, char words[CHART_WORDS_SIZE]);
void chart_chance_words(double chance, char words[CHART_WORDS_SIZE]);

/* "match average 57 (whole-leg 52), double out". */
void chart_add_caption(text *out, const json_t *answer);

#endif
