/* A draft is a tree as the rules wrote it, with placeholders for all that depends on the words
 * around: what "it" means, whether "a minion" is chosen, what "instead" replaces. The passes in
 * this folder rewrite it in place until none is left. */
#ifndef OUTS_CATALOG_TEXT_RESOLVE_DRAFT_H
#define OUTS_CATALOG_TEXT_RESOLVE_DRAFT_H

#include "cards/ability/tree.h"
#include "catalog/text/resolve/oracle.h"

typedef struct draft {
    arena *memory;
    const printed_card *card;
    const card_oracle *oracle; /* may be NULL */
    const char *missing_token; /* the name of one that the oracle doesn't know, or NULL */
    uint32_t copied;           /* nodes so far, which have a limit */
    bool is_stuck;             /* the draft makes no sense, and will be thrown away */
    bool out_of_memory;
} draft;

/* The trees for $1 to $3 in a line. They are copied, and any may be NULL. */
typedef struct draft_blanks {
    const ability_node *nodes[3];
} draft_blanks;

#define BLANKS(...) ((draft_blanks){{__VA_ARGS__}})

/* These three give NULL only when the draft is stuck. */
ability_node *draft_read(draft *work, word_sort sort, const char *line, draft_blanks blanks);
ability_node *draft_copy(draft *work, const ability_node *node);
ability_node *draft_with_parts(draft *work, const ability_node *node, ability_node *const *parts,
                               uint32_t count);

/* Overwrites the node with what the line says, unless that gets the draft stuck. */
void draft_become(draft *work, ability_node *node, const char *line, draft_blanks blanks);

bool is_placeholder(const ability_node *node);
bool is_action(const ability_node *node, const char *name);
bool is_ability(const ability_node *node, const char *name);
bool is_label(const ability_node *node, int32_t label);
bool is_number(const ability_node *node, int32_t number);

/* Whether the word's name is in a list such as "give heal". */
bool is_among(const ability_node *node, const char *names);

bool nodes_equal(const ability_node *one, const ability_node *other);

/* The first use of a word among `names`, outside any abilities within the node; or NULL. */
ability_node *draft_find(const ability_node *node, const char *names);

/* Whether the selector, or one of the filters that it lists, is that word or label. */
bool has_filter(const ability_node *selector, const char *name);
bool has_label(const ability_node *selector, int32_t label);

/* Whether it has an `it`, a `them` or a `that` whose meaning comes from outside it. */
bool draft_uses(const ability_node *node, const char *name);

/* Puts a copy of `replacement` for each use of the word `name`. It gets stuck where an action in
 * between would give the replacement's `it`, `them` or `that` another meaning. */
void draft_substitute(draft *work, ability_node *node, const char *name,
                      const ability_node *replacement);

/* The place of the action that it runs on each card that it handles; 0 if it takes none. */
uint32_t then_place(const ability_node *action);

/* Makes `more` the last thing that the action does with each such card. */
void draft_add_then(draft *work, ability_node *action, const ability_node *more);

/* Calls `visit` on each node, parts first, outside any abilities within the node. */
void draft_visit(draft *work, ability_node *node, void (*visit)(draft *, ability_node *));

#endif
