/* A board's plan as indented lines. Two cards drawn from a real deck can bring the one that wins in
 * dozens of ways, so outcomes that share an event and lead to the same moves make one line. So do
 * those that differ only in one card, which a pool has hundreds of. */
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
    const char *card;    /* that it brought last, or "" */
    const char *sequel;  /* the words that follow it; NULL if the branch can't be joined */
    const char *chance;
    const char *words; /* all of them */
    bool is_pick;
    bool joined;
} branch;

static branch branch_of(const json_t *line)
{
    const json_t *first = json_array_get(json_object_get(line, "steps"), 0);
    const json_t *move = json_object_get(first, "move");
    bool is_pick = json_object_get(move, "pick");
    bool can_join = (is_pick || strcmp(string_at(first, "kind"), "outcome") == 0) &&
                    !json_object_get(line, "next");
    return (branch){.outcome = string_at(first, "words"),
                    .card = is_pick ? string_at(move, "pick") : string_at(first, "card"),
                    .sequel = can_join ? strstr(string_at(line, "words"), "):") : NULL,
                    .chance = string_at(line, "chance"),
                    .words = string_at(line, "words"),
                    .is_pick = is_pick};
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

static void join(branch *joined, mpq_t sum)
{
    mpq_t chance;
    mpq_init(chance);
    mpq_set_str(chance, joined->chance, 10);
    mpq_add(sum, sum, chance);
    mpq_clear(chance);
    joined->joined = true;
}

/* Each of these two joins the first branch and those like it, if there are enough of them. */

static void join_by_event(branch *branches, size_t count, text *words, mpq_t sum)
{
    size_t ways = 0;
    event shared = commonest_event(branches, count, &ways);
    if (ways < FEWEST_JOINED) {
        return;
    }
    for (size_t i = 0; i < count; i++) {
        if (joins(&branches[i], branches, shared)) {
            join(&branches[i], sum);
        }
    }
    text_add_bytes(words, shared.words, shared.length - 1);
    text_printf(words, ", in %zu ways", ways);
}

/* The name that a branch's outcome ends with; of length 0 if there is none. A card that came twice
 * is followed by that count. */
static event card_of(const branch *told)
{
    size_t length = strlen(told->card);
    size_t end = strlen(told->outcome) - !told->is_pick;
    if (length == 0 || length > end ||
        strncmp(told->outcome + end - length, told->card, length) != 0) {
        return (event){told->outcome, 0};
    }
    return (event){told->outcome + end - length, length};
}

static bool differs_by_card(const branch *other, const branch *first)
{
    event card = card_of(other);
    size_t lead = (size_t)(card.words - other->outcome);
    return !other->joined && other->sequel && strcmp(other->sequel, first->sequel) == 0 &&
           card.length > 0 && card_of(first).words == first->outcome + lead &&
           strncmp(other->outcome, first->outcome, lead) == 0;
}

/* Picks are in order of preference, so only neighbours are joined. */
static void join_by_card(branch *branches, size_t count, text *words, mpq_t sum)
{
    size_t alike = 0;
    size_t end = 0;
    for (; end < count && (!branches->is_pick || alike == end); end++) {
        alike += differs_by_card(&branches[end], branches);
    }
    if (alike < FEWEST_JOINED) {
        return;
    }
    event first = card_of(branches);
    size_t lead = (size_t)(first.words - branches->outcome);
    text_add_bytes(words, branches->outcome, lead);
    for (size_t i = 0; i < end; i++) {
        if (differs_by_card(&branches[i], branches)) {
            event card = card_of(&branches[i]);
            text_add(words, i == 0 ? "one of " : "; ");
            text_add_bytes(words, card.words, card.length);
            join(&branches[i], sum);
        }
    }
    const char *condition = branches->words + lead + first.length;
    text_add_bytes(words, condition, (size_t)(strstr(condition, " (") - condition));
}

static void add_joined(text *out, branch *branches, size_t count, size_t depth)
{
    text words = {0};
    mpq_t sum;
    mpq_init(sum);
    if (!branches->is_pick) {
        join_by_event(branches, count, &words, sum);
    }
    if (!branches->joined) {
        join_by_card(branches, count, &words, sum);
    }
    if (branches->joined) {
        text_add(&words, " (");
        text_add_fraction(&words, sum);
        text_add(&words, branches->sequel);
        text_add_repeated(out, "  ", depth);
        text_add_printable(out, text_string(&words));
        text_add(out, "\n");
    }
    out->failed |= words.failed;
    text_clear(&words);
    mpq_clear(sum);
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
