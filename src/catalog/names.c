#include "catalog/names.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "core/array.h"
#include "core/spelling.h"
#include "core/utf8.h"

static bool is_ignored(uint32_t character)
{
    if (character < 0x80) {
        return strchr(" \t'`\",.:-!?()/", (int)character);
    }
    /* Only these marks are accents. Those of Japanese or Thai tell one word from another. */
    bool accent = character >= 0x300 && character <= 0x36F;
    bool dash_or_quote = character >= 0x2010 && character <= 0x201F;
    return accent || dash_or_quote || character == 0x2BC || utf8_is_space(character);
}

/* Writes up to four bytes, and returns how many. Unicode takes no accent off these few letters,
 * but players with an English keyboard do. */
static size_t write_letter(uint32_t letter, char *out)
{
    static const struct {
        uint32_t letter;
        char typed[3];
    } plain[] = {{U'æ', "ae"}, {U'œ', "oe"}, {U'ø', "o"}, {U'ð', "d"}, {U'ł', "l"}};
    for (size_t i = 0; letter >= 0x80 && i < COUNT_OF(plain); i++) {
        if (plain[i].letter == letter) {
            memcpy(out, plain[i].typed, 2);
            return strlen(plain[i].typed);
        }
    }
    return utf8_write(letter, out);
}

static size_t fold(const char *name, bool keep_marks, name_key *key)
{
    size_t written = 0;
    for (size_t left = strlen(name); left > 0 && written + 4 < NAME_KEY_SIZE;) {
        uint32_t character = 0;
        uint32_t folded[UTF8_LONGEST_FOLD];
        size_t size = utf8_decode(name, left, &character);
        size_t count = size > 0 ? utf8_fold(character, folded) : 0;
        for (size_t i = 0; i < count && written + 4 < NAME_KEY_SIZE; i++) {
            if (keep_marks || !is_ignored(folded[i])) {
                written += write_letter(folded[i], key->letters + written);
            }
        }
        size += size == 0;
        name += size;
        left -= size;
    }
    key->letters[written] = '\0';
    return written;
}

/* Nearly every card's name is of plain letters, and all are folded at the start. This gives the
 * same key for such a name much sooner, and 0 for any other. */
static size_t fold_plain(const char *name, name_key *key)
{
    size_t written = 0;
    bool is_plain = true;
    for (; *name && written + 4 < NAME_KEY_SIZE; name++) {
        char lower = (char)(*name | 32);
        bool is_letter = (uint8_t)(lower - 'a') < 26;
        key->letters[written] = lower;
        written += is_letter;
        if (!(is_letter | (*name == ' '))) {
            is_plain = is_plain && (uint8_t)*name < 0x80 && is_ignored((uint8_t)*name);
        }
    }
    key->letters[written] = '\0';
    return is_plain ? written : 0;
}

size_t name_fold(const char *name, name_key *key)
{
    uint32_t id = 0;
    while (name[0] == '0' && name_is_number(name + 1, &id) && strlen(name) < NAME_KEY_SIZE) {
        name++; /* some programs pad a Yu-Gi-Oh number to eight digits */
    }
    size_t length = fold_plain(name, key);
    length = length > 0 ? length : fold(name, false, key);
    return length > 0 ? length : fold(name, true, key);
}

bool name_split_version(const char *typed, name_key *name, char set[NAME_KEY_SIZE])
{
    const char *open = strrchr(typed, '(');
    if (!open || typed[strlen(typed) - 1] != ')') {
        return false;
    }
    snprintf(set, NAME_KEY_SIZE, "%.*s", (int)(open - typed) - (open > typed && open[-1] == ' '),
             typed);
    name_fold(set, name);
    snprintf(set, NAME_KEY_SIZE, "%.*s", (int)strlen(open) - 2, open + 1);
    return true;
}

bool name_is_game_id(const char *name)
{
    size_t length = strspn(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_");
    bool has_prefix = strspn(name, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") >= 2;
    return name[length] == '\0' && length < NAME_KEY_SIZE && strchr(name, '_') &&
           (has_prefix || strpbrk(name, "0123456789"));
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

void name_matches_offer(name_matches *matches, const indexed_name *offered, size_t distance)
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
        name_matches_offer(matches, &range.first[i], strlen(range.first[i].key));
    }
}

bool name_is_near(const name_key *typed, const char *key, size_t *distance)
{
    size_t length = strlen(typed->letters);
    size_t most_slips = length < NAME_SHORTEST_START ? 0 : (length + 2) / 4;
    size_t other = strlen(key);
    *distance = other > length ? other - length : length - other;
    if (*distance <= most_slips) {
        *distance = spelling_distance(typed->letters, key);
    }
    return *distance <= most_slips || (length > NAME_SHORTEST_START && strstr(key, typed->letters));
}

void name_matches_add_near(name_matches *matches, const name_index *index, const name_key *typed)
{
    for (size_t i = 0; i < index->count; i++) {
        size_t distance = 0;
        if (name_is_near(typed, index->items[i].key, &distance)) {
            name_matches_offer(matches, &index->items[i], distance);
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

bool name_matches_refuse(const name_matches *matches, const char *typed, failure *why)
{
    text names = {0};
    name_matches_write(matches, &names);
    failure_set(why, OUTS_INVALID, "\"%.80s\" is ambiguous: it could be %s", typed,
                text_string(&names));
    text_clear(&names);
    return false;
}
