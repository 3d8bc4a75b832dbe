/* A line of the card notation. What is read must be written as a line that reads again. */
#include <stdlib.h>

#include "cards/ability/notation.h"
#include "fuzz.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    arena memory = {0};
    failure why;
    text written = {0};
    const char *line = arena_copy_string(&memory, size > 0 ? (const char *)data : "", size);
    const ability_node *tree =
        line ? notation_read(&memory, SORT_ABILITY, line, (notation_blanks){0}, &why) : NULL;
    if (tree) {
        notation_write(tree, true, &written);
        if (!notation_read(&memory, SORT_ABILITY, text_string(&written), (notation_blanks){0},
                           &why)) {
            abort();
        }
    }
    text_clear(&written);
    arena_clear(&memory);
    return 0;
}
