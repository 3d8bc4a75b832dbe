/* The tables that the answers of both card searches print. With `bounds`, the search stopped early.
 */
#ifndef OUTS_RENDER_ODDS_TABLES_H
#define OUTS_RENDER_ODDS_TABLES_H

#include "render/card_words.h"

void odds_add_column(text *out, const shown_odds *odds, bool bounds);

/* These add nothing where there is nothing to list. */
void odds_add_ranking(text *out, const char *title, json_t *ranking, bool bounds);
void odds_add_curve(text *out, const json_t *curve, bool bounds);
void odds_add_names(text *out, const char *title, const json_t *names);

/* The cards that are not modelled, or are in part, and the warnings. */
void odds_add_caveats(text *out, const json_t *answer, const char *unmodelled_title);

/* Why the search stopped, and its bounds. */
void odds_add_stop(text *out, const json_t *answer);

#endif
