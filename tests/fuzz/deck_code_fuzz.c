/* Any bytes as a deck code. A code that is read lists real counts. */
#include "fuzz.h"

#include <stdlib.h>

#include "formats/decks/deck_code.h"

static void read_code(const char *code, size_t length)
{
    deck_list list = {0};
    failure why;
    bool ok = deck_code_read(code, length, &list, &why);
    for (size_t i = 0; ok && i < list.count; i++) {
        if (list.entries[i].count == 0 || list.entries[i].count > LIST_MOST_COPIES) {
            abort();
        }
    }
    if (!ok && why.status == OUTS_FAILED) {
        abort();
    }
    deck_list_clear(&list);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    (void)deck_code_resembles((const char *)data, size, size % 2);
    read_code((const char *)data, size);
    return 0;
}
