/* A move is its verb, then who acts, and then the target and the numbered details in any order.
 * Those are taken off the end, so that a card's name may hold any words. */
#include "formats/move_text.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

#include "formats/field.h"

enum { MOST_WORDS = 24 };

typedef struct move_words {
    const char *starts[MOST_WORDS];
    size_t lengths[MOST_WORDS];
    size_t count;
} move_words;

static const char *which_of(const move_words *words, size_t place, const char *const *choices)
{
    for (; *choices; choices++) {
        if (strlen(*choices) == words->lengths[place] &&
            strncasecmp(*choices, words->starts[place], words->lengths[place]) == 0) {
            return *choices;
        }
    }
    return NULL;
}

static bool is_character(const move_words *words, size_t place)
{
    const char *word = words->starts[place];
    return which_of(words, place, WORDS("you", "enemy")) ||
           strncasecmp(word, "you:", strlen("you:")) == 0 ||
           strncasecmp(word, "enemy:", strlen("enemy:")) == 0;
}

static bool put_words(json_t *move, const char *key, const move_words *words, size_t first,
                      failure *why)
{
    const char *end = words->starts[words->count - 1] + words->lengths[words->count - 1];
    return json_object_set_new(
               move, key,
               json_stringn(words->starts[first], (size_t)(end - words->starts[first]))) == 0 ||
           fail_memory(why);
}

/* Leaves the verb, and the `kept` words after it. */
static bool take_details(move_words *words, size_t kept, json_t *move, failure *why)
{
    while (words->count > 1 + kept) {
        size_t last = words->count - 1;
        const char *detail = isdigit((unsigned char)*words->starts[last])
                                 ? which_of(words, last - 1, WORDS("at", "option", "outcome"))
                                 : NULL;
        const char *key = detail ? detail : is_character(words, last) ? "target" : NULL;
        if (!key || json_object_get(move, key)) {
            break;
        }
        if (!put_words(move, key, words, last, why)) {
            return false;
        }
        words->count -=
            detail || (last > 1 + kept && which_of(words, last - 1, WORDS("on", "at", "->"))) ? 2
                                                                                              : 1;
    }
    return true;
}

static bool read_move(move_words *words, json_t *move, failure *why)
{
    const char *verb = which_of(
        words, 0, WORDS("play", "attack", "power", "use", "trade", "forge", "pick", "end"));
    if (!verb) {
        return fail_invalid(
            why, "a move starts with play, attack, power, use, trade, forge, pick or end");
    }
    bool has_actor = strcmp(verb, "power") != 0 && strcmp(verb, "end") != 0;
    if (!take_details(words, has_actor, move, why)) {
        return false;
    }
    if (has_actor) {
        return words->count > 1
                   ? put_words(move, verb, words, 1, why)
                   : fail_invalid(why, "\"%s\" must be followed by a card or a place", verb);
    }
    if (words->count > 1) {
        return fail_invalid(why, "a target is \"you\", \"enemy\" or a place such as \"enemy:2\"");
    }
    return json_object_set_new(move, verb, json_true()) == 0 || fail_memory(why);
}

static bool split_words(const char *start, const char *end, move_words *words, failure *why)
{
    words->count = 0;
    for (start += strspn(start, " \t\r"); start < end; start += strspn(start, " \t\r")) {
        if (words->count == MOST_WORDS) {
            return fail_invalid(why, "it is too long for one move; put semicolons between moves");
        }
        words->starts[words->count] = start;
        words->lengths[words->count] = strcspn(start, " \t\r;\n");
        start += words->lengths[words->count++];
    }
    return true;
}

json_t *move_text_read(const char *typed, size_t most, failure *why)
{
    json_t *line = json_array();
    bool ok = line || fail_memory(why);
    for (typed += strspn(typed, "; \t\r\n"); ok && *typed; typed += strspn(typed, "; \t\r\n")) {
        size_t length = strcspn(typed, ";\n");
        json_t *move = json_object();
        move_words words;
        ok = (json_array_append_new(line, move) == 0 || fail_memory(why)) &&
             (json_array_size(line) <= most ||
              fail_limit(why, "a line has at most %zu moves", most)) &&
             ((split_words(typed, typed + length, &words, why) && words.count > 0 &&
               read_move(&words, move, why)) ||
              fail_at(why, "move %zu, \"%.*s\": ", json_array_size(line),
                      (int)(length < 80 ? length : 80), typed));
        typed += length;
    }
    if (!ok) {
        json_decref(line);
    }
    return ok ? line : NULL;
}
