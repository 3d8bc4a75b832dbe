/* Any bytes as a card's text, after one byte for its type. Whatever is made of them must load. */
#include "fuzz.h"

#include <stdlib.h>
#include <string.h>

#include "catalog/reading.h"
#include "formats/card_json.h"

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size)
{
    static card_library *library;
    failure why;
    library = library ? library : library_new(NULL, &why);
    if (size == 0) {
        return 0;
    }
    char *words = strndup((const char *)data + 1, size - 1);
    printed_card printed = {.id = "",
                            .name = "Trial",
                            .set = "",
                            .cost = 4,
                            .attack = (int16_t)(data[0] / 64),
                            .health = (int16_t)(1 + data[0] / 128),
                            .type = data[0] % (LABEL_POWER + 1)};
    printed_add(&printed, printed.type);
    card_to_lower source = {&printed, NULL, printed.cost, printed.attack, data[0] & 32};
    card made = {0};
    card loaded = {0};
    card_reading reading = {0};
    if (!read_card_text(library, source, words, NULL, &made, &reading, &why)) {
        abort();
    }
    field at = {.value = card_to_json(&made), .why = &why};
    if (!at.value || !card_from_json(&at, printed.name, &loaded)) {
        abort();
    }
    json_decref(at.value);
    card_clear(&loaded);
    card_clear(&made);
    reading_clear(&reading);
    free(words);
    return 0;
}
