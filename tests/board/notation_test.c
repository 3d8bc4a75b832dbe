/* The card notation, and the vocabulary that it is made of. */
#include <string.h>

#include "cards/ability/notation.h"
#include "catalog/library.h"
#include "support/testing.h"

static void assert_reads_as(const char *line, const char *expected)
{
    arena memory = {0};
    failure why = {0};
    text written = {0};
    const ability_node *tree =
        notation_read(&memory, SORT_ABILITY, line, (notation_blanks){0}, &why);
    if (tree) {
        notation_write(tree, true, &written);
    }
    assert_string_equal(tree ? text_string(&written) : why.message, expected);
    text_clear(&written);
    arena_clear(&memory);
}

TEST(every_word_can_be_found_and_run)
{
    for (size_t i = 0; i < vocabulary_count; i++) {
        const ability_word *word = vocabulary[i];
        assert_ptr_equal(word_find(word->sort, word->name, strlen(word->name)), word);
        bool runs[] = {[SORT_ABILITY] = word->install,
                       [SORT_ACTION] = word->act,
                       [SORT_AMOUNT] = word->measure,
                       [SORT_CONDITION] = word->measure,
                       [SORT_EVENT] = true,
                       [SORT_MODIFIER] = word->modify,
                       [SORT_SELECTOR] = word->narrow || word->fits};
        assert_true(runs[word->sort]);
    }
}

TEST(signs_bind_as_in_arithmetic)
{
    assert_reads_as("play:damage(enemy minion|(hand|deck) beast,1+2*(3-mana))",
                    "play: damage(enemy minion | (hand | deck) beast, 1 + 2 * (3 + -mana))");
    assert_reads_as("needs(combo or room and not(mana>=2))",
                    "needs(combo or room and not(mana >= 2))");
    assert_reads_as("taunt.play:grant(target,rush.deathrattle:draw;draw);armor(1)",
                    "taunt. play: grant(target, rush. deathrattle: draw; draw); armor(1)");
    assert_reads_as("", "");
}

TEST(a_wrong_sort_is_refused_with_its_column)
{
    assert_reads_as("play: damage(2, target)", "column 14: expected selector at \"2, target)\"");
    assert_reads_as("play: damage(target)", "column 21: expected amount at \"\"");
    assert_reads_as("play: add(nonsense, 1)",
                    "column 11: expected a name that this word knows at \"nonsense, 1)\"");
    text deep = {0};
    text_add_repeated(&deep, "(", 1000);
    arena memory = {0};
    failure why;
    assert_null(
        notation_read(&memory, SORT_AMOUNT, text_string(&deep), (notation_blanks){0}, &why));
    assert_contains(why.message, "less nesting");
    text_clear(&deep);
    arena_clear(&memory);
}

static void assert_same_tree(const ability_node *one, const ability_node *other)
{
    assert_ptr_equal(one->word, other->word);
    assert_int_equal(one->count, other->count);
    assert_true(one->value == other->value || node_is(one, "card"));
    for (uint32_t i = 0; i < one->count; i++) {
        assert_same_tree(one->parts[i], other->parts[i]);
    }
}

TEST(every_built_in_tree_reads_back_the_same)
{
    failure why;
    card_library *cards = library_new(NULL, &why);
    for (uint32_t index = 0; index < library_count(cards); index++) {
        const ability_node *tree = library_card(cards, index)->tree;
        arena memory = {0};
        text line = {0};
        notation_write(tree, true, &line);
        const ability_node *again =
            notation_read(&memory, SORT_ABILITY, text_string(&line), (notation_blanks){0}, &why);
        assert_string_equal(again ? "" : why.message, "");
        if (again) {
            assert_same_tree(tree, again);
        }
        text_clear(&line);
        arena_clear(&memory);
    }
    library_free(cards);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(every_word_can_be_found_and_run),
        cmocka_unit_test(signs_bind_as_in_arithmetic),
        cmocka_unit_test(a_wrong_sort_is_refused_with_its_column),
        cmocka_unit_test(every_built_in_tree_reads_back_the_same),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
