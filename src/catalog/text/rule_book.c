#include "catalog/text/rule_book.h"

#include <string.h>

#include "catalog/text/terminals.h"

enum { MOST_STEPS = 200 };

typedef struct compiler {
    grammar *book;
    arena *memory;
    const char *at;
    pattern_step steps[MOST_STEPS + 1];
    uint16_t count;
    uint8_t slots;
    bool is_faulty;
    bool out_of_memory;
} compiler;

static uint16_t slot_of(const grammar *book, const lexeme *piece)
{
    uint32_t hash = 0;
    for (uint32_t i = 0; i < piece->length; i++) {
        hash = (hash + (uint8_t)lower_case(piece->start[i])) * 2654435761U;
    }
    uint16_t slot = (uint16_t)((hash >> 16) % BOOK_WORD_SLOTS);
    while (slot == 0 || (book->words[slot] && !lexeme_is(piece, book->words[slot]))) {
        slot = (slot + 1) % BOOK_WORD_SLOTS;
    }
    return slot;
}

uint16_t book_word(const grammar *book, const lexeme *piece)
{
    uint16_t slot = slot_of(book, piece);
    return book->words[slot] ? slot : 0;
}

uint32_t book_category_named(const grammar *book, const char *name, size_t length)
{
    for (uint32_t i = 0; i < book->category_count; i++) {
        const book_category *category = &book->categories[i];
        if (category->name_length == length && memcmp(category->name, name, length) == 0) {
            return i;
        }
    }
    return BOOK_MOST_CATEGORIES;
}

static uint16_t enter_word(compiler *in, const lexeme *piece)
{
    uint16_t slot = slot_of(in->book, piece);
    if (in->book->words[slot]) {
        return slot;
    }
    if (in->book->word_count == BOOK_WORD_SLOTS / 2) {
        in->is_faulty = true;
        return slot;
    }
    in->book->words[slot] = arena_copy_string(in->memory, piece->start, piece->length);
    in->book->word_count++;
    in->out_of_memory |= !in->book->words[slot];
    return slot;
}

static uint16_t enter_category(compiler *in, const char *name, size_t length)
{
    grammar *book = in->book;
    uint32_t found = book_category_named(book, name, length);
    if (found < BOOK_MOST_CATEGORIES) {
        return (uint16_t)found;
    }
    if (book->category_count == BOOK_MOST_CATEGORIES) {
        in->is_faulty = true;
        return 0;
    }
    book->categories[book->category_count] = (book_category){
        .name = name, .name_length = (uint32_t)length, .terminal = terminal_named(name, length)};
    return (uint16_t)book->category_count++;
}

static uint16_t add_step(compiler *in, pattern_step step)
{
    in->is_faulty |= in->count == MOST_STEPS;
    in->steps[in->count] = step;
    return in->count == MOST_STEPS ? MOST_STEPS : in->count++;
}

static void compile_phrase(compiler *in)
{
    bool is_numbered = in->at[1] != '?';
    const char *name = in->at + (is_numbered ? 1 : 2);
    size_t length = strcspn(name, ">");
    in->is_faulty |= !name[length] || (is_numbered && in->slots == RULE_MOST_PHRASES);
    add_step(in, (pattern_step){.kind = STEP_PHRASE,
                                .slot = is_numbered ? in->slots++ : STEP_UNNUMBERED,
                                .value = enter_category(in, name, length)});
    in->at = name + length + (name[length] != '\0');
}

static void compile_word(compiler *in)
{
    lexeme piece = lexeme_at(in->at);
    pattern_step step = {.kind = STEP_WORD, .value = enter_word(in, &piece)};
    step.plural = step.value;
    in->at += piece.length;
    if (*in->at == '?' && piece.length > 1) {
        piece.length--;
        step.value = enter_word(in, &piece);
        in->at++;
    }
    add_step(in, step);
}

static void compile_choices(compiler *in, char closer);

static void compile_sequence(compiler *in)
{
    while (*in->at && !strchr("|}]", *in->at) && !in->is_faulty) {
        if (*in->at == ' ') {
            in->at++;
        } else if (*in->at == '{' || *in->at == '[') {
            compile_choices(in, *in->at++ == '{' ? '}' : ']');
        } else if (*in->at == '<') {
            compile_phrase(in);
        } else {
            compile_word(in);
        }
    }
}

