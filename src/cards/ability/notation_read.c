/* A recursive descent that always knows which sort of node comes next, so one name, such as
 * `attack`, can be an action, an amount, an event, a filter and a modifier. */
#include "cards/ability/notation.h"

#include <string.h>

typedef struct reader {
    arena *memory;
    const char *line;
    const char *at;
    notation_blanks blanks;
    uint32_t depth;
    bool failed; /* without it, a NULL node is a blank that was left empty */
    failure *why;
} reader;

typedef struct name {
    const char *start;
    uint32_t length;
} name;

typedef ability_node *node_reader(reader *in, word_sort sort);

static node_reader read_sort;
static node_reader read_single;

static ability_node *refuse(reader *in, const char *wanted)
{
    if (!in->failed) {
        failure_set(in->why, OUTS_INVALID, "column %d: expected %s at \"%.24s\"",
                    (int)(in->at - in->line) + 1, wanted, in->at);
    }
    in->failed = true;
    return NULL;
}

static void *check_memory(reader *in, void *taken)
{
    if (!taken && !in->failed) {
        in->failed = !fail_memory(in->why);
    }
    return taken;
}

static char peek(reader *in)
{
    in->at += strspn(in->at, " \t\r\n");
    return *in->at;
}

static bool accept(reader *in, const char *sign)
{
    size_t length = strlen(sign);
    bool found = peek(in) == *sign && strncmp(in->at, sign, length) == 0;
    in->at += found ? length : 0;
    return found;
}

static name peek_name(reader *in)
{
    peek(in);
    return (name){in->at, (uint32_t)strspn(in->at, "abcdefghijklmnopqrstuvwxyz_")};
}

static bool accept_name(reader *in, const char *wanted)
{
    return peek_name(in).length == strlen(wanted) && accept(in, wanted);
}

static bool is_digit(char c)
{
    return c >= '0' && c <= '9';
}

static ability_node *make(reader *in, word_sort sort, const char *word_name, int32_t value,
                          ability_node *const *parts, uint32_t count)
{
    for (uint32_t i = 0; i < count; i++) {
        if (!parts[i]) {
            return refuse(in, "a part");
        }
    }
    const ability_word *word = word_find(sort, word_name, strlen(word_name));
    return in->failed ? NULL : check_memory(in, node_make(in->memory, word, value, parts, count));
}

static const char *read_until(reader *in, char closer)
{
    const char *end = strchr(in->at, closer);
    if (!end) {
        refuse(in, closer == ']' ? "\"]\"" : "a closing quote");
        return NULL;
    }
    const char *words =
        check_memory(in, arena_copy_string(in->memory, in->at, (size_t)(end - in->at)));
    in->at = end + 1;
    return words;
}

static int32_t read_comparison(reader *in)
{
    static const char *const signs[] = {"=", "!=", "<=", ">=", "<", ">"};
    for (int32_t kind = 0; kind < (int32_t)COUNT_OF(signs); kind++) {
        if (accept(in, signs[kind])) {
            return kind;
        }
    }
    refuse(in, "a comparison");
    return 0;
}

static ability_node *blank_at(const reader *in, const char *at)
{
    uint32_t place = (uint32_t)(at[1] - '1');
    return at[0] == '$' && place < in->blanks.count ? in->blanks.nodes[place] : NULL;
}

static ability_node *read_blank(reader *in, word_sort sort)
{
    ability_node *node = blank_at(in, in->at);
    if ((uint32_t)(in->at[1] - '1') >= in->blanks.count || (node && node->word->sort != sort)) {
        return refuse(in, sort_name(sort));
    }
    in->at += 2;
    return node;
}

static ability_node *read_number(reader *in)
{
    int32_t value = 0;
    while (is_digit(*in->at) && value <= NOTATION_LARGEST_NUMBER) {
        value = 10 * value + (*in->at++ - '0');
    }
    if (value > NOTATION_LARGEST_NUMBER) {
        return refuse(in, "a smaller number");
    }
    return make(in, SORT_AMOUNT, "number", value, NULL, 0);
}

static ability_node *read_negative(reader *in)
{
    ability_node *part = read_single(in, SORT_AMOUNT);
    if (node_is(part, "number")) {
        return make(in, SORT_AMOUNT, "number", -part->value, NULL, 0);
    }
    return make(in, SORT_AMOUNT, "negative", 0, &part, 1);
}

/* The parts of one use of a word, as they are read. */
typedef struct use {
    const ability_word *word;
    ability_node *parts[NOTATION_MOST_PARTS];
    uint32_t count;
    uint32_t place; /* in the word's `takes` */
    int32_t value;
    const char *text;
} use;

