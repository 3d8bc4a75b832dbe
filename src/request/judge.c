/* judge: `problem` and `input` give `output`. */
#include "request/judge.h"

#include <inttypes.h>

#include "cards/counted/no_choice/hdu5816.h"
#include "darts/count.h"
#include "darts/count/nefu696.h"
#include "request/question.h"

static bool still_wanted(const watch *watcher, failure *why)
{
    return !watcher->cancel || !watch_cancelled(watcher) || fail_limit(why, "cancelled");
}

static bool judge_hdu5816_case(contest_input *input, small_decks *kept, const watch *watcher,
                               text *out, failure *why)
{
    uint32_t head[3];
    uint32_t damages[NO_CHOICE_MOST_CARDS];
    if (!contest_numbers(input, "a case's P, N or M", head, COUNT_OF(head), why)) {
        return false;
    }
    hdu5816_case asked = {head[0], head[1], head[2], damages};
    uint64_t line = input->line;
    if ((uint64_t)asked.draw_cards + asked.damage_cards > NO_CHOICE_MOST_CARDS) {
        return fail_limit(why, "line %" PRIu64 ": N + M is above the limit of %d cards", line,
                          NO_CHOICE_MOST_CARDS);
    }
    if (!contest_numbers(input, "a damage value", damages, asked.damage_cards, why)) {
        return false;
    }
    if (!still_wanted(watcher, why) || !hdu5816_answer(kept, &asked, watcher, out, why)) {
        return fail_at(why, "line %" PRIu64 ": ", line);
    }
    text_add_bytes(out, "\n", 1);
    return true;
}

static bool judge_hdu5816(contest_input *input, const watch *watcher, text *out, failure *why)
{
    small_decks kept = {0};
    uint32_t cases = 0;
    if (!contest_numbers(input, "the number of cases", &cases, 1, why)) {
        return false;
    }
    for (uint32_t i = 0; i < cases; i++) {
        if (!judge_hdu5816_case(input, &kept, watcher, out, why)) {
            return false;
        }
    }
    /* More input means a wrong T or M, and so perhaps wrong answers. */
    uint64_t extra = 0;
    return contest_next(input, "", UINT32_MAX, &extra, why) == READ_END ||
           fail_invalid(why,
                        "line %" PRIu64 ": the input goes on after its last case; T is %" PRIu32,
                        input->line, cases);
}

static bool judge_nefu696(contest_input *input, const watch *watcher, text *out, failure *why)
{
    nefu696_table table = {0};
    uint64_t score = 0;
    contest_read read = READ_END;
    bool ok = true;
    while (ok &&
           (read = contest_next(input, "a score", COUNT_MOST_SCORE, &score, why)) == READ_NUMBER &&
           score > 0) {
        uint32_t ways = 0;
        ok = still_wanted(watcher, why) && nefu696_answer(&table, score, &ways, why);
        if (ok) {
            text_add_whole(out, ways);
            text_add_bytes(out, "\n", 1);
        }
    }
    nefu696_table_clear(&table);
    return ok && read != READ_FAILED;
}

judge_problem *judge_find(const field *name)
{
    static judge_problem *const problems[] = {judge_hdu5816, judge_nefu696};
    int problem = 0;
    return field_require(name, "\"hdu5816\" or \"nefu696\"") &&
                   field_choice(name, WORDS("hdu5816", "nefu696"), &problem)
               ? problems[problem]
               : NULL;
}

static bool answer_judge(asking *ask)
{
    judge_problem *problem = judge_find(FIELD_KEY(ask->request, "problem"));
    const field *given = FIELD_KEY(ask->request, "input");
    const char *bytes = "";
    if (!problem || !field_require(given, "the contest's input, as text") ||
        !field_string(given, &bytes)) {
        return false;
    }
    contest_input input = contest_input_of(bytes, json_string_length(given->value), NULL, NULL);
    text output = {0};
    bool ok = problem(&input, ask->watcher, &output, ask->why);
    answer_set(ask, "output", json_from_text(&output));
    ask->partly_answered = !ok;
    return ok || field_fail(given);
}

static void render_output(const json_t *answer, text *out)
{
    text_add(out, json_string_value(json_object_get(answer, "output")));
}

const question judge_question = {
    .name = "judge",
    .keys = WORDS(COMMON_KEYS, "problem", "input"),
    .answer = answer_judge,
    .render = {[RENDER_TEXT] = render_output},
};
