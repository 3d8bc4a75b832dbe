/* Loading a catalogue. The file is invented, and has the size and the shape of HearthstoneJSON's
 * cards.collectible.json; OUTS_BENCH_CATALOG names a real one to time instead. */
#include "support/bench.h"

#include <stdlib.h>
#include <string.h>

#include <jansson.h>

#include "core/text.h"
#include "request/cards/engine_catalog.h"
#include "support/random.h"

enum { CARDS = 7600, RUNS = 7 };

static void add_words(text *out, dice *roll, uint32_t words)
{
    for (uint32_t word = 0; word < words; word++) {
        text_add(out, word > 0 ? " " : "");
        for (uint32_t letters = dice_between(roll, 3, 8); letters > 0; letters--) {
            text_printf(out, "%c", (char)dice_between(roll, 'a', 'z'));
        }
    }
}

static void invent_catalog(text *out)
{
    dice roll = {7600};
    for (uint32_t id = 1; id <= CARDS; id++) {
        text_printf(out, "%s{\"dbfId\":%u,\"id\":\"NEW_%u\",\"cost\":%u,\"name\":\"",
                    id > 1 ? "," : "[", 13 * id, id, dice_between(&roll, 0, 9));
        add_words(out, &roll, 2);
        text_add(out, "\",\"flavor\":\"");
        add_words(out, &roll, 14);
        text_add(out, "\",\"artist\":\"");
        add_words(out, &roll, 2);
        text_add(out, "\",\"attack\":2,\"health\":3,\"cardClass\":\"NEUTRAL\",\"collectible\":true,"
                      "\"mechanics\":[\"BATTLECRY\"],\"race\":\"BEAST\",\"rarity\":\"COMMON\","
                      "\"set\":\"NEW\",\"type\":\"MINION\",\"text\":\"<b>Battlecry:</b> Deal 2 "
                      "damage.\\nDraw a card.\"}");
    }
    text_add(out, "]");
}

static void read_catalog(const char *path, text *out)
{
    json_t *cards = json_load_file(path, 0, NULL);
    char *file = json_dumps(cards, JSON_COMPACT);
    bench_require(file != NULL, "OUTS_BENCH_CATALOG is no JSON file");
    text_add(out, file);
    free(file);
    json_decref(cards);
}

static void load(void *context)
{
    const text *file = context;
    outs_engine *engine = outs_engine_new();
    bench_require(outs_engine_load_catalog(engine, file->bytes, file->length, NULL) == OUTS_OK,
                  "the catalogue was refused");
    outs_engine_free(engine);
}

static void parse_and_read_every_text(void *context)
{
    const text *file = context;
    outs_engine *engine = outs_engine_new();
    bench_require(outs_engine_load_catalog(engine, file->bytes, file->length, NULL) == OUTS_OK,
                  "the catalogue was refused");
    const card_library *library = engine_library(engine);
    for (uint32_t index = 0; index < library_count(library); index++) {
        bench_require(!library_text(library, index) || library_card(library, index),
                      "memory ran out");
    }
    outs_engine_free(engine);
}

int main(void)
{
    const char *path = getenv("OUTS_BENCH_CATALOG");
    text file = {0};
    if (path) {
        read_catalog(path, &file);
    } else {
        invent_catalog(&file);
    }
    bench_heading("The card catalogue");
    bench_row(path ? "load and free the given catalogue" : "load and free 7,600 invented cards",
              bench_time(load, &file, RUNS), bench_time(parse_and_read_every_text, &file, RUNS),
              "%.1f MB; the baseline reads every card's text at once", (double)file.length / 1e6);
    text_clear(&file);
    return 0;
}
