/* Tells the forms of deck list apart, and follows their headings. */
#include "formats/deck_list.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#include "core/text.h"
#include "core/utf8.h"
#include "formats/deck_code.h"
#include "formats/deck_line.h"

/* After the real sections: lines that hold no cards of the deck, and a heading within a section. */
enum { PART_ABOUT = SECTION_KINDS, PART_IGNORED, PART_GROUP };

typedef struct heading {
    const char *words;
    int part;
    list_form form; /* the form that it gives away, if any */
} heading;

static const heading headings[] = {
    {"#main", SECTION_MAIN, FORM_YDK},
    {"#extra", SECTION_EXTRA, FORM_YDK},
    {"!side", SECTION_SIDEBOARD, FORM_YDK},
    {"deck", SECTION_MAIN, FORM_TYPED},
    {"main", SECTION_MAIN, FORM_TYPED},
    {"main deck", SECTION_MAIN, FORM_TYPED},
    {"maindeck", SECTION_MAIN, FORM_TYPED},
    {"mainboard", SECTION_MAIN, FORM_TYPED},
    {"sideboard", SECTION_SIDEBOARD, FORM_TYPED},
    {"side deck", SECTION_SIDEBOARD, FORM_TYPED},
    {"extra deck", SECTION_EXTRA, FORM_TYPED},
    {"commander", SECTION_COMMANDER, FORM_MAGIC},
    {"companion", SECTION_COMPANION, FORM_MAGIC},
    {"about", PART_ABOUT, FORM_MAGIC},
    {"maybeboard", PART_IGNORED, FORM_MAGIC},
    {"creatures", PART_GROUP, FORM_MAGIC},
    {"planeswalkers", PART_GROUP, FORM_MAGIC},
    {"instants", PART_GROUP, FORM_MAGIC},
    {"sorceries", PART_GROUP, FORM_MAGIC},
    {"artifacts", PART_GROUP, FORM_MAGIC},
    {"enchantments", PART_GROUP, FORM_MAGIC},
    {"lands", PART_GROUP, FORM_MAGIC},
    {"spells", PART_GROUP, FORM_TYPED},
    {"minions", PART_GROUP, FORM_TYPED},
    {"weapons", PART_GROUP, FORM_TYPED},
    {"monsters", PART_GROUP, FORM_TYPED},
    {"traps", PART_GROUP, FORM_TYPED},
};

/* Lines, each ended by a NUL, with single spaces between words and none around them. */
typedef struct clean_text {
    const char *first;
    const char *end;
    bool one_line;
} clean_text;

static const char *next_line(const char *line)
{
    return line + strlen(line) + 1;
}

static bool is_space(uint32_t character)
{
    return character == ' ' || character == '\t' || character == '\f' || character == 0xA0 ||
           (character >= 0x2000 && character <= 0x200B) || character == 0x202F ||
           character == 0x3000 || character == 0xFEFF;
}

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
        } else if (!is_space(character)) {
            text_add_bytes(out, bytes + at, size);
        } else if (out->length > line_start && out->bytes[out->length - 1] != ' ') {
            text_add(out, " ");
        }
    }
    end_line(out, line_start);
    return !out->failed || fail_memory(why);
}

static bool is_comment(const char *line)
{
    return line[0] == '#' || strncmp(line, "//", 2) == 0 || strncmp(line, "```", 3) == 0;
}

/* "Sideboard", "// Sideboard", "Sideboard:", "Lands (24)". */
static const heading *find_heading(const char *line)
{
    const char *bare = line + strspn(line, "/ ");
    for (size_t i = 0; i < COUNT_OF(headings); i++) {
        size_t length = strlen(headings[i].words);
        if (strncasecmp(bare, headings[i].words, length) != 0) {
            continue;
        }
        const char *rest = bare + length;
        if (!*rest || (strpbrk(rest, ":(") && !rest[strspn(rest, " :()0123456789")])) {
            return &headings[i];
        }
    }
    return NULL;
}

static bool set_title(deck_list *list, const char *title, failure *why)
{
    if (!list->title && *title) {
        list->title = strdup(title);
        return list->title || fail_memory(why);
    }
    return true;
}

/* A code may stand anywhere: pasting into a one-line field runs the clipboard's lines together. */
static bool find_code(const clean_text *lines, const char **code, size_t *length, failure *why)
{
    for (const char *line = lines->first; line < lines->end; line = next_line(line)) {
        for (const char *word = line; *word;) {
            size_t size = strcspn(word, " ");
            if (deck_code_resembles(word, size, word == line && !word[size])) {
                if (*code && (size != *length || memcmp(word, *code, size) != 0)) {
                    return fail_invalid(why, "holds two deck codes, or one that is broken over "
                                             "two lines; give one deck, its code on one line");
                }
                *code = word;
                *length = size;
            }
            word += size + (word[size] == ' ');
        }
    }
    return true;
}

typedef struct list_outline {
    size_t card_lines;
    size_t counted_lines;
    const char *first_card_line;
    bool title_above_heading; /* the main deck's heading follows that line */
} list_outline;

static list_outline outline_list(const clean_text *lines, deck_list *list)
{
    list_outline outline = {0};
    for (const char *line = lines->first; line < lines->end; line = next_line(line)) {
        const heading *found = lines->one_line ? NULL : find_heading(line);
        if (found) {
            list->form = list->form == FORM_TYPED ? found->form : list->form;
            outline.title_above_heading |= found->part == SECTION_MAIN && outline.card_lines == 1;
        } else if (*line && !is_comment(line)) {
            outline.first_card_line = outline.card_lines++ == 0 ? line : outline.first_card_line;
            outline.counted_lines += deck_line_is_counted(line) || strncasecmp(line, "SB:", 3) == 0;
        }
    }
    return outline;
}

