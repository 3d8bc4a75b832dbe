#include "cards/ability/notation.h"

typedef struct writer {
    text *out;
    bool quotes;
} writer;

/* The words that are written between their parts. A part that binds less tightly gets brackets. */
typedef struct joint {
    const char *word_name;
    const char *sign;
    word_sort sort;
    uint32_t tightness;
} joint;

enum { LOOSEST = 0, TIGHTEST = 3 };

static const joint joints[] = {
    {"all", ". ", SORT_ABILITY, 1},    {"all", "; ", SORT_ACTION, 1},
    {"sum", " + ", SORT_AMOUNT, 1},    {"product", " * ", SORT_AMOUNT, 2},
    {"or", " or ", SORT_CONDITION, 1}, {"and", " and ", SORT_CONDITION, 2},
    {"all", " ", SORT_MODIFIER, 1},    {"either", " | ", SORT_SELECTOR, 1},
    {"all", " ", SORT_SELECTOR, 2},
};

static const char *const comparison_signs[] = {"=", "!=", "<=", ">=", "<", ">"};

static void write_node(const writer *to, const ability_node *node, uint32_t around);

static const joint *joint_of(const ability_node *node)
{
    for (size_t i = 0; i < COUNT_OF(joints); i++) {
        if (joints[i].sort == node->word->sort && node_is(node, joints[i].word_name)) {
            return &joints[i];
        }
    }
    return NULL;
}

static void write_list(const writer *to, const ability_node *node, const joint *between,
                       uint32_t around)
{
    bool brackets = between->tightness <= around;
    text_add(to->out, brackets ? "(" : "");
    for (uint32_t i = 0; i < node->count; i++) {
        text_add(to->out, i > 0 ? between->sign : "");
        write_node(to, node->parts[i], between->tightness);
    }
    text_add(to->out, brackets ? ")" : "");
}

static void write_quoted(const writer *to, const char *words)
{
    text_add(to->out, "\"");
    for (; *words; words++) {
        text_add_bytes(to->out, *words == '"' ? "'" : words, 1);
    }
    text_add(to->out, "\"");
}

static void write_use(const writer *to, const ability_node *node)
{
    const ability_word *word = node->word;
    bool has_body = word->sort == SORT_ABILITY && node->count > 0 &&
                    node->parts[node->count - 1]->word->sort == SORT_ACTION;
    uint32_t listed = node->count - has_body;
    uint32_t written = 0;
    const char *before = "(";
    text_add(to->out, word->name);
    for (uint32_t place = 0; place < WORD_MOST_PARTS || written < listed; place++) {
        word_sort sort = place < WORD_MOST_PARTS ? word->takes[place] & SORT_BITS : SORT_NONE;
        if (sort == SORT_TEXT ? !node->text || !to->quotes
                              : sort != SORT_NAME && written == listed) {
            continue;
        }
        text_add(to->out, before);
        before = ", ";
        if (sort == SORT_TEXT) {
            write_quoted(to, node->text);
        } else if (sort == SORT_NAME) {
            text_add(to->out, word->names[node->value]);
        } else {
            write_node(to, node->parts[written++], LOOSEST);
        }
    }
    text_add(to->out, *before == ',' ? ")" : "");
    if (has_body) {
        text_add(to->out, ": ");
        write_node(to, node->parts[listed], LOOSEST);
    }
}

/* A comparison that opens with a bracket would be read as a condition in brackets. */
static void write_comparison(const writer *to, const ability_node *node)
{
    const ability_node *first = node->parts[0];
    while (joint_of(first) && !node_is(first->parts[0], "sum")) {
        first = first->parts[0];
    }
    text_add(to->out, joint_of(first) ? "1 * " : "");
    write_node(to, node->parts[0], LOOSEST);
    text_printf(to->out, " %s ", comparison_signs[node->value]);
    write_node(to, node->parts[1], LOOSEST);
}

static void write_node(const writer *to, const ability_node *node, uint32_t around)
{
    const joint *between = joint_of(node);
    if (between) {
        write_list(to, node, between, around);
    } else if (node->word->compares) {
        text_printf(to->out, "%s %s ", node->word->name, comparison_signs[node->value]);
        write_node(to, node->parts[0], LOOSEST);
    } else if (node->word->meaning) {
        write_use(to, node);
    } else if (node_is(node, "number")) {
        text_printf(to->out, "%d", (int)node->value);
    } else if (node_is(node, "negative")) {
        text_add(to->out, "-");
        write_node(to, node->parts[0], TIGHTEST);
    } else if (node_is(node, "compare")) {
        write_comparison(to, node);
    } else if (node_is(node, "keyword")) {
        text_add(to->out, keyword_names[__builtin_ctz((uint32_t)node->value)]);
    } else if (node_is(node, "label")) {
        text_add(to->out, label_names[node->value]);
    } else {
        text_printf(to->out, "[%s]", node->text);
    }
}

void notation_write(const ability_node *node, bool quotes, text *out)
{
    write_node(&(writer){out, quotes}, node, LOOSEST);
}
