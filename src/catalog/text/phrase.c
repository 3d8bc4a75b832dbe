#include "catalog/text/phrase.h"

#include <string.h>

static bool match_choices(cursor *words, const char *pattern);

/* The `|` or closing bracket that ends the choice in which `pattern` lies. */
static const char *end_of_choice(const char *pattern)
{
    for (int depth = 0; *pattern; pattern++) {
        if (*pattern == '{' || *pattern == '[') {
            depth++;
        } else if (*pattern == '}' || *pattern == ']' ? depth-- == 0
                                                      : *pattern == '|' && depth == 0) {
            break;
        }
    }
    return pattern;
}

static const char *after_group(const char *opening)
{
    const char *at = opening;
    do {
        at = end_of_choice(at + 1);
    } while (*at == '|');
    return at + 1;
}

static bool match_number(cursor *words, char sign)
{
    const token *next = &words->tokens[words->at];
    bool article = sign == '%' && comes_next(words, "a|an|another");
    if (!article && next->kind != (sign == '$' ? TOKEN_PRICE : TOKEN_NUMBER)) {
        return false;
    }
    captures *got = &words->got;
    if (got->number_count < COUNT_OF(got->numbers)) {
        got->numbers[got->number_count++] = article ? 1 : next->number;
    }
    got->boosted |= next->boosted;
    words->at++;
    return true;
}

static bool match_name(cursor *words)
{
    cursor name = *words;
    size_t end = name.at;
    while (name.tokens[name.at].capital) {
        end = ++name.at;
        (void)take(&name, "of [the]|[,] the|-");
    }
    words->got.name_start = words->at;
    words->got.name_end = words->at = end;
    return end > words->got.name_start;
}

static bool match_element(cursor *words, const char *element, size_t length)
{
    switch (*element) {
    case '#':
    case '%':
    case '$':
        return match_number(words, *element);
    case '^':
        return match_name(words);
    case '@': {
        cursor inner = *words;
        bool matched = take_kind(&inner, &words->got.kind);
        words->at = inner.at;
        return matched;
    }
    default: {
        const char *word = words->tokens[words->at].word;
        bool matched = strncmp(word, element, length) == 0 && word[length] == '\0';
        words->at += matched;
        return matched;
    }
    }
}

static bool match_choice(cursor *words, const char *pattern)
{
    for (;;) {
        while (*pattern == ' ') {
            pattern++;
        }
        if (*pattern == '{' || *pattern == '[') {
            if (!match_choices(words, pattern + 1) && *pattern == '{') {
                return false;
            }
            pattern = after_group(pattern);
            continue;
        }
        size_t length = strcspn(pattern, " |{}[]");
        if (length == 0) {
            return true;
        }
        if (!match_element(words, pattern, length)) {
            return false;
        }
        pattern += length;
    }
}

static bool match_choices(cursor *words, const char *pattern)
{
    const cursor before = *words;
    while (!match_choice(words, pattern)) {
        *words = before;
        pattern = end_of_choice(pattern);
        if (*pattern++ != '|') {
            return false;
        }
    }
    return true;
}

bool take(cursor *words, const char *pattern)
{
    cursor tried = {.tokens = words->tokens, .at = words->at};
    if (!match_choices(&tried, pattern)) {
        return false;
    }
    *words = tried;
    return true;
}

bool comes_next(const cursor *words, const char *pattern)
{
    cursor tried = *words;
    return take(&tried, pattern);
}

bool at_sentence_end(const cursor *words)
{
    return words->tokens[words->at].kind == TOKEN_END || comes_next(words, ".|!|;|\"");
}
