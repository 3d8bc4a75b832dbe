/* Ability trees as a line that a player can check against the card:
 *
 *     target(friendly beast). battlecry: give(target, stats(2, 2) taunt)
 *
 * docs/reference/card-notation.md describes it. */
#ifndef OUTS_CARDS_ABILITY_NOTATION_H
#define OUTS_CARDS_ABILITY_NOTATION_H

#include "cards/ability/tree.h"
#include "core/text.h"

enum { NOTATION_DEEPEST = 64, NOTATION_MOST_PARTS = 32, NOTATION_LARGEST_NUMBER = 1000000 };

/* Trees that stand for $1, $2 ... in a line. A NULL one is an optional part left out, or nothing
 * in a list. They become parts of the result, uncopied. */
typedef struct notation_blanks {
    ability_node *const *nodes;
    uint32_t count;
    const ability_word *words; /* beyond the vocabulary, for a tree that is not finished yet */
    uint32_t word_count;
} notation_blanks;

/* Reads the whole line as one node of `sort`; a card is a SORT_ABILITY, and may be empty. NULL on
 * failure, with the column in the message. */
ability_node *notation_read(arena *memory, word_sort sort, const char *line, notation_blanks blanks,
                            failure *why);

/* Adds a line that reads back as the same tree. Without `quotes`, the words of an `unknown` or a
 * `left_out` are dropped, since they are a card's own text. */
void notation_write(const ability_node *node, bool quotes, text *out);

#endif
