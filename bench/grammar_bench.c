/* Reading card text, beside reading the same trees from the notation, as the built-in cards are. */
#include "support/bench.h"

#include "cards/ability/notation.h"
#include "catalog/text/grammar.h"

enum { CARDS = 1000, RUNS = 7 };

static const char *const texts[] = {
    "<b>Taunt</b>, <b>Lifesteal</b>",
    "<b>Battlecry:</b> If you're holding a Naga, deal 7 damage to an enemy minion.",
    "[x]<b>Rush</b>\n<b>Deathrattle:</b> Draw two Totems.\nThey cost (7) less.",
    "After you cast a Fel spell, give your other Naga +7/+1 and <b>Reborn</b>.",
    "Costs (1) less for each Totem that died this game. <b>Outcast:</b> <b>Discover</b> a Naga.",
};

typedef struct job {
    const grammar *rules;
    text lines[COUNT_OF(texts)];
} job;

static const printed_card card = {.id = "ZZ_001", .name = "Trial", .type = LABEL_MINION};

static void make_rules(void *context)
{
    (void)context;
    arena memory = {0};
    bench_require(grammar_make(&memory) != NULL, "memory ran out");
    arena_clear(&memory);
}

static void read_texts(void *context)
{
    const job *work = context;
    arena memory = {0};
    for (size_t i = 0; i < CARDS; i++) {
        const ability_node *tree =
            grammar_read(work->rules, &memory, &card, texts[i % COUNT_OF(texts)], NULL);
        bench_require(tree && tree_status(tree) == BOARD_FULL, "a text was not understood");
    }
    arena_clear(&memory);
}

static void read_lines(void *context)
{
    const job *work = context;
    arena memory = {0};
    failure why;
    for (size_t i = 0; i < CARDS; i++) {
        const char *line = text_string(&work->lines[i % COUNT_OF(texts)]);
        bench_require(notation_read(&memory, SORT_ABILITY, line, (notation_blanks){0}, &why) !=
                          NULL,
                      "a line was refused");
    }
    arena_clear(&memory);
}

int main(void)
{
    arena memory = {0};
    job work = {.rules = grammar_make(&memory)};
    bench_require(work.rules != NULL, "memory ran out");
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        const ability_node *tree = grammar_read(work.rules, &memory, &card, texts[i], NULL);
        bench_require(tree != NULL, "memory ran out");
        notation_write(tree, true, &work.lines[i]);
    }
    bench_heading("Card text");
    bench_row("compile the grammar", bench_time(make_rules, NULL, RUNS), 0,
              "once, with a catalogue");
    bench_row("read 1,000 texts", bench_time(read_texts, &work, RUNS),
              bench_time(read_lines, &work, RUNS), "beside the same trees from the notation");
    for (size_t i = 0; i < COUNT_OF(texts); i++) {
        text_clear(&work.lines[i]);
    }
    arena_clear(&memory);
    return 0;
}
