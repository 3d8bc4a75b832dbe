/* A table with a header, in any order of columns, as Moxfield, Deckbox, ManaBox and MTGO save it.
 */
#include "formats/csv/table.h"
#include "formats/decks/deck_reader.h"
#include "formats/decks/deck_words.h"
#include "formats/field.h"

enum { MOST_TITLE_LINES = 50, LONGEST_HEADER = 4096 };

typedef struct deck_table {
    table sheet;
    size_t header;
    size_t name, count, section, sideboard, maybe, tags, type; /* columns, or TABLE_NO_COLUMN */
    int part;        /* as the last row with a heading set it */
    uint64_t copies; /* so far */
} deck_table;

/* A header names the cards' column, and the counts' column or a few others. */
static bool find_columns(deck_table *deck, size_t row)
{
    const table *sheet = &deck->sheet;
    deck->header = row;
    deck->name = table_column(sheet, row, WORDS("name", "cardname"));
    if (deck->name == TABLE_NO_COLUMN) {
        deck->name = table_column(
            sheet, row, WORDS("card", "cards", "karte", "carte", "carta", "nom", "nome", "nombre"));
    }
    deck->count = table_column(sheet, row,
                               WORDS("count", "quantity", "qty", "amount", "copies", "quantityx",
                                     "cardquantity", "totalqty", "anzahl", "quantité", "quantità",
                                     "cantidad", "quantidade"));
    if (deck->count == TABLE_NO_COLUMN && deck->name != TABLE_NO_COLUMN &&
        sheet->rows[row].cells == 2) {
        deck->count = table_column(sheet, row, WORDS("number", "no", "n", "x", ""));
    }
    deck->section = table_column(sheet, row, WORDS("board", "section", "zone"));
    deck->sideboard = table_column(sheet, row, WORDS("sideboard", "sideboarded", "issideboard"));
    deck->maybe = table_column(sheet, row, WORDS("maybeboard"));
    deck->tags = table_column(sheet, row, WORDS("tags", "category", "categories"));
    deck->type = table_column(sheet, row, WORDS("type", "types", "typeline", "cardtype"));
    return deck->name != TABLE_NO_COLUMN &&
           (deck->count != TABLE_NO_COLUMN || deck->type != TABLE_NO_COLUMN ||
            deck->section != TABLE_NO_COLUMN);
}

/* Line by line, so that a fault further down is told as a fault of the table. So is a header that
 * has counts but no names. */
static bool has_header(const deck_source *source)
{
    const char *start = source->raw.start;
    bool found = false;
    for (int lines = 0; !found && start < source->raw.end && lines < MOST_TITLE_LINES;) {
        const char *end = start;
        while (end < source->raw.end && *end != '\n' && *end != '\r') {
            end++;
        }
        if (end > start && end - start <= LONGEST_HEADER && end < source->raw.end) {
            deck_table deck = {0};
            failure ignored;
            found = table_read(start, (size_t)(end - start), &deck.sheet, &ignored) &&
                    deck.sheet.row_count > 0 &&
                    (find_columns(&deck, 0) ||
                     (deck.count != TABLE_NO_COLUMN && deck.sheet.rows[0].cells > 2));
            table_clear(&deck.sheet);
        }
        lines += end > start;
        start = end + (end < source->raw.end);
    }
    return found;
}

static bool is_yes(const deck_table *deck, size_t row, size_t column)
{
    return cell_is_named(table_cell(&deck->sheet, row, column),
                         WORDS("yes", "y", "true", "1", "x"));
}

static bool find_part(const deck_table *deck, size_t row, int *part, failure *why)
{
    span section = span_of(table_cell(&deck->sheet, row, deck->section));
    span categories = span_of(table_cell(&deck->sheet, row, deck->tags));
    *part = is_yes(deck, row, deck->maybe) || span_is(section, "maybe") ? PART_IGNORED
            : is_yes(deck, row, deck->sideboard)                        ? SECTION_SIDEBOARD
            : span_is(section, "extra")                                 ? SECTION_EXTRA
            : span_length(section) > 0 ? deck_part_of_categories(section, -1)
                                       : deck_part_of_categories(categories, deck->part);
    return *part >= 0 ||
           fail_invalid(why, "\"%.*s\" is no part of a deck, such as main or sideboard",
                        span_shown(section), section.start);
}

