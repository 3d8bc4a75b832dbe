#include "support/testing.h"

#define ODDS "outs cards odds --health 6 --hand Fireball --deck blank"
#define WINDOWS_LIST "printf '1 Fireball\\n2 Jos\\351\\n' >list; "

TEST(a_bad_byte_is_replaced_with_a_warning_that_names_the_flag)
{
    assert_shell(WINDOWS_LIST "outs cards deck list", 0, "Jos\uFFFD", "list: line 2 is not UTF-8");
    assert_shell("printf '{\"ask\":\"darts.count\",\"score\":4,\"id\":\"\\351\\351\"}' | outs ask",
                 0, "\"id\":\"\uFFFD\uFFFD\"", "--encoding");
    assert_shell("printf '2 Jos\\303' | outs cards deck -", 0, "Jos\uFFFD", "--encoding");
    assert_shell("{ printf 'Jos\\351\\n'; cat \"$SOURCE/examples/practice.csv\"; } >a.csv; "
                 "outs darts fit a.csv",
                 0, " mm", "--encoding");
}

TEST(the_flag_names_the_encoding_for_every_reader)
{
    assert_shell(WINDOWS_LIST "outs cards deck list --encoding windows-1252", 0, "José", "");
    assert_shell_prints("echo '{\"ask\":\"darts.count\",\"score\":4,\"id\":\"火\"}' | "
                        "iconv -f utf-8 -t utf-16 | outs ask --encoding utf-16",
                        "{\"count\":\"4\",\"id\":\"火\"}\n");
    assert_shell_prints("echo 4 5 0 | iconv -t utf-16 | outs judge nefu696 --encoding utf-16",
                        "4\n6\n");
    assert_shell_prints(
        "cp \"$SOURCE/examples/practice.csv\" a; outs darts fit a >plain; "
        "iconv -f utf-8 -t utf-16 a | outs darts fit - --encoding utf-16 | cmp - plain",
        "");
    assert_shell("outs ask --encoding klingon", 2, "", "iconv -l");
}

/* Three bytes a character, so that some fall across the ends of blocks. */
TEST(a_character_may_span_two_reads)
{
    assert_shell_prints(
        "yes 火 | head -n 70000 | tr -d '\\n' >id; "
        "{ printf '{\"ask\":\"darts.count\",\"score\":4,\"id\":\"'; cat id; echo '\"}'; } >in; "
        "outs ask in 2>&1 | cut -d '\"' -f 8 | tr -d '\\n' | cmp - id",
        "");
}

TEST(saving_to_an_open_stream_adds_to_it)
{
    assert_shell_prints("echo kept >log; " ODDS " --save /dev/stdout >>log; "
                        "head -n 2 log; grep -c ^} log",
                        "kept\n{\n1\n");
    assert_shell_prints("echo kept >log; " ODDS " --save /dev/fd/5 5>>log >out; head -n 2 log",
                        "kept\n{\n");
    assert_shell_prints("echo kept >log; " ODDS " --svg /dev/stderr 2>>log >out; head -c 9 log",
                        "kept\n<svg");
}

TEST(saving_to_a_link_keeps_the_link)
{
    assert_shell_prints("mkdir d; ln -s second d/first; ln -s ../real d/second; "
                        "for round in new old; do " ODDS " --save d/first >out; "
                        "test -L d/first && test -L d/second && head -n 1 real; done",
                        "{\n{\n");
    assert_shell("ln -s loop loop; " ODDS " --save loop; test -L loop", 0, "100",
                 "can't write loop");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_bad_byte_is_replaced_with_a_warning_that_names_the_flag),
        cmocka_unit_test(the_flag_names_the_encoding_for_every_reader),
        cmocka_unit_test(a_character_may_span_two_reads),
        cmocka_unit_test(saving_to_an_open_stream_adds_to_it),
        cmocka_unit_test(saving_to_a_link_keeps_the_link),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
