/* Linked into each test program under ThreadSanitizer, which slows the other tests for nothing. */
#include "support/testing.h"

__attribute__((constructor)) static void run_only_threaded_tests(void)
{
    cmocka_set_test_filter("*thread*");
}
