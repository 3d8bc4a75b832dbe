/* Text that holds a Hearthstone deck code: the bare code, the game's clipboard text, or a link. */
#include <ctype.h>
#include <stdlib.h>

#include "formats/decks/deck_code.h"
#include "formats/decks/deck_reader.h"

enum { SHORTEST_CODE_IN_LINK = 16 };

/* In a link, a code is a part of the path or the value of a parameter. */
static span code_in_link(span word)
{
    const char *scheme = memmem(word.start, span_length(word), "://", 3);
    for (const char *at = scheme ? scheme : word.end; word.end - at > SHORTEST_CODE_IN_LINK; at++) {
        if (strchr("/=?#", *at) && memcmp(at + 1, "AAE", 3) == 0) {
            return (span){at + 1, at + 1 + strcspn(at + 1, "&?#)> ")};
        }
    }
    return (span){0};
}

/* A code may stand anywhere: pasting into a one-line field runs the clipboard's lines together.
 * Returns how many different codes there are, up to 2. */
static int find_code(const deck_source *source, bool in_links, span *code)
{
    int found = 0;
    FOR_EACH_LINE (line, source) {
        for (span rest = span_of(line); span_length(rest) > 0;) {
            span word = span_take_part(&rest, ' ');
            bool alone = word.start == line && !*word.end;
            word = in_links ? code_in_link(word) : word;
            if (!word.start || !deck_code_resembles(word.start, span_length(word), alone)) {
                continue;
            }
            if (found && (span_length(word) != span_length(*code) ||
                          memcmp(word.start, code->start, span_length(word)) != 0)) {
                return 2;
            }
            found = 1;
            *code = word;
        }
    }
    return found;
}

static bool has_code(const deck_source *source)
{
    span code = {0};
    return find_code(source, false, &code) > 0 || find_code(source, true, &code) > 0;
}

/* A link escapes + / and =. A slash at the end, or after the padding, is the path's own. */
static bool read_linked_code(span linked, deck_list *list, failure *why)
{
    text code = {0};
    for (const char *at = linked.start; at < linked.end; at++) {
        char letter = *at;
        if (letter == '/' &&
            (at + 1 == linked.end || text_string(&code)[code.length - (code.length > 0)] == '=')) {
            break;
        }
        if (letter == '%' && isxdigit((unsigned char)at[1]) && isxdigit((unsigned char)at[2])) {
            letter = (char)strtol((const char[]){at[1], at[2], '\0'}, NULL, 16);
            at += 2;
        }
        text_add_bytes(&code, letter == ' ' ? "+" : &letter, 1);
    }
    bool ok =
        code.failed ? fail_memory(why) : deck_code_read(text_string(&code), code.length, list, why);
    text_clear(&code);
    return ok;
}

static bool read_clipboard(const deck_source *source, deck_list *list, failure *why)
{
    FOR_EACH_LINE (line, source) {
        span title = span_of(line);
        if (!source->one_line && span_take_start(&title, "### ") &&
            !deck_set_title(list, title, why)) {
            return false;
        }
    }
    span code = {0};
    bool linked = find_code(source, false, &code) == 0;
    int found = find_code(source, linked, &code);
    if (found != 1) {
        return fail_invalid(why, found == 0 ? "holds no deck code; one starts with \"AAE\""
                                            : "holds two deck codes, or one that is broken over "
                                              "two lines; give one deck, its code on one line");
    }
    return linked ? read_linked_code(code, list, why)
                  : deck_code_read(code.start, span_length(code), list, why);
}

const deck_reader deck_code_reader = {"code", FORM_CODE, has_code, read_clipboard};
