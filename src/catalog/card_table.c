#include "catalog/card_table.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

#include "cards/ability/notation.h"
#include "catalog/text/wording.h"

extern const char data_hearthstone_tsv[];
extern const size_t data_hearthstone_tsv_size;

const char *card_table_cell(const char *cell, uint32_t columns)
{
    for (; columns > 0; columns--) {
        cell += strlen(cell) + 1;
    }
    return cell;
}

static const char *line_after(const char *line)
{
    const char *end = data_hearthstone_tsv + data_hearthstone_tsv_size;
    const char *newline = memchr(line, '\n', (size_t)(end - line));
    return newline && newline + 1 < end ? newline + 1 : NULL;
}

const char *card_table_build(void)
{
    return card_table_cell(data_hearthstone_tsv, 1);
}

const char *card_table_standard(void)
{
    return card_table_cell(line_after(data_hearthstone_tsv), 1);
}

size_t card_table_most_rows(void)
{
    return data_hearthstone_tsv_size / (COLUMN_TREE + 1) + 1;
}

const char *card_table_next(const char *row)
{
    return line_after(row ? row : card_table_standard());
}

static void read_labels(const char *words, printed_card *facts)
{
    facts->type = LABEL_COUNT;
    while (*words) {
        uint32_t length = (uint32_t)strcspn(words, " ");
        int32_t label = name_place(label_names, words, length);
        int32_t bit = label < 0 ? name_place(keyword_names, words, length) : -1;
        if (label >= 0) {
            printed_add(facts, (uint32_t)label);
            facts->type = label <= LABEL_LAST_TYPE ? (uint8_t)label : facts->type;
        } else if (bit >= 0) {
            facts->keywords |= UINT32_C(1) << bit;
        }
        words += length + (words[length] == ' ');
    }
}

void card_table_read_facts(const char *row, printed_card *facts)
{
    const char *cell = card_table_cell(row, COLUMN_NUMBERS);
    int16_t *numbers[] = {&facts->cost, &facts->attack, &facts->health, &facts->armor};
    for (size_t i = 0; i < COUNT_OF(numbers); i++) {
        char *rest = NULL;
        *numbers[i] = (int16_t)strtol(cell, &rest, 10);
        cell = rest;
    }
    cell = card_table_cell(cell, 1);
    read_labels(cell, facts);
    cell = card_table_cell(cell, 1);
    facts->power = *cell ? cell : NULL;
}

uint32_t card_table_wording(const char *row)
{
    const char *cell = card_table_cell(row, COLUMN_WORDING);
    return *cell ? (uint32_t)strtoul(cell, NULL, 16) : wording_hash(NULL);
}

static int upper(char letter)
{
    return letter >= 'a' && letter <= 'z' ? letter - 'a' + 'A' : (unsigned char)letter;
}

int card_id_compare(const char *first, const char *second, size_t most)
{
    for (size_t i = 0; i < most && (first[i] || second[i]); i++) {
        if (upper(first[i]) != upper(second[i])) {
            return upper(first[i]) - upper(second[i]);
        }
    }
    return 0;
}

void card_table_write_heading(const char *build, const char *standard, text *out)
{
    text_printf(out, "build\t%s\nstandard\t%s\n", build, standard);
}

void card_table_write_labels(const printed_card *facts, text *out)
{
    size_t start = out->length;
    for (uint32_t label = 0; label < LABEL_COUNT; label++) {
        if (printed_has(facts, label)) {
            text_printf(out, "%s%s", out->length > start ? " " : "", label_names[label]);
        }
    }
    for (uint32_t bit = 0; bit < KEYWORD_COUNT; bit++) {
        if ((facts->keywords >> bit) & 1) {
            text_printf(out, " %s", keyword_names[bit]);
        }
    }
}

void card_table_write_row(const printed_card *facts, uint32_t wording_of_card,
                          const ability_node *tree, text *out)
{
    text_printf(out, "%s\t%" PRIu32 "\t", facts->id, facts->dbf_id);
    text_add_printable(out, facts->name);
    text_printf(out, "\t%s\t%s\t", facts->set, facts->collectible ? "c" : "");
    const int16_t numbers[] = {facts->cost, facts->attack, facts->health, facts->armor};
    size_t count = COUNT_OF(numbers);
    while (count > 0 && numbers[count - 1] == 0) {
        count--;
    }
    for (size_t i = 0; i < count; i++) {
        text_printf(out, "%s%d", i > 0 ? " " : "", numbers[i]);
    }
    text_add(out, "\t");
    card_table_write_labels(facts, out);
    text_printf(out, "\t%s\t", facts->power ? facts->power : "");
    if (wording_of_card != wording_hash(NULL)) {
        text_printf(out, "%08" PRIx32, wording_of_card);
    }
    text_add(out, "\t");
    notation_write(tree, false, out);
    text_add(out, "\n");
}