static uint8_t next_taken(const use *call)
{
    return call->place < WORD_MOST_PARTS ? call->word->takes[call->place] : SORT_NONE;
}

static void read_part(reader *in, use *call)
{
    uint8_t taken = next_taken(call);
    word_sort sort = taken & SORT_BITS;
    if (sort == SORT_NONE || call->count == NOTATION_MOST_PARTS) {
        refuse(in, "\")\"");
    } else if (sort == SORT_TEXT) {
        call->text = accept(in, "\"") ? read_until(in, '"') : (const char *)refuse(in, "quotes");
    } else if (sort == SORT_NAME) {
        name typed = peek_name(in);
        call->value = name_place(call->word->names, typed.start, typed.length);
        in->at += call->value >= 0 ? typed.length : 0;
        if (call->value < 0) {
            refuse(in, "a name that this word knows");
        }
    } else {
        ability_node *part = read_sort(in, sort);
        if (!part && !(taken & PART_OPTIONAL)) {
            refuse(in, sort_name(sort));
        }
        call->parts[call->count] = part;
        call->count += part != NULL;
    }
    call->place += !(taken & PART_REPEATED);
}

/* A colon brings an ability's action, which is its last part. */
static void read_body(reader *in, use *call)
{
    if ((next_taken(call) & SORT_BITS) == SORT_ACTION) {
        read_part(in, call);
    } else {
        refuse(in, "no action");
    }
}

static ability_node *read_use(reader *in, const ability_word *word)
{
    use call = {.word = word};
    if (word->compares) {
        call.value = read_comparison(in);
        read_part(in, &call);
    } else if (*in->at == '(' && word->takes[0] != SORT_NONE) {
        in->at++;
        do {
            read_part(in, &call);
        } while (!in->failed && accept(in, ","));
        if (!accept(in, ")")) {
            refuse(in, "\")\"");
        }
    }
    if (word->sort == SORT_ABILITY && accept(in, ":")) {
        read_body(in, &call);
    }
    uint8_t missing = next_taken(&call);
    bool enough =
        (missing & PART_OPTIONAL) || ((missing & PART_REPEATED) && call.count > call.place);
    if (missing != SORT_NONE && !enough) {
        return refuse(in, sort_name(missing & SORT_BITS));
    }
    ability_node *node =
        in->failed
            ? NULL
            : check_memory(in, node_make(in->memory, word, call.value, call.parts, call.count));
    if (node) {
        node->text = call.text;
    }
    return node;
}

static const ability_word *find_word(const reader *in, word_sort sort, name typed)
{
    for (uint32_t i = 0; i < in->blanks.word_count; i++) {
        const ability_word *word = &in->blanks.words[i];
        if (word->sort == sort && *word->name == *typed.start &&
            strncmp(word->name, typed.start, typed.length) == 0 && !word->name[typed.length]) {
            return word;
        }
    }
    return word_find(sort, typed.start, typed.length);
}

static ability_node *read_word(reader *in, word_sort sort)
{
    name typed = peek_name(in);
    const ability_word *word = find_word(in, sort, typed);
    if (word && word->meaning) {
        in->at += typed.length;
        return read_use(in, word);
    }
    bool has_keywords = sort == SORT_ABILITY || sort == SORT_MODIFIER || sort == SORT_SELECTOR;
    int32_t bit = has_keywords ? name_place(keyword_names, typed.start, typed.length) : -1;
    int32_t label = sort == SORT_SELECTOR ? name_place(label_names, typed.start, typed.length) : -1;
    if (bit < 0 && label < 0) {
        return refuse(in, sort_name(sort));
    }
    in->at += typed.length;
    return bit >= 0 ? make(in, sort, "keyword", 1 << bit, NULL, 0)
                    : make(in, sort, "label", label, NULL, 0);
}

static ability_node *read_card(reader *in)
{
    const char *reference = read_until(in, ']');
    ability_node *node = make(in, SORT_SELECTOR, "card", 0, NULL, 0);
    if (node) {
        node->text = reference;
    }
    return node;
}

static bool starts_comparison(reader *in)
{
    name typed = peek_name(in);
    const ability_node *blank = blank_at(in, in->at);
    if (*in->at == '$') {
        return blank && blank->word->sort == SORT_AMOUNT;
    }
    return *in->at != '(' && !find_word(in, SORT_CONDITION, typed);
}

