/* The passes, in the order in which resolve.c runs them on an ability's action. */
#ifndef OUTS_CATALOG_TEXT_RESOLVE_PASSES_H
#define OUTS_CATALOG_TEXT_RESOLVE_PASSES_H

#include "catalog/text/resolve/draft.h"

/* ellipsis.c: "a 1, 2, and 3-Cost spell" is three actions. */
void resolve_lists(draft *work, ability_node *action);

/* ellipsis.c: "instead", "otherwise", "repeat" and "two more", which lean on earlier actions. */
void resolve_ellipses(draft *work, ability_node *action);

/* targets.c: for the action of a card that is played, returns its `target` ability, or NULL. */
ability_node *resolve_target(draft *work, ability_node *action);

/* targets.c: in any other ability nobody chooses, and "a minion" is a random one. */
void resolve_without_target(draft *work, ability_node *part);

/* tokens.c */
void resolve_tokens(draft *work, ability_node *action);

/* amounts.c: "for each", in an action or a modifier, and damage that is not boosted. */
void resolve_amounts(draft *work, ability_node *part);

/* pronouns.c: `event` is the one that the action answers, or NULL. */
void resolve_pronouns(draft *work, ability_node *action, const ability_node *event);

/* groups.c: "each", "and its neighbors", and what was there only for pronouns to find. */
void resolve_groups(draft *work, ability_node *action);

/* requirements.c: a Secret that only summons stays hidden while there is no room. */
void infer_secret_condition(draft *work, ability_node *action);

/* requirements.c */
void infer_deaths(draft *work, ability_node *action);

/* requirements.c: the `needs` ability of a spell or a hero power with that action, or NULL. */
ability_node *infer_requirement(draft *work, const ability_node *action);

/* checks.c: gets stuck on an ability that is well typed but can't mean what its text does. */
void check_sense(draft *work, const ability_node *node);

/* tidy.c: a copy with lists flattened, and without what changes nothing. */
ability_node *draft_tidy(draft *work, const ability_node *node);

/* tidy.c: flattens the lists of actions alone, in place. */
void draft_flatten(draft *work, ability_node *action);

#endif
