#include "catalog/text/chart.h"

#include <string.h>

enum { MOST_EFFORT = 400000, MOST_MEANING_BYTES = 8000 };

/* One try of a rule at one place. */
typedef struct attempt {
    const book_rule *rule;
    phrase **found;
    const phrase *parts[RULE_MOST_PHRASES];
} attempt;

/* What stands for % while a meaning is written: a stretch of an outer phrase's meaning. */
typedef struct filler {
    const char *start;
    const char *end;
    const phrase *owner; /* NULL if it is taken as it stands */
    const struct filler *outer;
} filler;

bool chart_start(chart *parse, const char *line)
{
    parse->effort = MOST_EFFORT;
    for (const char *at = line;; parse->count++) {
        lexeme *piece = &parse->words[parse->count];
        *piece = lexeme_at(at);
        piece->word = book_word(parse->book, piece);
        at = piece->start + piece->length;
        if (piece->kind == LEXEME_END || parse->count == CHART_MOST_LEXEMES) {
            return piece->kind == LEXEME_END;
        }
    }
}

static void *take(chart *parse, size_t size)
{
    void *taken = arena_take(parse->memory, size);
    parse->out_of_memory |= !taken;
    return taken;
}

/* NULL if the list has a phrase with that end already. */
static phrase *add_phrase(chart *parse, phrase **list, uint32_t end)
{
    for (; *list; list = &(*list)->next) {
        if ((*list)->end == end) {
            return NULL;
        }
    }
    *list = take(parse, sizeof **list);
    if (*list) {
        (*list)->end = end;
    }
    return *list;
}

void chart_add(chart *parse, uint32_t end, const char *meaning, size_t length)
{
    char *copy = take(parse, length + 1);
    phrase *added = copy ? add_phrase(parse, parse->found, end) : NULL;
    if (added) {
        added->meaning = memcpy(copy, meaning, length);
        added->is_terminal = true;
    }
}

static const phrase *phrases_at(chart *parse, uint32_t category, uint32_t at);

static void match(chart *parse, attempt *try, const pattern_step *step, uint32_t at);

static void match_phrase(chart *parse, attempt *try, const pattern_step *step, uint32_t at)
{
    bool is_kept = step->slot != STEP_UNNUMBERED;
    for (const phrase *part = phrases_at(parse, step->value, at); part; part = part->next) {
        if (is_kept) {
            try->parts[step->slot] = part;
        }
        match(parse, try, step + 1, part->end);
    }
    if (is_kept) {
        try->parts[step->slot] = NULL;
    }
}

static void accept(chart *parse, const attempt *try, uint32_t end)
{
    phrase *added = add_phrase(parse, try->found, end);
    if (added) {
        added->meaning = try->rule->source->meaning;
        memcpy((void *)added->parts, (const void *)try->parts, sizeof added->parts);
    }
}

static void match(chart *parse, attempt *try, const pattern_step *step, uint32_t at)
{
    for (; parse->effort > 0; parse->effort -= parse->effort > 0) {
        uint16_t word = parse->words[at].word;
        switch (step->kind) {
        case STEP_WORD:
            if (word != step->value && word != step->plural) {
                return;
            }
            at++;
            step++;
            break;
        case STEP_FORK:
            match(parse, try, step + 1, at);
            step = try->rule->steps + step->value;
            break;
        case STEP_JUMP:
            step = try->rule->steps + step->value;
            break;
        case STEP_PHRASE:
            parse->effort--;
            match_phrase(parse, try, step, at);
            return;
        default:
            parse->effort--;
            accept(parse, try, at);
            return;
        }
    }
}

/* A cell is NULL until it is tried, and then points to its list, or to itself if that is empty. */
static const phrase *phrases_at(chart *parse, uint32_t category, uint32_t at)
{
    const book_category *entry = &parse->book->categories[category];
    uint16_t word = parse->words[at].word;
    if (!may_start_with(&entry->firsts, word)) {
        return NULL;
    }
    if (!parse->cells[at]) {
        parse->cells[at] = (phrase **)take(parse, parse->book->category_count * sizeof(phrase *));
    }
    if (!parse->cells[at]) {
        return NULL;
    }
    phrase **cell = &parse->cells[at][category];
    phrase *none = (phrase *)(void *)cell;
    if (!*cell) {
        phrase *found = NULL;
        *cell = none;
        if (entry->terminal) {
            parse->found = &found;
            entry->terminal(parse, at);
            parse->found = NULL;
        }
        for (const book_rule *rule = entry->rules; rule; rule = rule->next) {
            if (may_start_with(&rule->firsts, word)) {
                match(parse, &(attempt){.rule = rule, .found = &found}, rule->steps, at);
            }
        }
        *cell = found ? found : none;
    }
    return *cell == none ? NULL : *cell;
}

const phrase *chart_longest(chart *parse, const char *category, uint32_t at)
{
    uint32_t number = book_category_named(parse->book, category, strlen(category));
    const phrase *longest = NULL;
    for (const phrase *each = phrases_at(parse, number, at); each; each = each->next) {
        if (each->end > at && (!longest || each->end > longest->end)) {
            longest = each;
        }
    }
    return longest;
}

static const char *closing_brace(const char *at)
{
    int32_t depth = 0;
    do {
        depth += (*at == '{') - (*at == '}');
    } while (depth > 0 && *++at);
    return at;
}

static void write_stretch(const filler *stretch, text *out);

static void write_phrase(const phrase *found, const filler *filling, text *out)
{
    if (found) {
        write_stretch(&(filler){found->meaning, found->meaning + strlen(found->meaning),
                                found->is_terminal ? NULL : found, filling},
                      out);
    }
}

/* A meaning may double its parts at each level, so the writing stops at a limit. What is cut there
 * ends in a sign that the notation refuses. */
static void write_stretch(const filler *stretch, text *out)
{
    const char *at = stretch->start;
    while (at < stretch->end && out->length < MOST_MEANING_BYTES && !out->failed) {
        size_t left = (size_t)(stretch->end - at);
        size_t plain = stretch->owner ? strcspn(at, "$%") : left;
        if (plain > 0 || !stretch->owner) {
            text_add_bytes(out, at, plain < left ? plain : left);
            at += plain < left ? plain : left;
        } else if (*at == '%') {
            write_stretch(stretch->outer ? stretch->outer : &(filler){0}, out);
            at++;
        } else if (at[2] == '{') {
            filler inner = {at + 3, closing_brace(at + 2), stretch->owner, stretch->outer};
            write_phrase(stretch->owner->parts[at[1] - '1'], &inner, out);
            at = inner.end + 1;
        } else {
            write_phrase(stretch->owner->parts[at[1] - '1'], stretch->outer, out);
            at += 2;
        }
    }
}

void phrase_write(const phrase *found, const char *filling, text *out)
{
    write_phrase(found, &(filler){filling, filling + strlen(filling), NULL, NULL}, out);
    if (out->length >= MOST_MEANING_BYTES) {
        text_add(out, "%");
    }
}

void chart_quote(const chart *parse, uint32_t from, uint32_t to, text *out)
{
    to -= to > from + 1 && lexeme_is(&parse->words[to - 1], ".");
    const char *start = parse->words[from].start;
    const char *end = to > from ? parse->words[to - 1].start + parse->words[to - 1].length : start;
    for (const char *at = start; at < end; at++) {
        bool is_sign = (*at == '$' || *at == '#') && at[1] >= '0' && at[1] <= '9';
        text_add_bytes(out, *at == '"' ? "'" : at, !is_sign);
    }
}
