/* Making lists of counted effects, and asking about them. A list lives in an arena and never
 * changes, so lists share their parts. */
#ifndef OUTS_CATALOG_LOWER_EFFECTS_H
#define OUTS_CATALOG_LOWER_EFFECTS_H

#include "cards/counted/card.h"
#include "core/arena.h"

#define NO_EFFECTS ((effect_list){0})

/* Once it has failed, it makes only empty lists. */
typedef struct effect_maker {
    arena memory;
    uint32_t made;
    bool out_of_memory;
    bool too_many;
} effect_maker;

/* Counts one step of work. False once the card has taken too many. */
bool effect_maker_spend(effect_maker *make);

/* Each of these makes a list of one. `details` lacks the rule, and the branches are copied. */
effect_list make_effect(effect_maker *make, const char *key, effect details);
effect_list make_amount(effect_maker *make, const char *key, int32_t amount);
effect_list make_add(effect_maker *make, const char *name, int32_t amount);
effect_list make_set(effect_maker *make, const char *name, int32_t amount);
effect_list make_give(effect_maker *make, const char *name, int32_t count);

/* With equal branches, these are just that branch. */
effect_list make_if(effect_maker *make, const char *name, int32_t at_least, effect_list then,
                    effect_list otherwise);
effect_list make_fork(effect_maker *make, const char *key, effect_list *options, uint32_t count);

/* Ends the model's turn after this card, since what would follow is not known. */
effect_list make_stop(effect_maker *make);
effect_list make_stop_if(effect_maker *make, const char *name, int32_t at_least);

effect_list make_both(effect_maker *make, effect_list first, effect_list second);

/* `first` and `second` as one string; never NULL. */
char *make_words(effect_maker *make, const char *first, const char *second);

bool effects_equal(effect_list one, effect_list other);

/* Whether it has one of the space-separated words as its key, or as the counter that it changes. */
bool effect_is_among(const effect *tested, const char *words);

/* The same, of some effect or of each, at any depth. */
bool effects_use(effect_list effects, const char *words);
bool effects_use_only(effect_list effects, const char *words);

/* Whether having them could ever be worse than not, apart from killing a target. */
bool effects_may_hurt(effect_list effects);

/* Whether they are few and shallow enough for a card. */
bool effects_fit(effect_list effects);

/* A copy that a card can own, and must clear even after a failure. */
bool effects_copy(effect_list from, effect_list *to);

bool is_among_words(const char *word, const char *words);

#endif
