/* A minion or a weapon that an action puts into play. */
#ifndef OUTS_CATALOG_LOWER_TOKENS_H
#define OUTS_CATALOG_LOWER_TOKENS_H

#include "catalog/lower/lowering.h"

typedef struct arrival {
    lowered_token text;
    uint32_t keywords;
    int32_t attack;           /* the least that it has */
    int32_t health;           /* as printed, or the most for one with no card */
    const ability_node *then; /* what is done for it besides changing it, from `first_step` on */
    uint32_t first_step;
    bool is_known;
    bool is_passive; /* it would do nothing on the enemy's side either */
} arrival;

/* `made` is a selector. The gifts that `then` starts with are taken as the token's own. */
arrival arrival_of(lowering *in, const ability_node *made, const ability_node *then);

/* The rest of what is done for it, as one of `place`. */
effect_list lower_arrival_rest(lowering *in, const arrival *token, uint32_t place);

#endif
