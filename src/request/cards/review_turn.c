#include "request/cards/review_turn.h"

#include <string.h>

#include "render/answer_values.h"
#include "request/cards/engine_catalog.h"
#include "request/cards/log_deck.h"
#include "request/cards/log_doubts.h"
#include "request/request.h"

/* Deeper than any line that a player would read to its end. */
enum { LINE_FORKS = 6 };

/* cards.lethal's answer or its error. NULL if memory ran out. */
static json_t *solve(asking *ask, json_t *position, json_t *budget, bool with_plan)
{
    json_t *request = json_copy(position);
    if (json_object_update(request, budget) != 0 ||
        json_object_set_new(request, "ask", json_string("cards.lethal")) != 0 ||
        (with_plan && json_object_update_new(request, json_pack("{sbsi}", "plan", true,
                                                                "plan_depth", LINE_FORKS)) != 0)) {
        json_decref(request);
        return NULL;
    }
    watch quiet = *ask->watcher;
    quiet.progress = NULL; /* the review reports its own */
    failure why = {0};
    json_t *answer = request_answer_watched(ask->engine, &quiet, request, &why);
    json_decref(request);
    return answer || why.status == OUTS_FAILED ? answer : request_error(&why);
}

static bool is_sure(const json_t *answer)
{
    return strcmp(string_at(answer, "odds"), "1/1") == 0 &&
           !json_is_true(json_object_get(answer, "no_bound"));
}

static const char *proven_odds(const json_t *answer)
{
    return string_at(answer, json_object_get(answer, "odds") ? "odds" : "lower");
}

/* Marks the answer unless the cautious position, which may be NULL for none, has the same odds. */
static bool confirm(asking *ask, json_t *cautious, json_t *budget, json_t *answer, const char *why)
{
    json_t *check = cautious ? solve(ask, cautious, budget, false) : json_object();
    if (check && strcmp(proven_odds(check), proven_odds(answer)) != 0) {
        answer_put(ask, answer, "no_bound", json_true());
        answer_append(ask, json_object_get(answer, "warnings"), json_string(why));
    }
    bool ok = check != NULL;
    json_decref(check);
    return ok;
}

/* With blanks in it, a deck's odds are too low for a draw but may be too high for a search: "draw a
 * spell" would always find one of the few spells that the log showed. So a sure win must also be
 * sure if no card of the deck is known. */
static bool doubt_the_deck(asking *ask, json_t *cautious, json_t *budget, json_t *answer)
{
    json_t *you = json_object_get(cautious, "you");
    if (!is_sure(answer) || log_deck_blanks(cautious) == 0 ||
        json_object_size(json_object_get(you, "deck")) == 1) {
        return true;
    }
    json_t *blanks = json_pack("{sO}", "blank", json_object_get(answer, "deck_size"));
    return json_object_set_new(you, "deck", blanks) == 0 &&
           confirm(ask, cautious, budget, answer,
                   "the win takes cards from a deck that the log shows only in part; give the list "
                   "to be sure");
}

static bool doubt_the_odds(asking *ask, const json_t *position, json_t *budget, json_t *answer)
{
    if (json_object_get(answer, "error") || strcmp(proven_odds(answer), "0/1") == 0 ||
        json_is_true(json_object_get(answer, "no_bound"))) {
        return true;
    }
    log_doubts doubts = {0};
    text why = {0};
    json_t *cautious = log_doubts_find(engine_library(ask->engine), position, &doubts);
    text_printf(&why, LOG_DOUBTS_WARNING, text_string(&doubts.names));
    bool ok = cautious && !why.failed &&
              (doubts.names.length == 0 ||
               confirm(ask, doubts.theirs ? NULL : cautious, budget, answer, why.bytes)) &&
              doubt_the_deck(ask, cautious, budget, answer);
    json_decref(cautious);
    text_clear(&doubts.names);
    text_clear(&why);
    return ok;
}

/* Every way that chance may go wins, so one of them will do: the first, which is the likeliest. */
static json_t *line_in_words(asking *ask, const json_t *plan)
{
    json_t *words = json_array();
    for (const json_t *line = plan; line; line = json_array_get(json_object_get(line, "next"), 0)) {
        const json_t *steps = json_object_get(line, "steps");
        for (size_t i = 0; i < json_array_size(steps); i++) {
            const json_t *step = json_array_get(steps, i);
            bool is_move = json_object_get(step, "move") != NULL;
            if (strcmp(string_at(step, "kind"), "otherwise") == 0) {
                continue;
            }
            answer_append(ask, words,
                          json_sprintf(is_move ? "%s" : "(If chance has it so: %s)",
                                       string_at(step, "words")));
        }
        if (strcmp(string_at(line, "end"), "cut") == 0) {
            answer_append(ask, words, json_string("(And so on.)"));
        }
    }
    return words;
}

static bool add_line(asking *ask, json_t *position, json_t *budget, json_t *turn)
{
    json_t *planned = solve(ask, position, budget, true);
    json_t *plan = json_object_get(planned, "plan");
    if (plan) {
        answer_put(ask, turn, "plan", json_incref(plan));
    }
    answer_put(ask, turn, "line", line_in_words(ask, plan));
    bool ok = planned != NULL;
    json_decref(planned);
    return ok;
}

bool review_turn(asking *ask, json_t *budget, turn_facts facts, json_t *turn)
{
    json_t *position = json_object_get(turn, "position");
    json_t *answer = solve(ask, position, budget, false);
    bool ok = answer && doubt_the_odds(ask, position, budget, answer) &&
              json_object_update(turn, answer) == 0;
    bool missed = ok && facts.went_on && is_sure(answer);
    if (ok && !json_object_get(answer, "error") &&
        (!facts.deck_listed || log_deck_blanks(position) > 0)) {
        answer_put(ask, turn, "at_least", json_true());
    }
    answer_put(ask, turn, "won", json_boolean(facts.won));
    answer_put(ask, turn, "missed", json_boolean(missed));
    ask->stopped_early |= json_object_get(answer, "stopped") != NULL;
    json_decref(answer);
    return (ok && (!missed || add_line(ask, position, budget, turn))) || fail_memory(ask->why);
}
