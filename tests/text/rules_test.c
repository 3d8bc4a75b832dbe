/* Each rule is checked without any text: its pattern compiles, and its meaning reads in the
 * notation when each phrase in it is given a simple meaning of its own category. */
#include <string.h>

#include "catalog/text/chart.h"
#include "catalog/text/resolve/draft.h"
#include "support/testing.h"

typedef struct checker {
    arena memory;
    const grammar *book;
    const phrase *simplest[BOOK_MOST_CATEGORIES];
    /* How a category is reached from a whole ability: the rule that uses it, and where. */
    const book_rule *user[BOOK_MOST_CATEGORIES];
    const pattern_step *use[BOOK_MOST_CATEGORIES];
    uint32_t user_category[BOOK_MOST_CATEGORIES];
    const char *frame[BOOK_MOST_CATEGORIES]; /* for the categories that grammar.c asks for */
} checker;

static uint32_t category_named(const checker *check, const char *name)
{
    uint32_t number = book_category_named(check->book, name, strlen(name));
    assert_true(number < BOOK_MOST_CATEGORIES);
    return number;
}

/* Finds a way through the pattern that passes `through`, if that is not NULL. */
static bool fill(const checker *check, const book_rule *rule, const pattern_step *step,
                 const pattern_step *through, phrase *made)
{
    switch (step->kind) {
    case STEP_ACCEPT:
        return !through;
    case STEP_JUMP:
        return fill(check, rule, rule->steps + step->value, through, made);
    case STEP_FORK:
        return fill(check, rule, step + 1, through, made) ||
               fill(check, rule, rule->steps + step->value, through, made);
    default:
        break;
    }
    bool is_phrase = step->kind == STEP_PHRASE && step->slot != STEP_UNNUMBERED;
    if ((is_phrase && !check->simplest[step->value]) ||
        !fill(check, rule, step + 1, step == through ? NULL : through, made)) {
        return false;
    }
    if (is_phrase) {
        made->parts[step->slot] = check->simplest[step->value];
    }
    return true;
}

static phrase *instance(checker *check, const book_rule *rule, const pattern_step *through)
{
    phrase *made = arena_take(&check->memory, sizeof *made);
    assert_non_null(made);
    made->meaning = rule->source->meaning;
    return fill(check, rule, rule->steps, through, made) ? made : NULL;
}

static void find_simplest(checker *check)
{
    static const phrase one = {.meaning = "1", .is_terminal = true};
    static const phrase card = {.meaning = "[Any]", .is_terminal = true};
    for (bool grew = true; grew;) {
        grew = false;
        for (uint32_t i = 0; i < check->book->category_count; i++) {
            const book_category *category = &check->book->categories[i];
            const phrase *found = NULL;
            if (category->terminal) {
                bool is_card = i == category_named(check, "card name") ||
                               i == category_named(check, "token card");
                found = is_card ? &card : &one;
            }
            for (const book_rule *rule = category->rules; rule && !found; rule = rule->next) {
                found = instance(check, rule, NULL);
            }
            grew |= found && !check->simplest[i];
            check->simplest[i] = check->simplest[i] ? check->simplest[i] : found;
        }
    }
}

static void find_users(checker *check)
{
    uint32_t queue[BOOK_MOST_CATEGORIES];
    uint32_t count = 0;
    static const char *const roots[][2] = {{"ability", "%"},
                                           {"opener", "%"},
                                           {"sentence", "play: %"},
                                           {"unread sentence", "play: %"},
                                           {"unread ability", "%"}};
    for (; count < COUNT_OF(roots); count++) {
        queue[count] = category_named(check, roots[count][0]);
        check->frame[queue[count]] = roots[count][1];
    }
    for (uint32_t i = 0; i < count; i++) {
        const book_rule *rule = check->book->categories[queue[i]].rules;
        for (; rule; rule = rule->next) {
            for (const pattern_step *step = rule->steps; step->kind != STEP_ACCEPT; step++) {
                if (step->kind == STEP_PHRASE && !check->frame[step->value] &&
                    !check->user[step->value]) {
                    check->user[step->value] = rule;
                    check->use[step->value] = step;
                    check->user_category[step->value] = queue[i];
                    queue[count++] = step->value;
                }
            }
        }
    }
}

static bool reads(checker *check, uint32_t category, const phrase *inner)
{
    for (; !check->frame[category]; category = check->user_category[category]) {
        const pattern_step *use = check->use[category];
        if (use->slot == STEP_UNNUMBERED) {
            return true;
        }
        phrase *outer = instance(check, check->user[category], use);
        assert_non_null(outer);
        outer->parts[use->slot] = inner;
        inner = outer;
    }
    text line = {0};
    phrase_write(
        &(phrase){.meaning = *check->frame[category] == '%' ? "$1" : "play: $1", .parts = {inner}},
        "draw", &line);
    draft work = {.memory = &check->memory};
    bool ok = draft_read(&work, SORT_ABILITY, text_string(&line), BLANKS(NULL));
    if (!ok) {
        print_error("not in the notation: %s\n", text_string(&line));
    }
    text_clear(&line);
    return ok;
}

TEST(every_rule_compiles_and_means_something)
{
    checker check = {0};
    check.book = grammar_make(&check.memory);
    assert_non_null(check.book);
    assert_string_equal(check.book->faulty ? check.book->faulty->pattern : "", "");
    find_simplest(&check);
    find_users(&check);
    uint32_t faults = 0;
    for (uint32_t i = 0; i < check.book->category_count; i++) {
        const book_category *category = &check.book->categories[i];
        if (!check.simplest[i] || !(check.user[i] || check.frame[i])) {
            fail_msg("<%.*s> has no rule, or no use", (int)category->name_length, category->name);
        }
    }
    for (uint32_t i = 0; i < check.book->category_count; i++) {
        for (const book_rule *rule = check.book->categories[i].rules; rule; rule = rule->next) {
            const phrase *made = instance(&check, rule, NULL);
            assert_non_null(made);
            faults += !reads(&check, i, made);
        }
    }
    assert_int_equal(faults, 0);
    arena_clear(&check.memory);
}

int main(void)
{
    const struct CMUnitTest tests[] = {cmocka_unit_test(every_rule_compiles_and_means_something)};
    return cmocka_run_group_tests(tests, NULL, NULL);
}
