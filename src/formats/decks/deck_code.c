#include "formats/decks/deck_code.h"

#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "formats/decks/base64.h"

enum { CODE_VERSION = 1, COUNT_FOLLOWS = 0 };

typedef struct code_reader {
    const char *code;
    size_t length; /* without the padding */
    size_t bytes_read;
    const char *part; /* what is being read, for messages */
    failure *why;
} code_reader;

static size_t bytes_left(const code_reader *reader)
{
    return reader->length * 6 / 8 - reader->bytes_read;
}

static bool refuse_damage(const code_reader *reader, const char *what)
{
    return fail_invalid(reader->why, "the deck code is damaged near character %zu, in %s: %s",
                        (reader->bytes_read * 8 + 5) / 6, reader->part, what);
}

static bool read_number(code_reader *reader, uint32_t *number)
{
    *number = 0;
    for (uint32_t shift = 0;; shift += 7) {
        if (bytes_left(reader) == 0) {
            return fail_invalid(reader->why,
                                "the deck code is cut short or damaged: it ends after %zu "
                                "characters, in %s; copy the whole code again",
                                reader->length, reader->part);
        }
        uint32_t byte = base64_byte(reader->code, reader->bytes_read++);
        if (shift == 28 && byte > 0x0F) {
            return refuse_damage(reader, "a number is too large");
        }
        *number |= (byte & 0x7F) << shift;
        if (byte < 0x80) {
            return true;
        }
    }
}

static bool read_header(code_reader *reader, deck_list *list)
{
    uint32_t reserved = 0;
    uint32_t version = 0;
    if (!read_number(reader, &reserved) || !read_number(reader, &version)) {
        return false;
    }
    if (reserved != 0 || version != CODE_VERSION) {
        return refuse_damage(reader, "a code of version 1 starts with \"AAE\"");
    }
    uint32_t heroes = 0;
    if (!read_number(reader, &list->format) || !read_number(reader, &heroes)) {
        return false;
    }
    reader->part = "its heroes";
    for (uint32_t i = 0; i < heroes; i++) {
        uint32_t other = 0;
        if (!read_number(reader, i == 0 ? &list->hero : &other)) {
            return false;
        }
    }
    return true;
}

static bool read_card(code_reader *reader, deck_section section, uint32_t copies, deck_list *list)
{
    list_entry entry = {.count = copies, .section = section};
    uint32_t id = 0;
    if (!read_number(reader, &id) ||
        (copies == COUNT_FOLLOWS && !read_number(reader, &entry.count)) ||
        (section == SECTION_SIDEBOARD && !read_number(reader, &entry.owner))) {
        return false;
    }
    if (id == 0 || entry.count == 0 || entry.count > LIST_MOST_COPIES) {
        return refuse_damage(reader, id == 0 ? "no card has the id 0" : "a count is impossible");
    }
    char name[16];
    int length = snprintf(name, sizeof name, "%" PRIu32, id);
    return deck_list_add(list, name, (size_t)length, entry, reader->why);
}

static bool read_section(code_reader *reader, deck_section section, deck_list *list)
{
    static const uint32_t copies[] = {1, 2, COUNT_FOLLOWS};
    reader->part = section == SECTION_MAIN ? "its cards" : "its sideboard";
    for (size_t group = 0; group < COUNT_OF(copies); group++) {
        uint32_t cards = 0;
        if (!read_number(reader, &cards)) {
            return false;
        }
        for (uint32_t i = 0; i < cards; i++) {
            if (!read_card(reader, section, copies[group], list)) {
                return false;
            }
        }
    }
    return true;
}

static bool read_sideboard(code_reader *reader, deck_list *list)
{
    uint32_t present = 0;
    if (bytes_left(reader) > 0 && !read_number(reader, &present)) {
        return false;
    }
    if (present == 1 && !read_section(reader, SECTION_SIDEBOARD, list)) {
        return false;
    }
    return (present <= 1 && bytes_left(reader) == 0) ||
           refuse_damage(reader, "more follows where it should end");
}

static int compare_entries(const void *left, const void *right)
{
    const list_entry *first = left;
    const list_entry *second = right;
    if (first->section != second->section) {
        return first->section < second->section ? -1 : 1;
    }
    int order = (int)strlen(first->name) - (int)strlen(second->name);
    order = order != 0 ? order : strcmp(first->name, second->name);
    return order != 0 ? order : (first->owner > second->owner) - (first->owner < second->owner);
}

bool deck_code_read(const char *code, size_t length, deck_list *list, failure *why)
{
    while (length > 0 && code[length - 1] == '=') {
        length--;
    }
    for (size_t i = 0; i < length; i++) {
        if (base64_digit(code[i]) < 0) {
            return fail_invalid(why,
                                "the deck code is damaged: character %zu is not a letter, a "
                                "digit, + or /",
                                i + 1);
        }
    }
    code_reader reader = {.code = code, .length = length, .part = "its header", .why = why};
    list->form = FORM_CODE;
    if (!read_header(&reader, list) || !read_section(&reader, SECTION_MAIN, list) ||
        !read_sideboard(&reader, list)) {
        return false;
    }
    if (list->count > 0) {
        qsort(list->entries, list->count, sizeof *list->entries, compare_entries);
    }
    return true;
}

bool deck_code_resembles(const char *word, size_t length, bool alone)
{
    if (length >= (alone ? 3 : 16) && memcmp(word, "AAE", 3) == 0) {
        return true;
    }
    /* One whose start is lost: no name is so long a run of base64 with so many capitals. */
    size_t capitals = 0;
    for (size_t i = 0; i < length; i++) {
        if (base64_digit(word[i]) < 0 && word[i] != '=') {
            return false;
        }
        capitals += word[i] >= 'A' && word[i] <= 'Z';
    }
    return alone && length >= 32 && 4 * capitals >= length && capitals < length;
}

const char *deck_code_format_name(uint32_t format)
{
    static const char *const names[] = {NULL, "Wild", "Standard", "Classic", "Twist"};
    return format < COUNT_OF(names) ? names[format] : NULL;
}
