/* Any bytes as a card's text, after one byte for its type. Whatever is made of them must load. */
#include "fuzz.h"

#include <stdlib.h>
#include <string.h>

#include "catalog/text/card_text.h"
#include "formats/card_json.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static const char *const types[] = {"spell", "minion", "weapon", "hero", "location", "power"};
    if (size == 0) {
        return 0;
    }
    char *words = strndup((const char *)data + 1, size - 1);
    card_facts facts = {.name = "Trial",
                        .type = types[data[0] % COUNT_OF(types)],
                        .text = words,
                        .cost = 4,
                        .attack = data[0] / 64,
                        .health = 1 + data[0] / 128};
    json_t *reading = card_text_read(&facts);
    failure why;
    card made = {0};
    field at = {.value = json_object_get(reading, "card"), .why = &why};
    if (!reading || !card_from_json(&at, facts.name, &made)) {
        abort();
    }
    card_clear(&made);
    json_decref(reading);
    free(words);
    return 0;
}
