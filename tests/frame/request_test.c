#include "support/testing.h"

#include <stdlib.h>
#include <string.h>

#include "core/parallel.h"
#include "formats/field.h"

static void assert_reply(const char *request, outs_status status, const char *words)
{
    outs_engine *engine = outs_engine_new();
    char *answer = NULL;
    assert_int_equal(outs_ask(engine, request, strlen(request), &answer), status);
    assert_contains(answer, words);
    assert_null(strchr(answer, '\n'));
    outs_free(answer);
    outs_engine_free(engine);
}

TEST(an_id_comes_back_as_it_was_written)
{
    static const char *const ids[] = {"7",
                                      "null",
                                      "0.1",
                                      "1E+2",
                                      "\"a\\\"}\\u0000\"",
                                      "1.0",
                                      "[{\"id\": 2}]",
                                      "123456789012345678901234567890"};
    for (size_t i = 0; i < COUNT_OF(ids); i++) {
        char request[128];
        char expected[128];
        snprintf(request, sizeof request, "{\"ask\":\"darts.count\", \"id\" : %s ,\"score\":4}",
                 ids[i]);
        snprintf(expected, sizeof expected, "{\"count\":\"4\",\"id\":%s}", ids[i]);
        assert_reply(request, OUTS_OK, expected);
    }
    assert_reply("{\"id\":[1,\r\n2],\"ask\":\"none\"}", OUTS_INVALID, "\"id\":[1,2]}");
    assert_reply("{\"id\":5,\"ask\":", OUTS_INVALID, "\"id\":5}");
}

TEST(a_refusal_names_the_key_and_what_would_be_right)
{
    assert_refusal("{'ask':'darts.cuont'}", "invalid", "did you mean \"darts.count\"");
    assert_refusal("{'score':5}", "invalid", "ask: is missing");
    assert_refusal("[1]", "invalid", "JSON object");
    assert_refusal("{'ask':'darts.count','score':5,'ot':'master'}", "invalid", "\"out\"");
    assert_refusal("{'ask':'darts.count','score':5.5}", "invalid", "score: must be a whole number");
    assert_refusal("{'ask':'darts.count','score':'-5'}", "invalid", "score: must be 0 or more");
    assert_refusal("{'ask':'darts.count','score':1e18}", "invalid", "digits");
    assert_refusal("{'ask':'darts.count','score':5,'modulus':0}", "invalid", "modulus");
    assert_refusal("{'ask':'darts.count','score':5,'order':'sorted'}", "invalid",
                   "none, last, all");
    assert_refusal("{'ask':'darts.count','score':5,'render':'svg'}", "invalid", "render");
    assert_refusal("{'ask':'darts.count','score':5,'version':2}", "invalid", "later");
    assert_reply("{\"ask\":\"darts.count\",\"score\":4,\"score\":5}", OUTS_INVALID, "duplicate");
    assert_reply("{\"ask\":\"darts.count\",\"score\":99999999999999999999}", OUTS_LIMIT, "limit");
    assert_reply("{\"ask\":\"\xFF\"}", OUTS_INVALID, "not valid JSON");
    assert_reply("", OUTS_INVALID, "not valid JSON");
}

static void assert_path(const char *request, const char *expected)
{
    json_t *answer = test_ask("%s", request);
    json_t *path = json_object_get(json_object_get(answer, "error"), "path");
    char *shown = path ? json_dumps(path, JSON_COMPACT) : NULL;
    assert_non_null(json_object_get(answer, "error"));
    assert_string_equal(shown ? shown : "none", expected);
    free(shown);
    json_decref(answer);
}

TEST(a_refusal_gives_the_path_to_the_fault)
{
    assert_path("{'ask':'darts.count','score':'x'}", "[\"score\"]");
    assert_path("{'ask':'darts.count','score':5,'ot':1}", "[\"ot\"]");
    assert_path("{'score':5}", "[\"ask\"]");
    assert_path("[1]", "none");
    assert_path("{'ask':'cards.odds','health':1,'hand':{'a.[0]':1},'cards':{'a.[0]':{'do':[{'"
                "damage':1},{'draw':'x'}]}}}",
                "[\"cards\",\"a.[0]\",\"do\",1,\"draw\"]");
}

