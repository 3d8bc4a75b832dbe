/* The checks on the docs can fail. */
#include "support/testing.h"

#define CHECK(what, page)                                                                          \
    "printf '" page "' >page.md; \"$SOURCE/tools/check-docs\" " what " page.md"
#define EXAMPLE(lines) CHECK("examples", "```console\\n" lines "```\\n")

TEST(an_example_must_print_what_the_page_says)
{
    assert_shell(EXAMPLE("$ seq \\\\\\n 4\\n1\\n...\\n4\\n$ false\\n$ echo $?\\n1\\n"), 0, "", "");
    assert_shell(EXAMPLE("$ cat <<END\\na\\nEND\\na\\n"), 0, "", "");
    assert_shell(EXAMPLE("$ seq 4\\n1\\n...\\n3\\n"), 1, "page.md:2: $ seq 4", "");
    assert_shell(EXAMPLE("$ echo oops >&2\\n"), 1, "+oops", "");
}

TEST(a_link_must_lead_somewhere)
{
    assert_shell(CHECK("links", "# The `a.b` key\\n[x](page.md#the-ab-key) `[y](no)`"), 0, "", "");
    assert_shell(CHECK("links", "\\n[x](gone.md)"), 1, "page.md:2: there is no gone.md", "");
    assert_shell(CHECK("links", "# One\\n[x](#two)"), 1, "no heading #two", "");
}

#define NAMES_WITHOUT(name)                                                                        \
    "cp \"$SOURCE\"/docs/reference/*.md .; sed -i 's/" name "//g' *.md; "                          \
    "\"$SOURCE/tools/check-docs\" names --reference . --build \"" OUTS_PROGRAM_DIR "\""

TEST(the_reference_must_name_each_question_key_and_counter)
{
    assert_shell(NAMES_WITHOUT("darts.throw"), 1, "the question `darts.throw`", "");
    assert_shell(NAMES_WITHOUT("map_step"), 1, "darts.aim's key `map_step`", "");
    assert_shell(NAMES_WITHOUT("jade_golems"), 1, "the counter `jade_golems`", "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_example_must_print_what_the_page_says),
        cmocka_unit_test(a_link_must_lead_somewhere),
        cmocka_unit_test(the_reference_must_name_each_question_key_and_counter),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
