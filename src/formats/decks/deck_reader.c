#include "formats/decks/deck_reader.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#include "core/utf8.h"

/* In the order in which their signs are looked for. Any text that has none is a plain list. */
static const deck_reader *const readers[] = {
    &deck_cod_reader,   &deck_dek_reader,   &deck_ydke_reader, &deck_code_reader, &deck_ydk_reader,
    &deck_forge_reader, &deck_xmage_reader, &deck_csv_reader,  &deck_text_reader};

/* A spreadsheet's empty cells leave separators at the ends of a line. */
static void end_line(text *out, size_t line_start)
{
    size_t length = out->length;
    while (length > line_start && strchr(" ,;", out->bytes[length - 1])) {
        length--;
    }
    text_truncate(out, length);
    text_add_bytes(out, "", 1);
}

/* A tab is a space, except in a spreadsheet's "Name<tab>4". */
static bool parts_name_from_count(const text *out, size_t line_start, const char *rest, size_t left)
{
    return out->length > line_start && !isdigit((unsigned char)out->bytes[line_start]) &&
           left > 0 && isdigit((unsigned char)rest[0]);
}

static bool clean(const char *bytes, size_t length, text *out, failure *why)
{
    size_t line = 1;
    size_t line_start = 0;
    for (size_t at = 0, size = 0; at < length && !out->failed; at += size) {
        uint32_t character = 0;
        size = utf8_decode(bytes + at, length - at, &character);
        if (size == 0 || character == 0) {
            return fail_invalid(why, "line %zu: is not UTF-8 text; save the list as UTF-8", line);
        }
        if (character == '\n' || character == '\r') {
            size += character == '\r' && at + 1 < length && bytes[at + 1] == '\n';
            end_line(out, line_start);
            line_start = out->length;
            line++;
        } else if (character == '\t' &&
                   parts_name_from_count(out, line_start, bytes + at + 1, length - at - 1)) {
            text_add(out, ";");
        } else if (!utf8_is_space(character)) {
            text_add_bytes(out, bytes + at, size);
        } else if (out->length > line_start && out->bytes[out->length - 1] != ' ') {
            text_add(out, " ");
        }
    }
    end_line(out, line_start);
    return !out->failed || fail_memory(why);
}

const char *deck_format_name(size_t format)
{
    return format < COUNT_OF(readers) ? readers[format]->name : NULL;
}

bool deck_list_read_as(const char *bytes, size_t length, int format, const name_oracle *names,
                       deck_list *list, failure *why)
{
    if (length > LIST_MOST_BYTES) {
        return fail_limit(why, "is larger than the limit of %d MiB", LIST_MOST_BYTES >> 20);
    }
    text cleaned = {0};
    bool ok = clean(bytes, length, &cleaned, why);
    if (ok) {
        deck_source source = {.raw = {bytes + utf8_mark_length(bytes, length), bytes + length},
                              .first = cleaned.bytes,
                              .end = cleaned.bytes + cleaned.length,
                              .names = names};
        while (source.end - source.first > 1 && source.end[-2] == '\0') {
            source.end--;
        }
        source.one_line = next_line(source.first) == source.end;
        const deck_reader *const *reader = &readers[format == LIST_ANY_FORMAT ? 0 : format];
        while (format == LIST_ANY_FORMAT && (*reader)->has_sign && !(*reader)->has_sign(&source)) {
            reader++;
        }
        list->file_format = (*reader)->name;
        list->form = (*reader)->form;
        ok = (*reader)->read(&source, list, why);
    }
    text_clear(&cleaned);
    return ok;
}

bool deck_list_read(const char *bytes, size_t length, const name_oracle *names, deck_list *list,
                    failure *why)
{
    return deck_list_read_as(bytes, length, LIST_ANY_FORMAT, names, list, why);
}

bool source_has_line(const deck_source *source, bool (*is_sign)(span line))
{
    FOR_EACH_LINE (line, source) {
        if (is_sign(span_of(line))) {
            return true;
        }
    }
    return false;
}

bool deck_set_title(deck_list *list, span title, failure *why)
{
    title = span_trimmed(title);
    if (!list->title && span_length(title) > 0) {
        list->title = strndup(title.start, span_length(title));
        return list->title || fail_memory(why);
    }
    return true;
}

bool deck_add_card(deck_list *list, span name, int64_t count, list_entry entry, failure *why)
{
    name = span_trimmed(name);
    if (span_length(name) == 0) {
        return fail_invalid(why, "a count needs a card's name after it");
    }
    if (count > LIST_MOST_COPIES) {
        return fail_limit(why, "the count of \"%.*s\" is above the limit of %d", span_shown(name),
                          name.start, LIST_MOST_COPIES);
    }
    entry.count = (uint32_t)count;
    return deck_list_add(list, name.start, span_length(name), entry, why);
}

bool deck_add_tags(deck_list *list, span tags, char separator, failure *why)
{
    list_entry *entry = &list->entries[list->count - 1];
    while (span_length(tags) > 0) {
        span words = span_take_part(&tags, separator);
        span tag = span_take_part(&words, '{');
        span_take_start(&tag, "!");
        if (span_length(tag) > 0 && !list_entry_add_tag(entry, tag.start, span_length(tag), why)) {
            return false;
        }
    }
    return true;
}
