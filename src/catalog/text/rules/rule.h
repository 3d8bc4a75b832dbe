/* The form in which the grammar is written. A rule is a pattern of English and what it means in the
 * notation, and belongs to the category that the last RULES_FOR above it names:
 *
 *     RULES_FOR("action"),
 *     {"restore <number> health to <object>", "heal($2, $1)"},
 *
 * In a pattern:
 *     word , .     itself, in any letter case     <name>    a phrase of that category
 *     cards?       "card" or "cards"              <?name>   the same, but it takes no number
 *     {a|b c}      one of the choices             [a|b c]   one of them, or nothing
 * In a meaning:
 *     $1 to $6     the meaning of that phrase; nothing if it was left out
 *     $1{words}    the same, with `words` for each % in it
 *
 * A meaning is put in as it is written, so one with `|`, `+` or `or` needs its own brackets. Where
 * two rules fit the same words, the earlier wins. No rule may start with its own category.
 * terminals.c has the categories that are not made of rules, and resolve/draft.c the words that a
 * meaning may use beyond the vocabulary. */
#ifndef OUTS_CATALOG_TEXT_RULES_RULE_H
#define OUTS_CATALOG_TEXT_RULES_RULE_H

#include <stddef.h>

enum { RULE_MOST_PHRASES = 6 };

typedef struct grammar_rule {
    const char *pattern;
    const char *meaning;
} grammar_rule;

/* clang-format off */
#define RULES_FOR(category) {category, NULL}
#define END_OF_RULES {NULL, NULL}
/* clang-format on */

/* The table of each file in rules/, then NULL. */
extern const grammar_rule *const rule_tables[];

#endif