TEST(a_refusal_by_a_solver_gives_the_path_too)
{
    assert_path("{'ask':'darts.count','score':2000000,'order':'all'}", "[\"score\"]");
    assert_path("{'ask':'cards.odds','health':1,'deck':'blank','mana':5,'max_mana':3}",
                "[\"mana\"]");
    assert_path("{'ask':'cards.odds','health':1,'deck':'blank','powers':['Fireblast','Fireball']}",
                "[\"powers\",1]");
}

TEST(a_path_too_long_to_keep_leads_to_what_holds_the_fault)
{
    char request[1024];
    snprintf(request, sizeof request, "{'ask':'darts.aim','score':40,'skill':{'%0500d':1}}", 1);
    assert_path(request, "[\"skill\"]");
}

TEST(a_field_writes_its_whole_path_to_its_own_failure)
{
    failure of_request = {0};
    failure of_warning = {0};
    const field *parent = FIELD_KEY(FIELD_ROOT(NULL, &of_request), "tags");
    const field *child = &(const field){.parent = parent, .key = "land", .why = &of_warning};
    assert_false(field_require(child, "cards"));
    assert_int_equal(of_request.path_length, 0);
    assert_memory_equal(of_warning.path, ".tags\0.land", sizeof ".tags\0.land");
}

TEST(deep_nesting_is_a_limit)
{
    text request = {0};
    text_add_repeated(&request, "[", 100000);
    assert_reply(request.bytes, OUTS_LIMIT, "nested");
    text_clear(&request);
}

TEST(render_adds_what_the_command_prints)
{
    assert_answer("{'ask':'darts.routes','score':'170','render':'text','version':1}",
                  "{'routes':[['T20','T20','DB']],'rendered':'T20 T20 DB\\n'}");
}

static int cancel_at_once(void *calls)
{
    return ++*(int *)calls;
}

TEST(long_counts_can_be_cancelled)
{
    static const char *const requests[] = {
        "{'ask':'darts.count','score':900000,'order':'all'}",
        "{'ask':'darts.count','score':5000,'darts':900}",
        "{'ask':'judge','problem':'hdu5816','input':'1 3 1 2 1 2'}"};
    outs_engine *engine = outs_engine_new();
    for (size_t i = 0; i < COUNT_OF(requests); i++) {
        int calls = 0;
        outs_engine_set_cancel(engine, cancel_at_once, &calls);
        json_t *request = test_json("%s", requests[i]);
        json_t *answer = test_ask_engine(engine, request);
        json_t *error = json_object_get(answer, "error");
        assert_contains(json_string_value(json_object_get(error, "message")), "cancelled");
        assert_int_equal(calls, 1);
        json_decref(answer);
        json_decref(request);
    }
    outs_engine_free(engine);
}

enum { THREADS = 4 };

typedef struct shared_engine {
    outs_engine *engine;
    int right[THREADS];
} shared_engine;

static void ask_repeatedly(void *context, uint32_t worker)
{
    static const char request[] =
        "{\"ask\":\"judge\",\"problem\":\"hdu5816\",\"input\":\"1 3 5 10 1 1 1 1 1 1 1 1 1 1\"}";
    shared_engine *shared = context;
    for (int round = 0; round < 200; round++) {
        char *answer = NULL;
        outs_ask(shared->engine, request, sizeof request - 1, &answer);
        shared->right[worker] += strcmp(answer, "{\"output\":\"46/273\\n\"}") == 0;
        outs_free(answer);
    }
}

TEST(threads_share_an_engine)
{
    shared_engine shared = {.engine = outs_engine_new()};
    parallel_run(THREADS, ask_repeatedly, &shared);
    for (int worker = 0; worker < THREADS; worker++) {
        assert_int_equal(shared.right[worker], 200);
    }
    outs_engine_free(shared.engine);
}

int main(void)
{
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(an_id_comes_back_as_it_was_written),
        cmocka_unit_test(a_refusal_names_the_key_and_what_would_be_right),
        cmocka_unit_test(a_refusal_gives_the_path_to_the_fault),
        cmocka_unit_test(a_refusal_by_a_solver_gives_the_path_too),
        cmocka_unit_test(a_path_too_long_to_keep_leads_to_what_holds_the_fault),
        cmocka_unit_test(a_field_writes_its_whole_path_to_its_own_failure),
        cmocka_unit_test(deep_nesting_is_a_limit),
        cmocka_unit_test(render_adds_what_the_command_prints),
        cmocka_unit_test(long_counts_can_be_cancelled),
        cmocka_unit_test(threads_share_an_engine),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
