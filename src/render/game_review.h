/* A review of games as text and as a picture. */
#ifndef OUTS_RENDER_GAME_REVIEW_H
#define OUTS_RENDER_GAME_REVIEW_H

#include <jansson.h>

#include "render/card_words.h"

void game_review_text(const json_t *answer, text *out);
void game_review_svg(const json_t *answer, text *out);

/* The text in parts, for a command that prints each game as it comes. */
void game_review_table(const json_t *game, text *out);
void game_review_ending_text(const json_t *answer, text *out);

/* The name of player 1 or 2, as the log gave it. */
const char *game_review_player_name(const json_t *game, double number);

/* "Game 1: Ann (Mage) against Bo (Priest). Ann won." The names are left as they are. */
void game_review_add_title(text *out, const json_t *game);

/* Whether the turn has odds, exact or as bounds. */
bool game_review_has_odds(const json_t *turn);

/* Where odds are only a lower bound, the search's upper bound on them says nothing, and is dropped.
 */
shown_odds game_review_odds(const json_t *turn);

#endif
