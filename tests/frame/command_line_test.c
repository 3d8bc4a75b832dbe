#include "support/testing.h"

#define COUNT_FOUR "'{\"ask\":\"darts.count\",\"score\":4}'"
#define TOO_LARGE "'{\"ask\":\"darts.count\",\"score\":2000000,\"order\":\"all\"}'"

TEST(ask_answers_each_line_and_gives_the_lowest_status)
{
    assert_shell_prints("printf '\\357\\273\\277%s\\r\\n \\r\\n\\n%s' " COUNT_FOUR " " COUNT_FOUR
                        " | outs ask",
                        "{\"count\":\"4\"}\n{\"count\":\"4\"}\n");
    assert_shell("printf '%s\\n' " TOO_LARGE " " COUNT_FOUR " | outs ask -", 3, "\"4\"", "");
    assert_shell("printf '%s\\n' " TOO_LARGE " '' nonsense | outs ask", 2, "line 3: column", "");
    assert_shell("printf '{\"id\":[26\\0]}' | outs ask", 2,
                 "NUL; JSON must be UTF-8 text, not UTF-16\"}}", "");
    assert_shell("outs ask missing", 1, "", "can't read missing");
    assert_shell("outs ask .", 1, "", "can't read .");
    assert_shell("outs ask --jobs 0", 2, "", "jobs");
}

TEST(a_line_past_the_limit_is_refused_and_the_next_is_answered)
{
    assert_shell("{ head -c 67200000 /dev/zero | tr '\\0' x; echo; echo " COUNT_FOUR
                 "; } | outs ask",
                 3, "limit of 64 MiB\"}}\n{\"count\":\"4\"}\n", "");
}

/* The second request is only written once the first answer has been read. */
TEST(an_answer_does_not_wait_for_more_input)
{
    assert_shell_prints("mkfifo in out; timeout 60 outs ask --jobs 3 <in >out & exec 3>in 4<out; "
                        "for round in 1 2; do echo " COUNT_FOUR " >&3; head -n 1 <&4; done",
                        "{\"count\":\"4\"}\n{\"count\":\"4\"}\n");
    assert_shell_prints("mkfifo in out; timeout 60 outs judge nefu696 <in >out & exec 3>in 4<out; "
                        "for score in 4 5; do echo $score >&3; head -n 1 <&4; done",
                        "4\n6\n");
}

TEST(jobs_on_many_threads_keep_the_order)
{
    assert_shell("{ echo '{\"ask\":\"darts.count\",\"score\":\"999999999999\"}'; seq 3000 | "
                 "sed 's/.*\\(.\\)/{\"ask\":\"darts.count\",\"score\":\\1,\"id\":&}/'; } >in; "
                 "outs ask in >one && outs ask --jobs 5 in | cmp - one && wc -l <one",
                 0, "3001", "");
}

TEST(json_is_what_ask_gives)
{
    assert_shell_prints("outs darts count --json 4", "{\"count\":\"4\"}\n");
    assert_shell("outs darts count x --json", 2, "{\"error\":{\"kind\":\"invalid\"", "score");
    assert_shell_prints("outs darts routes 5 --order none --darts=5 | wc -l", "6\n");
    assert_shell_prints("outs darts routes 169", "No finish.\n");
}

TEST(a_slip_gets_a_suggestion)
{
    assert_shell("outs dart count 5", 2, "", "'outs darts count'");
    assert_shell("outs darts cuont 5", 2, "", "'outs darts count'");
    assert_shell("outs routes 5", 2, "", "'outs darts routes'");
    assert_shell("outs jugde nefu696", 2, "", "'outs judge'");
    assert_shell("outs darts count 5 --oder=all", 2, "", "did you mean --order?");
    assert_shell("outs darts count 5 --mod 7", 2, "", "did you mean --modulus?");
    assert_shell("outs darts count 5 --darts", 2, "", "--darts needs a value");
    assert_shell("outs darts count -5", 2, "", "score: must be 0 or more");
    assert_shell("outs darts hits -30,50 --sigma 9", 0, "S12", "");
    assert_shell("outs ask -- --jobs", 1, "", "read --jobs");
    assert_shell("outs darts count", 2, "", "usage: outs darts count SCORE");
    assert_shell("outs darts count 5 6", 2, "", "unexpected \"6\"");
    assert_shell("outs", 2, "", "\nDarts:\n  darts ");
}

TEST(every_command_has_help_with_examples)
{
    assert_shell("outs --version", 0, "outs " OUTS_VERSION "\n", "");
    assert_shell("outs darts --help", 0, "darts routes", "");
    assert_shell_prints("outs --help | sed -n 's/^  \\([a-z][a-z0-9]* [a-z0-9]*\\).*/\\1/p' "
                        ">names; test $(wc -l <names) -ge 4 && while read -r name; do "
                        "outs $name --help | sed -n '/^Examples:/,$p' | grep -q \"outs $name\" || "
                        "echo $name; done <names",
                        "");
}

TEST(help_lists_the_commands_in_groups)
{
    assert_shell_prints("outs --help | grep ':$'", "Cards:\nDarts:\nFor apps and contests:\n");
    assert_shell_prints("outs darts --help | grep ':$'", "Darts:\nExamples:\n");
    assert_shell("outs --help", 0, "contests:\n  ask ", "");
}

TEST(a_full_disk_is_a_failure_and_a_closed_pipe_is_silent)
{
    assert_shell("outs darts count 501 >/dev/full", 1, "", "No space left");
    assert_shell("outs --help >/dev/full", 1, "", "No space left");
    assert_shell("yes 5 | outs judge nefu696 >/dev/full", 1, "", "No space left");
    assert_shell("yes " COUNT_FOUR " | outs ask --jobs 2 >/dev/full", 1, "", "No space left");
    assert_shell("env --default-signal=PIPE sh -c 'yes 5 | outs judge nefu696 | head -n 1'", 0,
                 "6\n", "");
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(ask_answers_each_line_and_gives_the_lowest_status),
        cmocka_unit_test(a_line_past_the_limit_is_refused_and_the_next_is_answered),
        cmocka_unit_test(an_answer_does_not_wait_for_more_input),
        cmocka_unit_test(jobs_on_many_threads_keep_the_order),
        cmocka_unit_test(json_is_what_ask_gives),
        cmocka_unit_test(a_slip_gets_a_suggestion),
        cmocka_unit_test(every_command_has_help_with_examples),
        cmocka_unit_test(help_lists_the_commands_in_groups),
        cmocka_unit_test(a_full_disk_is_a_failure_and_a_closed_pipe_is_silent),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
