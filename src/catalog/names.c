#include "catalog/names.h"

#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "core/spelling.h"
#include "core/utf8.h"

static bool is_ignored(uint32_t character)
{
    bool combining_accent = character >= 0x300 && character <= 0x36F;
    bool dash_or_quote = character >= 0x2010 && character <= 0x201F;
    return (character < 0x80 && strchr(" \t'`\",.:-!?()/", (int)character)) || combining_accent ||
           dash_or_quote || character == 0xA0 || character == 0xB4 || character == 0x2BC;
}

/* The plain letters for one of U+00C0..U+00FF; '.' where there is no single one. */
static const char LATIN_LETTERS[] =
    "aaaaaa.ceeeeiiiidnooooo.ouuuuy..aaaaaa.ceeeeiiiidnooooo.ouuuuy.y";

/* Writes up to four bytes, and returns how many. */
static size_t fold_character(uint32_t character, const char *bytes, size_t size, char *out)
{
    if (character >= 'A' && character <= 'Z') {
        out[0] = (char)(character - 'A' + 'a');
        return 1;
    }
    if (character >= 0xC0 && character <= 0xFF && LATIN_LETTERS[character - 0xC0] != '.') {
        out[0] = LATIN_LETTERS[character - 0xC0];
        return 1;
    }
    if (character == 0xC6 || character == 0xE6 || character == 0xDF) { /* Æ, æ, ß */
        out[0] = character == 0xDF ? 's' : 'a';
        out[1] = character == 0xDF ? 's' : 'e';
        return 2;
    }
    if (character >= 0x400 && character <= 0x42F) { /* Cyrillic capitals */
        character += character < 0x410 ? 0x50 : 0x20;
        out[0] = (char)(0xC0 | character >> 6);
        out[1] = (char)(0x80 | (character & 0x3F));
        return 2;
    }
    memcpy(out, bytes, size);
    return size;
}

static size_t fold(const char *name, bool keep_marks, name_key *key)
{
    size_t written = 0;
    for (size_t left = strlen(name); left > 0 && written + 4 < NAME_KEY_SIZE;) {
        uint32_t character = 0;
        size_t size = utf8_decode(name, left, &character);
        if (size > 0 && (keep_marks || !is_ignored(character))) {
            written += fold_character(character, name, size, key->letters + written);
        }
        size += size == 0;
        name += size;
        left -= size;
    }
    key->letters[written] = '\0';
    return written;
}

void name_fold(const char *name, name_key *key)
{
    uint32_t id = 0;
    while (name[0] == '0' && name_is_number(name + 1, &id) && strlen(name) < NAME_KEY_SIZE) {
        name++; /* some programs pad a Yu-Gi-Oh number to eight digits */
    }
    if (fold(name, false, key) == 0) {
        fold(name, true, key);
    }
}

static size_t count_commas(const char *name)
{
    size_t commas = 0;
    for (; *name; name++) {
        commas += *name == ',';
    }
    return commas;
}

bool name_has_commas_of(const char *name, const char *typed)
{
    return count_commas(typed) <= count_commas(name);
}

bool name_is_number(const char *name, uint32_t *id)
{
    if (!*name || name[strspn(name, "0123456789")]) {
        return false;
    }
    unsigned long long number = strtoull(name, NULL, 10);
    *id = number > UINT32_MAX ? 0 : (uint32_t)number;
    return true;
}

bool name_index_add(name_index *index, const char *name, uint32_t value, failure *why)
{
    if (!ARRAY_MAKE_ROOM(index->items, index->count, index->capacity)) {
        return fail_memory(why);
    }
    name_key key;
    name_fold(name, &key);
    char *copy = strdup(key.letters);
    if (!copy) {
        return fail_memory(why);
    }
    index->items[index->count++] = (indexed_name){name, copy, value};
    return true;
}

static int compare_names(const void *left, const void *right)
{
    const indexed_name *first = left;
    const indexed_name *second = right;
    int order = strcmp(first->key, second->key);
    return order != 0 ? order : (first->value > second->value) - (first->value < second->value);
}

void name_index_sort(name_index *index)
{
    if (index->count > 0) {
        qsort(index->items, index->count, sizeof *index->items, compare_names);
    }
}

void name_index_clear(name_index *index)
{
    for (size_t i = 0; i < index->count; i++) {
        free(index->items[i].key);
    }
    free(index->items);
    *index = (name_index){0};
}

/* How many keys, cut to `length` bytes, compare with `typed` as less than `order`. */
static size_t count_before(const name_index *index, const char *typed, size_t length, int order)
{
    size_t low = 0;
    for (size_t high = index->count; low < high;) {
        size_t middle = low + (high - low) / 2;
        if (strncmp(index->items[middle].key, typed, length) < order) {
            low = middle + 1;
        } else {
            high = middle;
        }
    }
    return low;
}

static name_range find_range(const name_index *index, const char *typed, size_t length)
{
    size_t first = count_before(index, typed, length, 0);
    size_t count = count_before(index, typed, length, 1) - first;
    return (name_range){count > 0 ? index->items + first : NULL, count};
}

name_range name_index_equal(const name_index *index, const name_key *typed)
{
    return find_range(index, typed->letters, NAME_KEY_SIZE);
}

name_range name_index_starting(const name_index *index, const name_key *typed)
{
    size_t length = strlen(typed->letters);
    return length < NAME_SHORTEST_START ? (name_range){0}
                                        : find_range(index, typed->letters, length);
}

static void offer(name_matches *matches, const indexed_name *offered, size_t distance)
{
    size_t place = 0;
    for (size_t i = 0; i < matches->count; i++) {
        if (strcmp(matches->names[i]->key, offered->key) == 0) {
            return;
        }
        place += matches->distances[i] <= distance;
    }
    matches->more |= matches->count == NAME_MOST_MATCHES;
    if (place == NAME_MOST_MATCHES) {
        return;
    }
    matches->count += matches->count < NAME_MOST_MATCHES;
    for (size_t i = matches->count - 1; i > place; i--) {
        matches->names[i] = matches->names[i - 1];
        matches->distances[i] = matches->distances[i - 1];
    }
    matches->names[place] = offered;
    matches->distances[place] = distance;
}

void name_matches_add_range(name_matches *matches, name_range range)
{
    for (size_t i = 0; i < range.count; i++) {
        offer(matches, &range.first[i], strlen(range.first[i].key));
    }
}

void name_matches_add_near(name_matches *matches, const name_index *index, const name_key *typed)
{
    size_t length = strlen(typed->letters);
    size_t most_slips = length < NAME_SHORTEST_START ? 0 : (length + 2) / 4;
    for (size_t i = 0; i < index->count; i++) {
        const char *key = index->items[i].key;
        size_t other = strlen(key);
        size_t distance = other > length ? other - length : length - other;
        if (distance <= most_slips) {
            distance = spelling_distance(typed->letters, key);
        }
        if (distance <= most_slips ||
            (length > NAME_SHORTEST_START && strstr(key, typed->letters))) {
            offer(matches, &index->items[i], distance);
        }
    }
}

void name_matches_write(const name_matches *matches, text *out)
{
    for (size_t i = 0; i < matches->count; i++) {
        const char *joint = i + 1 < matches->count || matches->more ? ", " : " or ";
        text_printf(out, "%s\"%s\"", i > 0 ? joint : "", matches->names[i]->name);
    }
    text_add(out, matches->more ? " or another" : "");
}