static bool read_count(const deck_table *deck, size_t row, uint64_t *count)
{
    const char *cell = table_cell(&deck->sheet, row, deck->count);
    span marked = span_of(cell);
    int64_t number = span_take_number(&marked);
    *count = number == NO_COUNT ? 1 : (uint64_t)number;
    return deck->count == TABLE_NO_COLUMN || (number != NO_COUNT && span_is(marked, "x")) ||
           cell_whole(&deck->sheet, cell, UINT32_MAX, count);
}

/* "Basic Land — Island" gives the tags Basic and Land. */
static bool add_tags(const deck_table *deck, size_t row, deck_list *list, failure *why)
{
    const char *type = table_cell(&deck->sheet, row, deck->type);
    return deck_add_tags(list, span_of(table_cell(&deck->sheet, row, deck->tags)), ',', why) &&
           deck_add_tags(list, (span){type, type + strcspn(type, "-/\xE2")}, ' ', why);
}

static bool read_row(deck_table *deck, size_t row, deck_list *list, failure *why)
{
    const table *sheet = &deck->sheet;
    span first = span_of(table_first_cell(sheet, row));
    span name = span_of(table_cell(sheet, row, deck->name));
    uint64_t count = 0;
    bool counted = read_count(deck, row, &count);
    if (table_row_is_decoration(sheet, row, deck->header) || deck_is_total(first, deck->copies) ||
        deck_is_total(name, deck->copies) ||
        (span_length(name) == 0 && counted && count == deck->copies && count > 1)) {
        return true;
    }
    if (!counted || span_length(name) == 0) {
        const deck_heading *found = deck_find_heading(first);
        deck->part = found && found->part < PART_GROUP && found->part != PART_ABOUT ? found->part
                                                                                    : deck->part;
        return found || (*first.start == '#' && sheet->rows[row].cells == 1) ||
               fail_invalid(why, "the row that starts \"%.*s\" needs %s", span_shown(first),
                            first.start, counted ? "a name" : "a whole number as its count");
    }
    int part = SECTION_MAIN;
    if (!find_part(deck, row, &part, why)) {
        return false;
    }
    deck->copies += count;
    list_entry entry = {.section = (deck_section)part, .line = sheet->rows[row].line};
    return part == PART_IGNORED || (deck_add_card(list, name, (int64_t)count, entry, why) &&
                                    add_tags(deck, row, list, why));
}

static bool read_rows(deck_table *deck, deck_list *list, failure *why)
{
    const table *sheet = &deck->sheet;
    size_t row = 0;
    while (table_row_may_be_header(sheet, row) && !find_columns(deck, row)) {
        row++;
    }
    if (!table_row_may_be_header(sheet, row)) {
        return fail_invalid(why, "has no header that names its columns, such as Count,Name");
    }
    const char *above = table_first_cell(sheet, 0);
    if (row > 0 && cell_is_prose(above) && *above != '`' && strncmp(above, "sep=", 4) != 0 &&
        !deck_set_title(list, span_of(above), why)) {
        return false;
    }
    if (table_column(sheet, row,
                     WORDS("edition", "foil", "premium", "collectornumber", "scryfallid",
                           "multiverseid", "sideboarded")) != TABLE_NO_COLUMN) {
        list->form = FORM_MAGIC;
    }
    while (++row < sheet->row_count) {
        if (!read_row(deck, row, list, why)) {
            return fail_at(why, "line %u: ", sheet->rows[row].line);
        }
    }
    return true;
}

static bool read_csv(const deck_source *source, deck_list *list, failure *why)
{
    deck_table deck = {.part = SECTION_MAIN};
    bool ok = table_read(source->raw.start, span_length(source->raw), &deck.sheet, why) &&
              read_rows(&deck, list, why);
    table_clear(&deck.sheet);
    return ok;
}

const deck_reader deck_csv_reader = {"csv", FORM_TYPED, has_header, read_csv};
