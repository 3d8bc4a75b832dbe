/* The stages of game_build, in their order. Each returns false if memory ran out. */
#ifndef OUTS_CARDS_COUNTED_COMPILE_STAGES_H
#define OUTS_CARDS_COUNTED_COMPILE_STAGES_H

#include "cards/counted/effect.h"

/* Numbers the counters and the tags of `cards`, and sees how each is used. */
bool survey_names(game *made, int32_t effects);
int32_t survey_counter(const game *made, const char *name);
int32_t survey_tag(const game *made, const char *name);

/* Turns each card's effects into ops, and fills in `drafts[place]` for it. */
bool compile_cards(game *made, int32_t effects, kind *drafts);

/* Finds twins and placeholders, and puts the kinds in their order. */
bool sort_kinds(game *made, kind *drafts);

/* Lays the cells out, and fills the start. */
bool lay_out_state(game *made);

#endif
