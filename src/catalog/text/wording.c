#include "catalog/text/wording.h"

#include <string.h>
#include <strings.h>

#include "core/failure.h"
#include "core/utf8.h"

/* Italics lose only their tags, since they can hold rules. */
static const struct {
    const char *found;
    char put; /* 0 for nothing */
} markup[] = {
    {"<b>", 0},      {"</b>", 0},      {"<i>", 0},       {"</i>", 0},     {"[x]", 0},
    {"\n", ' '},     {"\\n", ' '},     {"\r", ' '},      {"\t", ' '},     {"_", ' '},
    {"\u00a0", ' '}, {"\u2018", '\''}, {"\u2019", '\''}, {"\u201c", '"'}, {"\u201d", '"'},
    {"$a", 0},       {"$d", 0},        {"\u2013", '-'},  {"\u2014", '-'},
};

static bool is_digit(char byte)
{
    return byte >= '0' && byte <= '9';
}

static bool is_letter(char byte)
{
    return ((byte | 32) >= 'a' && (byte | 32) <= 'z') || (unsigned char)byte >= 0x80;
}

/* Returns the count of bytes that `*put` stands for. */
static size_t next_byte(const char *source, char *put)
{
    bool is_plain = *source == ' ' || (*source >= 'a' && *source <= 'z');
    for (size_t i = 0; !is_plain && i < COUNT_OF(markup); i++) {
        const char *found = markup[i].found;
        if (*found == *source && strncasecmp(source, found, strlen(found)) == 0) {
            *put = markup[i].put;
            return strlen(found);
        }
    }
    *put = *source;
    return 1;
}

/* "|4(card, cards)" offers a singular and a plural, and the grammar takes either. */
static void keep_singulars(char *line)
{
    for (char *at = line; (at = strstr(at, "|4(")) != NULL && strchr(at, ')');) {
        const char *rest = strchr(at, ')') + 1;
        size_t length = strcspn(at + 3, ",)");
        memmove(at, at + 3, length);
        memmove(at + length, rest, strlen(rest) + 1);
    }
}

/* After a text's end there may be counts of progress, which only the game can fill in, or a second
 * form of the text. HearthstoneJSON parts them from it by "@", or by a digit where that stood. */
static void cut_variants(char *line)
{
    for (char *at = strpbrk(line, ".!)"); at; at = strpbrk(at + 1, ".!)")) {
        const char *mark = at + 1 + (at[1] == ' ');
        bool is_parting = *mark == '@' || (is_digit(*mark) && strncmp(mark + 1, " (", 2) == 0) ||
                          (is_digit(at[1]) && at[2] >= 'A' && at[2] <= 'Z');
        if (is_parting) {
            at[1] = '\0';
        }
    }
    char *progress = strstr(line, " ({0} left!)");
    if (progress) {
        *progress = '\0';
    }
}

/* The game fills in the next Jade Golem's size, and the "n" that it may need. */
static void cut_blanks(char *line)
{
    char *blank = strstr(line, " a{1} ");
    if (blank) {
        const char *rest =
            blank + strlen(strncmp(blank, " a{1} {0} ", 10) == 0 ? " a{1} {0}" : " a{1}");
        memmove(blank + 2, rest, strlen(rest) + 1);
    }
}

bool wording_of(const char *card_text, wording *normal)
{
    bool fits = !card_text || strlen(card_text) <= WORDING_MOST_BYTES;
    char *line = normal->bytes;
    size_t length = 0;
    for (const char *at = card_text && fits ? card_text : ""; *at;) {
        char next = 0;
        at += next_byte(at, &next);
        bool spare_space = next == ' ' && (length == 0 || line[length - 1] == ' ');
        if (next && !spare_space) {
            line[length++] = next;
        }
    }
    length -= length > 0 && line[length - 1] == ' ';
    line[length] = '\0';
    cut_variants(line);
    cut_blanks(line);
    keep_singulars(line);
    utf8_mend(line);
    return fits;
}

/* FNV-1a. */
uint32_t wording_hash(const char *card_text)
{
    wording normal;
    uint32_t hash = wording_of(card_text, &normal) ? 2166136261U : 0;
    for (const char *at = normal.bytes; *at; at++) {
        bool is_sign = strchr("$+-/", *at) && is_digit(at[1]);
        if (is_letter(*at) || is_digit(*at) || is_sign) {
            hash = (hash ^ (uint8_t)(*at | 32)) * 16777619U;
        }
    }
    return hash;
}