static ability_node *read_unnested(reader *in, word_sort sort)
{
    if (sort == SORT_CONDITION && starts_comparison(in)) {
        ability_node *sides[2] = {read_sort(in, SORT_AMOUNT)};
        int32_t kind = read_comparison(in);
        sides[1] = read_sort(in, SORT_AMOUNT);
        return make(in, sort, "compare", kind, sides, 2);
    }
    if (accept(in, "(")) {
        ability_node *inner = read_sort(in, sort);
        return accept(in, ")") ? inner : refuse(in, "\")\"");
    }
    if (*in->at == '$') {
        return read_blank(in, sort);
    }
    if (sort == SORT_AMOUNT && is_digit(*in->at)) {
        return read_number(in);
    }
    if (sort == SORT_AMOUNT && accept(in, "-")) {
        return read_negative(in);
    }
    return sort == SORT_SELECTOR && accept(in, "[") ? read_card(in) : read_word(in, sort);
}

static ability_node *read_single(reader *in, word_sort sort)
{
    if (in->failed || in->depth == NOTATION_DEEPEST) {
        return refuse(in, "less nesting");
    }
    in->depth++;
    ability_node *node = read_unnested(in, sort);
    in->depth--;
    return node;
}

static bool at_end_of_list(reader *in)
{
    return peek(in) == '\0' || strchr(",).;:|", *in->at);
}

static bool accept_joint(reader *in, const char *joint)
{
    if (*joint == '\0') {
        return !at_end_of_list(in);
    }
    return *joint >= 'a' && *joint <= 'z' ? accept_name(in, joint) : accept(in, joint);
}

/* Items with `joint` between them, as one node of `word_name`. Lists within it are spliced in. */
static ability_node *read_list(reader *in, word_sort sort, const char *word_name, const char *joint,
                               node_reader *read_item)
{
    ability_node *parts[NOTATION_MOST_PARTS];
    uint32_t count = 0;
    do {
        ability_node *item = read_item(in, sort);
        bool is_list = node_is(item, word_name);
        uint32_t items = is_list ? item->count : item != NULL;
        if (items > NOTATION_MOST_PARTS - count) {
            return refuse(in, "a shorter list");
        }
        for (uint32_t i = 0; i < items; i++) {
            parts[count++] = is_list ? item->parts[i] : item;
        }
    } while (!in->failed && accept_joint(in, joint));
    if (count <= 1) {
        return count == 1 && !in->failed ? parts[0] : NULL;
    }
    return make(in, sort, word_name, 0, parts, count);
}

static ability_node *read_filters(reader *in, word_sort sort)
{
    return read_list(in, sort, "all", "", read_single);
}

static ability_node *read_conjunction(reader *in, word_sort sort)
{
    return read_list(in, sort, "and", "and", read_single);
}

static ability_node *read_product(reader *in, word_sort sort)
{
    return read_list(in, sort, "product", "*", read_single);
}

/* A minus sign both joins two terms and belongs to the second. */
static ability_node *read_sum(reader *in)
{
    ability_node *terms[NOTATION_MOST_PARTS];
    uint32_t count = 0;
    do {
        terms[count++] = read_product(in, SORT_AMOUNT);
    } while (!in->failed && count < NOTATION_MOST_PARTS && (accept(in, "+") || peek(in) == '-'));
    return count == 1 ? terms[0] : make(in, SORT_AMOUNT, "sum", 0, terms, count);
}

static ability_node *read_sort(reader *in, word_sort sort)
{
    switch (sort) {
    case SORT_ABILITY:
        return read_list(in, sort, "all", ".", read_single);
    case SORT_ACTION:
        return read_list(in, sort, "all", ";", read_single);
    case SORT_AMOUNT:
        return read_sum(in);
    case SORT_CONDITION:
        return read_list(in, sort, "or", "or", read_conjunction);
    case SORT_MODIFIER:
        return read_filters(in, sort);
    case SORT_SELECTOR:
        return read_list(in, sort, "either", "|", read_filters);
    default:
        return read_single(in, sort);
    }
}

ability_node *notation_read(arena *memory, word_sort sort, const char *line, notation_blanks blanks,
                            failure *why)
{
    reader in = {.memory = memory, .line = line, .at = line, .blanks = blanks, .why = why};
    ability_node *node = peek(&in) == '\0' ? NULL : read_sort(&in, sort);
    if (peek(&in) != '\0') {
        return refuse(&in, "the end of the line");
    }
    if (!node && sort == SORT_ABILITY) {
        return make(&in, sort, "all", 0, NULL, 0);
    }
    return node && !in.failed ? node : refuse(&in, sort_name(sort));
}
