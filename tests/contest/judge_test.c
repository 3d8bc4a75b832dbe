#include "support/testing.h"

#include <string.h>

#include "request/judge.h"
#include "support/random.h"

#define SAMPLE "2\\n3 1 2\\n1 2\\n3 5 10\\n1 1 1 1 1 1 1 1 1 1\\n"

TEST(the_samples_give_what_a_judge_expects)
{
    assert_shell_prints("printf '" SAMPLE "' | outs judge hdu5816", "1/3\n46/273\n");
    assert_shell_prints("printf '" SAMPLE "' >in; outs judge hdu5816 in", "1/3\n46/273\n");
    assert_shell_prints("echo 3  1 3 0  0 0 0  5 0 1 5 | outs judge hdu5816 -", "0/1\n1/1\n1/1\n");
    assert_shell_prints("echo 1 2 3 4 5 0 7 x | outs judge nefu696", "0\n1\n1\n4\n6\n");
    assert_shell_prints("printf 5 | outs judge nefu696 --json", "{\"output\":\"6\\n\"}\n");
    assert_shell_prints("outs judge nefu696", "");
}

TEST(the_table_of_low_scores_agrees_with_counting_each_alone)
{
    assert_shell(
        "for s in 1023 1024 5 70000 131071 131072; do echo $s >>in; "
        "outs darts count $s --modulus 2011; done >want; outs judge nefu696 in | cmp - want",
        0, "", "");
}

TEST(bad_input_names_its_line_and_earlier_answers_stand)
{
    assert_shell("printf '2\\n3 1 2\\n1 2\\n3 5 10\\n1 1\\n\\n' | outs judge hdu5816", 2, "1/3\n",
                 "line 5: the input ends");
    assert_shell("printf '2\\r\\n3 1 2\\r\\n1 2\\r\\n3 -5 10' | outs judge hdu5816", 2, "1/3\n",
                 "line 4: a case's P, N or M must not be negative");
    assert_shell("printf '1\\n3 1 2\\n1 2\\n4\\n' | outs judge hdu5816", 2, "1/3\n",
                 "line 4: the input goes on");
    assert_shell("printf '4\\r5\\r1.5\\r' | outs judge nefu696", 2, "4\n6\n", "line 3");
    assert_shell("printf '4\\n\\033[2J' | outs judge nefu696", 2, "4\n", "\"\uFFFD[2J\"");
    assert_shell("outs judge hdu5816", 2, "", "line 1");
    assert_shell("echo 4 99999999999999999999999999999 | outs judge nefu696", 3, "4\n", "line 1");
    assert_shell("echo 1 5 2000 1 1 | outs judge hdu5816", 3, "", "2000 cards");
    assert_shell("outs judge hdu5861", 2, "", "did you mean \"hdu5816\"");
    assert_answer("{'ask':'judge','problem':'nefu696','input':'4\\nx'}",
                  "{'output':'4\\n','error':{'kind':'invalid'}}");
}

typedef struct pieces {
    const text *whole;
    size_t given;
    dice roll;
} pieces;

static size_t next_piece(void *context, const char **block)
{
    pieces *source = context;
    size_t length = dice_between(&source->roll, 1, 40);
    length = length < source->whole->length - source->given ? length
                                                            : source->whole->length - source->given;
    *block = source->whole->bytes + source->given;
    source->given += length;
    return length;
}

TEST(numbers_and_lines_are_the_same_however_they_are_spaced_or_split)
{
    static const struct {
        const char *bytes;
        uint64_t lines;
    } spaces[] = {{" ", 0},     {"\n", 1},       {"\r\n", 1},   {"\r", 1},       {"\t", 0},
                  {" \r\n", 1}, {"\n\n \f ", 2}, {"\u00A0", 0}, {"\u3000\n", 1}, {"  ", 0}};
    enum { COUNT = 5000 };
    static uint64_t numbers[COUNT];
    static uint64_t lines[COUNT];
    dice roll = {1};
    text whole = {0};
    text_add(&whole, "\uFEFF");
    uint64_t line = 1;
    for (size_t i = 0; i < COUNT; i++) {
        numbers[i] = dice_next(&roll) >> dice_between(&roll, 5, 63) >> dice_between(&roll, 0, 20);
        lines[i] = line;
        text_add_repeated(&whole, "0", i % 100 == 0 ? 30 : 0);
        text_add_whole(&whole, numbers[i]);
        size_t space = dice_between(&roll, 0, COUNT_OF(spaces) - 1);
        text_add(&whole, i + 1 < COUNT ? spaces[space].bytes : "");
        line += spaces[space].lines;
    }
    pieces source = {&whole, 0, {2}};
    contest_input inputs[] = {contest_input_of(whole.bytes, whole.length, NULL, NULL),
                              contest_input_of("", 0, next_piece, &source)};
    for (contest_input *input = inputs; input < inputs + COUNT_OF(inputs); input++) {
        uint64_t number = 0;
        failure why;
        for (size_t i = 0; i < COUNT; i++) {
            assert_int_equal(contest_next(input, "", UINT64_C(1) << 59, &number, &why),
                             READ_NUMBER);
            assert_int_equal(number, numbers[i]);
            assert_int_equal(input->line, lines[i]);
        }
        assert_int_equal(contest_next(input, "", UINT32_MAX, &number, &why), READ_END);
    }
    text_clear(&whole);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(the_samples_give_what_a_judge_expects),
        cmocka_unit_test(the_table_of_low_scores_agrees_with_counting_each_alone),
        cmocka_unit_test(bad_input_names_its_line_and_earlier_answers_stand),
        cmocka_unit_test(numbers_and_lines_are_the_same_however_they_are_spaced_or_split),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