/* A first line that has no count and names no card, above a heading or above counted lines. */
static bool has_title_line(const list_outline *outline, const name_oracle *names)
{
    const char *line = outline->first_card_line;
    return line && !deck_line_is_counted(line) && line[strspn(line, "0123456789")] &&
           (outline->title_above_heading ||
            (outline->counted_lines >= 4 && outline->counted_lines + 1 == outline->card_lines)) &&
           !names->knows(names->context, line);
}

/* The count in a spreadsheet's cell: 4, "4" or 4.0. A longer number is an id, and gives -1. */
static long count_in_cell(const char *cell, const char *end)
{
    cell += strspn(cell, " \"");
    size_t digits = strspn(cell, "0123456789");
    const char *rest = cell + digits;
    rest += *rest == '.' ? 1 + strspn(rest + 1, "0") : 0;
    bool is_count = digits > 0 && digits <= 2 && rest + strspn(rest, " \"") >= end;
    return is_count ? strtol(cell, NULL, 10) : -1;
}

/* Rewrites a spreadsheet's "4,Name" and "Name,4" as "4 Name", and drops a " # remark". */
static void plain_card_line(const char *line, text *out)
{
    const char *remark = strstr(line, " # ");
    const char *end = remark ? remark : line + strlen(line);
    const char *quote = line[0] == '"' ? strchr(line + 1, '"') : NULL;
    const char *separator = strpbrk(quote ? quote : line, ",;");
    long before = separator && separator < end ? count_in_cell(line, separator) : -1;
    long after = separator && separator < end ? count_in_cell(separator + 1, end) : -1;
    if (before >= 0 && separator[strspn(separator, " 0123456789,;")]) {
        text_printf(out, "%ld %.*s", before, (int)(end - separator - 1), separator + 1);
    } else if (after >= 0 && !isdigit((unsigned char)line[0])) {
        text_printf(out, "%ld %.*s", after, (int)(separator - line), line);
    } else {
        text_add_bytes(out, line, (size_t)(end - line));
    }
}

static bool read_card_line(const char *line, line_setting setting, deck_list *list, failure *why)
{
    if (strncasecmp(line, "SB:", 3) == 0) {
        line += 3 + (line[3] == ' ');
        setting.entry.section = SECTION_SIDEBOARD;
    }
    text plain = {0};
    plain_card_line(line, &plain);
    bool ok = plain.failed ? fail_memory(why) : deck_line_read(plain.bytes, &setting, list, why);
    text_clear(&plain);
    return ok || (setting.entry.line > 0 && fail_at(why, "line %u: ", setting.entry.line));
}

static bool read_lines(const clean_text *lines, const name_oracle *names, deck_list *list,
                       failure *why)
{
    list_outline outline = outline_list(lines, list);
    const char *title_line = has_title_line(&outline, names) ? outline.first_card_line : NULL;
    line_setting setting = {.names = names, .among_others = outline.card_lines > 1};
    int part = SECTION_MAIN;
    bool part_begun = false;
    bool ok = true;
    for (const char *line = lines->first; ok && line < lines->end; line = next_line(line)) {
        const heading *found = lines->one_line ? NULL : find_heading(line);
        setting.entry.line += !lines->one_line;
        if (found) {
            part = found->part == PART_GROUP ? part : found->part;
            part_begun = setting.entry.after_gap = false;
        } else if (!*line) {
            /* Arena leaves out "Deck" at times: a blank line then ends the few cards above it. */
            bool short_part =
                part == SECTION_COMMANDER || part == SECTION_COMPANION || part == PART_ABOUT;
            setting.entry.after_gap |= part_begun && !short_part;
            if (part_begun && short_part) {
                part = SECTION_MAIN;
                part_begun = false;
            }
        } else if (part == PART_ABOUT) {
            part_begun = true;
            ok = strncasecmp(line, "Name ", 5) != 0 || set_title(list, line + 5, why);
        } else if (line == title_line) {
            ok = set_title(list, line, why);
        } else if (!is_comment(line) && part != PART_IGNORED) {
            setting.entry.section = (deck_section)part;
            ok = read_card_line(line, setting, list, why);
            part_begun = true;
            setting.entry.after_gap = false;
        }
    }
    return ok;
}

static bool read_clean(const clean_text *lines, const name_oracle *names, deck_list *list,
                       failure *why)
{
    for (const char *line = lines->first; line < lines->end; line = next_line(line)) {
        if (strncmp(line, "### ", 4) == 0 && !lines->one_line && !set_title(list, line + 4, why)) {
            return false;
        }
    }
    const char *code = NULL;
    size_t length = 0;
    if (!find_code(lines, &code, &length, why)) {
        return false;
    }
    if (code) {
        return deck_code_read(code, length, list, why);
    }
    if (!read_lines(lines, names, list, why)) {
        return false;
    }
    return list->count > 0 || !list->title ||
           fail_invalid(why, "has a title but no deck code and no cards; copy the whole list");
}

bool deck_list_read(const char *bytes, size_t length, const name_oracle *names, deck_list *list,
                    failure *why)
{
    if (length > LIST_MOST_BYTES) {
        return fail_limit(why, "is larger than the limit of %d MiB", LIST_MOST_BYTES >> 20);
    }
    text cleaned = {0};
    bool ok = clean(bytes, length, &cleaned, why);
    if (ok) {
        clean_text lines = {.first = cleaned.bytes, .end = cleaned.bytes + cleaned.length};
        while (lines.end - lines.first > 1 && lines.end[-2] == '\0') {
            lines.end--;
        }
        lines.one_line = next_line(lines.first) == lines.end;
        ok = read_clean(&lines, names, list, why);
    }
    text_clear(&cleaned);
    return ok;
}