static bool is_last_choice(const char *at)
{
    for (int32_t depth = 0; *at && depth >= 0; at++) {
        if (*at == '|' && depth == 0) {
            return false;
        }
        depth += (*at == '{' || *at == '[') - (*at == '}' || *at == ']');
    }
    return true;
}

static void compile_choices(compiler *in, char closer)
{
    bool is_last = is_last_choice(in->at);
    if (is_last && closer != ']') {
        compile_sequence(in);
    } else {
        uint16_t fork = add_step(in, (pattern_step){.kind = STEP_FORK});
        compile_sequence(in);
        if (!is_last && !in->is_faulty) {
            uint16_t jump = add_step(in, (pattern_step){.kind = STEP_JUMP});
            in->steps[fork].value = in->count;
            in->at++;
            compile_choices(in, closer);
            in->steps[jump].value = in->count;
            return;
        }
        in->steps[fork].value = in->count;
    }
    in->is_faulty |= *in->at != closer;
    in->at += *in->at != '\0';
}

static void compile_rule(compiler *in, const grammar_rule *source, book_category *category)
{
    in->at = source->pattern;
    in->count = in->slots = 0;
    compile_choices(in, '\0');
    add_step(in, (pattern_step){.kind = STEP_ACCEPT});
    size_t size = in->count * sizeof *in->steps;
    book_rule *rule = in->is_faulty ? NULL : arena_take(in->memory, sizeof *rule + size);
    if (rule) {
        *rule = (book_rule){.source = source, .steps = memcpy(rule + 1, in->steps, size)};
        *(category->last ? &category->last->next : &category->rules) = rule;
        category->last = rule;
    }
    in->out_of_memory |= !rule && !in->is_faulty;
    if (in->is_faulty && !in->book->faulty) {
        in->book->faulty = source;
    }
    in->is_faulty = false;
}

static void add_first(first_words *firsts, uint16_t word)
{
    firsts->bits[(word / 64) % 4] |= UINT64_C(1) << (word % 64);
}

static void add_firsts(first_words *firsts, const first_words *more)
{
    for (size_t i = 0; i < COUNT_OF(firsts->bits); i++) {
        firsts->bits[i] |= more->bits[i];
    }
}

static const first_words any_word = {{UINT64_MAX, UINT64_MAX, UINT64_MAX, UINT64_MAX}};

static const first_words *firsts_of(grammar *book, uint32_t category);

/* A phrase that may be empty can start with any word. */
static void gather_firsts(grammar *book, book_rule *rule, const pattern_step *step)
{
    while (step->kind == STEP_FORK || step->kind == STEP_JUMP) {
        if (step->kind == STEP_FORK) {
            gather_firsts(book, rule, step + 1);
        }
        step = rule->steps + step->value;
    }
    if (step->kind == STEP_WORD) {
        add_first(&rule->firsts, step->value);
        add_first(&rule->firsts, step->plural);
    } else {
        add_firsts(&rule->firsts,
                   step->kind == STEP_PHRASE ? firsts_of(book, step->value) : &any_word);
    }
}

static const first_words *firsts_of(grammar *book, uint32_t category)
{
    book_category *entry = &book->categories[category];
    if (!entry->has_firsts) {
        entry->has_firsts = true;
        entry->firsts = any_word;
        first_words firsts = entry->terminal ? any_word : (first_words){0};
        for (book_rule *rule = entry->rules; rule; rule = rule->next) {
            gather_firsts(book, rule, rule->steps);
            add_firsts(&firsts, &rule->firsts);
        }
        entry->firsts = firsts;
    }
    return &entry->firsts;
}

const grammar *grammar_make(arena *memory)
{
    compiler in = {.book = arena_take(memory, sizeof(grammar)), .memory = memory};
    if (!in.book) {
        return NULL;
    }
    book_category *category = in.book->categories;
    for (const grammar_rule *const *table = rule_tables; *table; table++) {
        for (const grammar_rule *row = *table; row->pattern; row++) {
            if (row->meaning) {
                compile_rule(&in, row, category);
            } else {
                uint16_t number = enter_category(&in, row->pattern, strlen(row->pattern));
                category = &in.book->categories[number];
            }
        }
    }
    for (uint32_t i = 0; i < in.book->category_count; i++) {
        firsts_of(in.book, i);
    }
    return in.out_of_memory ? NULL : in.book;
}
