/* Any bytes as a card's text, after one byte for its type. There is always a tree, and the notation
 * reads it back. */
#include "fuzz.h"

#include <stdlib.h>
#include <string.h>

#include "cards/ability/notation.h"
#include "catalog/text/grammar.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static arena kept;
    static const grammar *rules;
    rules = rules ? rules : grammar_make(&kept);
    if (size == 0) {
        return 0;
    }
    printed_card card = {.id = "ZZ_001",
                         .name = "Trial",
                         .set = "",
                         .dbf_id = data[0] / 128,
                         .type = data[0] % (LABEL_LAST_TYPE + 1)};
    arena memory = {0};
    text line = {0};
    const char *words = arena_copy_string(&memory, (const char *)data + 1, size - 1);
    const ability_node *tree = grammar_read(rules, &memory, &card, words, NULL);
    if (!tree) {
        abort();
    }
    notation_write(tree, true, &line);
    if (!notation_read(&memory, SORT_ABILITY, text_string(&line), (notation_blanks){0},
                       &(failure){0})) {
        abort();
    }
    text_clear(&line);
    arena_clear(&memory);
    return 0;
}
