/* A board's plan as indented lines. Two cards drawn from a real deck can bring the one that wins in
 * dozens of ways, so outcomes that share an event and lead to the same moves make one line. */
#include <stdlib.h>
#include <string.h>

#include "core/exact.h"
#include "render/answer_values.h"
#include "render/hearthstone.h"

enum { FEWEST_JOINED = 3 };

/* Some whole sentences of an outcome's words, such as "You draw Fireball." */
typedef struct event {
    const char *words;
    size_t length;
} event;

typedef struct branch {
    const char *outcome; /* what chance did */
    const char *sequel;  /* the words that follow it; NULL if the branch can't be joined */
    const char *chance;
    bool joined;
} branch;

static branch branch_of(const json_t *line)
{
    const json_t *first = json_array_get(json_object_get(line, "steps"), 0);
    bool can_join =
        strcmp(string_at(first, "kind"), "outcome") == 0 && !json_object_get(line, "next");
    return (branch){.outcome = string_at(first, "words"),
                    .sequel = can_join ? strstr(string_at(line, "words"), "):") : NULL,
                    .chance = string_at(line, "chance")};
}

/* Just past the next full stop, or NULL. */
static const char *end_of_sentence(const char *words)
{
    const char *stop = strchr(words, '.');
    return stop ? stop + 1 : NULL;
}

static const char *next_sentence(const char *words)
{
    const char *gap = strstr(words, ". ");
    return gap ? gap + 2 : NULL;
}

static bool joins(const branch *other, const branch *first, event shared)
{
    if (other->joined || !other->sequel || strcmp(other->sequel, first->sequel) != 0) {
        return false;
    }
    const char *at = other->outcome;
    while (at && strncmp(at, shared.words, shared.length) != 0) {
        at = next_sentence(at);
    }
    return at != NULL;
}

/* The event of the first branch that joins the most branches. Of equals it is the longest, which
 * keeps a name such as Dr. Boom whole. */
static event commonest_event(const branch *branches, size_t count, size_t *most)
{
    event best = {"", 0};
    *most = 0;
    for (const char *start = branches->outcome; start; start = next_sentence(start)) {
        for (const char *end = end_of_sentence(start); end; end = end_of_sentence(end)) {
            event tried = {start, (size_t)(end - start)};
            size_t joining = 0;
            for (size_t i = 0; i < count; i++) {
                joining += joins(&branches[i], branches, tried);
            }
            if (joining > *most || (joining == *most && tried.length > best.length)) {
                best = tried;
                *most = joining;
            }
        }
    }
    return best;
}

/* Adds one line for the first branch and those like it, if there are enough of them. */
static void add_joined(text *out, branch *branches, size_t count, size_t depth)
{
    size_t ways = 0;
    event shared = commonest_event(branches, count, &ways);
    if (ways < FEWEST_JOINED) {
        return;
    }
    mpq_t sum;
    mpq_t chance;
    mpq_init(sum);
    mpq_init(chance);
    for (size_t i = 0; i < count; i++) {
        if (joins(&branches[i], branches, shared)) {
            branches[i].joined = true;
            mpq_set_str(chance, branches[i].chance, 10);
            mpq_add(sum, sum, chance);
        }
    }
    text words = {0};
    text_add_bytes(&words, shared.words, shared.length - 1);
    text_printf(&words, ", in %zu ways (", ways);
    text_add_fraction(&words, sum);
    text_add(&words, branches->sequel);
    text_add_repeated(out, "  ", depth);
    text_add_printable(out, text_string(&words));
    text_add(out, "\n");
    out->failed |= words.failed;
    text_clear(&words);
    mpq_clear(sum);
    mpq_clear(chance);
}

void lethal_add_plan(text *out, const json_t *line, size_t depth)
{
    if (*string_at(line, "words")) {
        text_add_repeated(out, "  ", depth++);
        text_add_printable(out, string_at(line, "words"));
        text_add(out, "\n");
    }
    const json_t *next = json_object_get(line, "next");
    size_t count = json_array_size(next);
    branch *branches = calloc(count + 1, sizeof *branches);
    if (!branches) {
        out->failed = true;
        return;
    }
    for (size_t i = 0; i < count; i++) {
        branches[i] = branch_of(json_array_get(next, i));
    }
    for (size_t i = 0; i < count; i++) {
        if (branches[i].sequel && !branches[i].joined) {
            add_joined(out, &branches[i], count - i, depth);
        }
        if (!branches[i].joined) {
            lethal_add_plan(out, json_array_get(next, i), depth);
        }
    }
    free(branches);
}
