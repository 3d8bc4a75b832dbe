/* How many things a selector means, and whether they stay the same. */
#ifndef OUTS_CATALOG_TEXT_RESOLVE_GROUPS_H
#define OUTS_CATALOG_TEXT_RESOLVE_GROUPS_H

#include "catalog/text/resolve/draft.h"

/* Whether it is one side's hero, weapon or power, as `label` says. */
bool is_own_thing(const ability_node *selector, int32_t label);

/* Whether naming it again gives the same ones. */
bool is_fixed(const ability_node *selector);

bool is_single(const ability_node *selector);

#endif
